//! Turns single cells into few boxes.

use std::cmp::Reverse;

use glam::IVec3;
use rustc_hash::{FxHashMap, FxHashSet};
use scree_blocks::StateId;
use scree_world::{BlockPos, Region};

/// Fills that, in order, set `cells` and no others.
///
/// The commonest block comes first, and its boxes may take in cells that later ones paint over. So
/// a hill is a few boxes of stone, however many ores are in it.
pub(crate) fn merge(cells: &[(BlockPos, StateId)]) -> Vec<(Region, StateId)> {
    let mut coats: FxHashMap<StateId, Vec<BlockPos>> = FxHashMap::default();
    cells.iter().for_each(|&(at, state)| coats.entry(state).or_default().push(at));
    let mut coats = Vec::from_iter(coats);
    coats.sort_unstable_by_key(|(state, cells)| (Reverse(cells.len()), state.index()));

    let mut paintable: FxHashSet<BlockPos> = cells.iter().map(|&(at, _)| at).collect();
    let mut fills = Vec::new();
    for (state, mut coat) in coats {
        coat.sort_unstable_by_key(|at| [at.0.y, at.0.z, at.0.x]);
        let mut bare: FxHashSet<BlockPos> = coat.iter().copied().collect();
        for &corner in &coat {
            if bare.contains(&corner) {
                let own = largest_box(corner, &paintable).cells().filter(|at| bare.remove(at));
                fills.extend(own.map(Region::of_cell).reduce(Region::union).map(|it| (it, state)));
            }
        }
        coat.iter().for_each(|at| _ = paintable.remove(at));
    }
    fills
}

/// Grows from its least `corner` along x, then z, then y.
fn largest_box(corner: BlockPos, within: &FxHashSet<BlockPos>) -> Region {
    let mut region = Region::of_cell(corner);
    for axis in [0, 2, 1] {
        loop {
            let mut layer = Region { max: region.max + IVec3::AXES[axis], ..region };
            layer.min.0[axis] = layer.max.0[axis];
            if !layer.cells().all(|at| within.contains(&at)) {
                break;
            }
            region.max = layer.max;
        }
    }
    region
}

#[cfg(test)]
mod tests {
    use scree_blocks::Registry;

    use super::*;

    fn cube() -> impl Iterator<Item = BlockPos> {
        Region::of_cell(BlockPos::new(0, 0, 0)).grown(4).cells()
    }

    #[test]
    fn the_fills_set_just_the_cells_that_were_given() {
        let states = ["stone", "air", "dirt"].map(|name| Registry::builtin().known_state(name));
        let mut random = fastrand::Rng::with_seed(1);
        for kinds in [1, 2, 3, 3] {
            let pick = |at| Some((at, *states[..kinds].get(random.usize(..=kinds))?));
            let cells: Vec<_> = cube().filter_map(pick).collect();
            let fills = merge(&cells).into_iter();
            let painted =
                fills.flat_map(|(region, state)| region.cells().map(move |at| (at, state)));
            assert_eq!(FxHashMap::from_iter(painted), FxHashMap::from_iter(cells));
        }
    }

    #[test]
    fn an_ore_does_not_break_up_the_stone_around_it() {
        let [stone, ore] = ["stone", "coal_ore"].map(|name| Registry::builtin().known_state(name));
        let cells =
            Vec::from_iter(cube().map(|at| (at, if at.0 == IVec3::ONE { ore } else { stone })));
        assert_eq!(merge(&cells).len(), 2);
    }
}
