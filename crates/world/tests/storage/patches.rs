//! Patches, and what imported files leave in cells.

use std::collections::HashMap;
use std::sync::Arc;

use scree_blocks::{Registry, StateId};
use scree_world::{BlockPos, Filling, MAX_Y, Original, Patch, Region, World};

use crate::fills::{random_region, state};

fn imported(stand_in: &str, text: &str) -> Filling {
    let original = Original { state: Some(text.to_owned()), entity: None };
    Filling { state: state(stand_in), original: Some(Arc::new(original)) }
}

fn patch_of(cells: &HashMap<BlockPos, Filling>, within: Region) -> Patch {
    let mut patch = Patch::default();
    for section in within.sections() {
        patch.add(section, |cell| cells.get(&(section.origin() + cell.offset())).cloned());
    }
    patch
}

fn filling(world: &World, at: BlockPos) -> Filling {
    Filling { state: world.get(at).unwrap(), original: world.original(at).cloned() }
}

#[test]
fn a_patch_sets_just_its_cells_and_its_inverse_puts_them_back() {
    let everything = Region::of_cell(BlockPos::new(0, 0, 0)).grown(21);
    let mut random = fastrand::Rng::with_seed(1);
    let choices = [StateId::AIR.into(), state("dirt").into(), imported("stone", "mod:slate")];
    let mut world = World::empty(Registry::builtin());
    for _ in 0..8 {
        let (region, density) = (random_region(&mut random), random.u8(1..=3));
        let cells: HashMap<_, _> = (region.cells())
            .filter_map(|at| Some((at, choices[..density.into()].get(random.usize(..3))?.clone())))
            .collect();
        let (before, patch) = (world.clone(), patch_of(&cells, everything));
        assert_eq!(patch.cell_count(), cells.len() as u64);
        assert_eq!(
            patch.bounds(),
            cells.keys().copied().map(Region::of_cell).reduce(Region::union)
        );

        let undo = world.apply(&patch);
        let (mut undone, mut copied_back) = (world.clone(), world.clone());
        undone.apply(&undo);
        copied_back.apply(&before.copy(region));
        for at in everything.cells() {
            let old = filling(&before, at);
            assert_eq!(&filling(&world, at), cells.get(&at).unwrap_or(&old), "{at:?}");
            assert_eq!([filling(&undone, at), filling(&copied_back, at)], [old.clone(), old]);
        }
    }
}

#[test]
fn an_original_lasts_as_long_as_its_block() {
    let at = BlockPos::new(3, 4, 5);
    let cell = Region::of_cell(at);
    for (region, new, is_kept) in [
        (cell, "oak_trapdoor[open=true]", true),
        (cell, "air", false),
        (cell, "birch_trapdoor", false),
        (cell.grown(1), "oak_trapdoor", false),
        (at.section().region(), "oak_trapdoor", false),
        (Region::of_cell(BlockPos::new(3, 5, 5)), "stone", true),
    ] {
        let mut world = World::empty(Registry::builtin());
        world.apply(&patch_of(&[(at, imported("oak_trapdoor", "mod:hatch"))].into(), cell));
        world.fill(region, state(new));
        assert_eq!(world.original(at).is_some(), is_kept, "{new} in {region:?}");
    }
}

#[test]
fn an_original_is_kept_where_air_stands_in_for_it() {
    let at = BlockPos::new(0, MAX_Y, 0);
    let wisp = imported("air", "mod:wisp");
    let around = Region::of_cell(at).grown(1);
    let cells = around.cells().map(|at| (at, wisp.clone())).collect();
    let mut world = World::empty(Registry::builtin());
    world.apply(&patch_of(&cells, around));
    assert_eq!(filling(&world, at), wisp);
    world.fill(around, StateId::AIR);
    assert_eq!(world.original(at), None);
}
