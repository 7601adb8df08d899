//! Finds the cells that the dice choose and that can grow.
//!
//! A hundred players have thousands of columns among them, far more than a processor's cache holds, and
//! nearly every cell that is chosen is stone or air. So each column keeps a bit for each cell that
//! can grow, and the blocks themselves are not read.

use std::sync::Arc;

use glam::{DVec2, IVec3, Vec3Swizzles};
use rustc_hash::FxHashMap;
use scree_blocks::StateId;
use scree_physics::Aabb;
use scree_world::{BlockPos, Column, ColumnPos, MAX_Y, MIN_Y, SectionPos, World};

use crate::nature::traits::Traits;

const CELLS_A_SECTION: u32 = 3;
/// A column is ticked if its middle is this near to a player, unless a server sets a shorter range.
const RANGE: f64 = 128.0;
const SECTIONS: usize = (MAX_Y + 1 - MIN_Y) as usize / 16;

/// A cell, with a seed for its turn.
pub(super) type Pick = (u64, BlockPos);

#[derive(Clone)]
pub(in crate::nature) struct Seedbeds {
    beds: FxHashMap<ColumnPos, Seedbed>,
    range: f64,
}

impl Default for Seedbeds {
    fn default() -> Self {
        Self { beds: FxHashMap::default(), range: RANGE }
    }
}

/// What can grow in one column. Most rolls end at `layers`, which is read with the column's key.
#[derive(Clone)]
struct Seedbed {
    /// For each section from the lowest, a bit for each y at which anything can.
    layers: [u16; SECTIONS],
    /// For each of those layers in turn, by z, a bit for each x.
    rows: Arc<[[u16; 16]]>,
}

impl Seedbeds {
    pub(in crate::nature) fn limit(&mut self, range: f64) {
        self.range = range.min(RANGE);
    }

    /// Call when a column has changed, come or gone.
    pub(in crate::nature) fn forget(&mut self, at: ColumnPos) {
        self.beds.remove(&at);
    }

    /// In no set order. `moment` stands for the seed and the tick.
    pub(super) fn pick(&mut self, world: &World, players: &[Aabb], moment: u64) -> Vec<Pick> {
        let (crowd, mut picks) = (Crowd::of(players), Vec::new());
        for (at, column) in world.columns().filter(|&(at, _)| crowd.is_within(self.range, at)) {
            let bed = self.beds.entry(at).or_insert_with(|| Seedbed::of(column));
            bed.pick(at, moment, &mut picks);
        }
        picks
    }
}

impl Seedbed {
    fn of(column: &Column) -> Self {
        let traits = Traits::all();
        let grows = |state: StateId| traits[state.index()].growth.is_some();
        let (mut layers, mut rows) = ([0; SECTIONS], Vec::new());
        for (level, layers) in SectionPos::LEVELS.zip(&mut layers) {
            let Some(section) = column.section(level).filter(|it| it.may_hold(grows)) else {
                continue;
            };
            for y in 0..16 {
                let layer = std::array::from_fn(|z| {
                    let states = section.row(y, z).into_iter();
                    states.rfold(0, |bits, state| bits << 1 | u16::from(grows(state)))
                });
                if layer != [0; 16] {
                    *layers |= 1 << y;
                    rows.push(layer);
                }
            }
        }
        Self { layers, rows: rows.into() }
    }

    fn pick(&self, at: ColumnPos, moment: u64, picks: &mut Vec<Pick>) {
        let mut layers_below = 0;
        for (level, layers) in SectionPos::LEVELS.zip(self.layers).filter(|&(_, it)| it != 0) {
            for (seed, cell) in rolls(moment, at.section(level)) {
                let IVec3 { x, y, z } = cell.0 & 15;
                let layer = layers_below + (layers & !(u16::MAX << y)).count_ones() as usize;
                if layers >> y & 1 == 1 && self.rows[layer][z as usize] >> x & 1 == 1 {
                    picks.push((seed, cell));
                }
            }
            layers_below += layers.count_ones() as usize;
        }
    }
}

/// Where the players are, from west to east.
struct Crowd(Vec<DVec2>);

