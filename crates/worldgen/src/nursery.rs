//! The trees that saplings grow into: the generator's own, drawn apart from any land.

use glam::{IVec3, ivec3};
use scree_blocks::{Registry, StateId};
use scree_world::{BlockPos, Region};

use crate::dice::Dice;
use crate::draft::Draft;
use crate::timber::{Species, Timber};
use crate::tree::{Kind, REACH, TALLEST, Tree};

/// The logs and leaves of a tree of `wood`, such as `oak`, at offsets from its lowest log.
///
/// # Panics
/// If `wood` has no log or no leaves.
pub fn sapling_tree(registry: &Registry, wood: &str, seed: u64) -> Vec<(IVec3, StateId)> {
    let mut dice = Dice::new(seed);
    let (usual, rare) = match wood {
        "birch" => (Kind::Birch, Kind::TallBirch),
        "spruce" => (Kind::Spruce, Kind::Pine),
        "jungle" => (Kind::TallBirch, Kind::LargeOak),
        "cherry" | "dark_oak" | "pale_oak" => (Kind::LargeOak, Kind::Oak),
        _ => (Kind::Oak, Kind::LargeOak),
    };
    let kind = if dice.chance(0.1) { rare } else { usual };

    // In the middle of a column, the whole tree fits in it.
    let foot = BlockPos::new(8, 0, 8);
    let mut draft = Draft::new(foot.column());
    let species = Species::new(registry, wood);
    Timber::new(registry).draw(&mut draft, &Tree { foot, kind, dice }, &species);
    let room = Region::between(foot + IVec3::splat(-REACH), foot + ivec3(REACH, TALLEST, REACH));
    let cells = room.cells().map(|at| (at.0 - foot.0, draft.get(at)));
    cells.filter(|&(_, state)| state != StateId::AIR).collect()
}