impl Crowd {
    fn of(players: &[Aabb]) -> Self {
        let mut places: Vec<_> = players.iter().map(|player| player.centre().xz()).collect();
        places.sort_unstable_by(|a, b| a.x.total_cmp(&b.x));
        Self(places)
    }

    /// A scenario with no player is ticked all over.
    fn is_within(&self, range: f64, column: ColumnPos) -> bool {
        let middle = column.section(0).origin().corner().xz() + 8.0;
        let from_west = &self.0[self.0.partition_point(|place| place.x < middle.x - range)..];
        let mut abreast = from_west.iter().take_while(|place| place.x <= middle.x + range);
        self.0.is_empty() || abreast.any(|place| place.distance_squared(middle) < range * range)
    }
}

#[inline]
fn rolls(moment: u64, at: SectionPos) -> impl Iterator<Item = Pick> {
    let IVec3 { x, y: level, z } = at.0;
    let place = mix(moment ^ (u64::from(x as u32) << 32 | u64::from(z as u32)));
    let dice = mix(place ^ level as u64);
    (0..CELLS_A_SECTION).map(move |pick| {
        let bits = (dice >> (12 * pick)) as i32;
        (mix(dice ^ u64::from(pick)), at.origin() + (IVec3::new(bits, bits >> 4, bits >> 8) & 15))
    })
}

/// One step of SplitMix64.
#[inline]
pub(super) fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use glam::dvec3;
    use scree_blocks::Registry;
    use scree_world::{Patch, Region};

    use super::*;
    use crate::{Level, Neighbours, Rules};

    fn pick_plainly(world: &World, players: &[Aabb], moment: u64, range: f64) -> Vec<Pick> {
        let is_near = |at: &ColumnPos| {
            let middle = at.region().bounds().centre().xz();
            players.iter().any(|player| player.centre().xz().distance(middle) < range)
        };
        let near = world.columns().map(|(at, _)| at).filter(is_near);
        let sections = near.flat_map(|at| SectionPos::LEVELS.map(move |level| at.section(level)));
        let grows = |&(_, at): &Pick| Traits::of(world.get(at).unwrap()).growth.is_some();
        sections.flat_map(|at| rolls(moment, at)).filter(grows).collect()
    }

    #[test]
    fn seedbeds_give_what_reading_the_blocks_would_however_the_world_changes() {
        let (registry, mut random) = (Registry::builtin(), Rng::with_seed(1));
        let mut level = Level::new(World::new(registry.clone()), &Rules::default());
        let mut picked = 0;
        for moment in 0..600 {
            let column = ColumnPos { x: random.i32(-4..4) * 3, z: random.i32(-2..2) * 5 };
            let state = ["grass_block", "wheat", "stone"][random.usize(..3)];
            let state = registry.known_state(state);
            let section = column.section(random.i32(SectionPos::LEVELS));
            let part = Region::between(section.origin(), section.origin() + IVec3::new(9, 15, 12));
            let mut patch = Patch::default();
            patch.add(section, |cell| (cell.index() % 3 > 0).then_some(state.into()));
            match random.u8(..12) {
                0 => drop(level.unload_column(column)),
                1..4 => level.load_column(column, Column::default()),
                4..8 => level.fill(&[(part, state)], Neighbours::Ignore),
                _ => drop(level.paste(&patch)),
            }
            let players = [(); 3].map(|()| {
                Aabb::UNIT.shifted(dvec3(random.f64() - 0.5, 0.0, random.f64() - 0.5) * 500.0)
            });
            let range = [64.0, 500.0][random.usize(..2)];
            level.nature.limit_growth(range);
            let mut both = [
                level.nature.seedbeds.pick(&level.world, &players, moment),
                pick_plainly(&level.world, &players, moment, range.min(RANGE)),
            ];
            both.iter_mut().for_each(|picks| picks.sort_by_key(|&(seed, _)| seed));
            assert_eq!(both[0], both[1], "at {moment}");
            picked += both[0].len();
        }
        assert!(picked > 1000, "{picked}");
    }
}
