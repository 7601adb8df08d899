//! Random edits and load orders in worlds of mixed blocks, around the corner of four columns.

use fastrand::Rng;
use glam::IVec3;
use scree_blocks::Registry;
use scree_world::{BlockPos, Column, ColumnPos, MAX_Y, MIN_Y, Region, World};

use crate::plain::assert_light_is_right;
use crate::{lit_empty_world, region};

const COLUMNS: [ColumnPos; 4] = [
    ColumnPos { x: -1, z: -1 },
    ColumnPos { x: -1, z: 0 },
    ColumnPos { x: 0, z: -1 },
    ColumnPos { x: 0, z: 0 },
];

const BLOCKS: [&str; 16] = [
    "air",
    "air",
    "air",
    "stone",
    "stone",
    "stone",
    "water",
    "oak_leaves",
    "glass",
    "oak_slab[type=top]",
    "oak_slab[type=bottom,waterlogged=true]",
    "oak_stairs[facing=east]",
    "oak_stairs[facing=north,half=top]",
    "snow",
    "torch",
    "glowstone",
];

/// Where blocks are set: low down, so that little of the world needs checking.
fn site() -> Region {
    region([-16, MIN_Y, -16], [15, MIN_Y + 23, 15])
}

/// The site, and the air above it that its lamps can reach.
fn site_and_sky() -> Region {
    Region { max: site().max + IVec3::Y * 15, ..site() }
}

/// Sets one cell, a sheet or a box, and now and then one so large that whole columns are relit.
fn edit(world: &mut World, within: Region, rng: &mut Rng) {
    let (min, max) = (within.min.0, within.max.0);
    let centre = BlockPos(IVec3::from_array([0, 1, 2].map(|axis| rng.i32(min[axis]..=max[axis]))));
    let reach = match rng.u8(..16) {
        0 => IVec3::new(24, 5, 24),
        1..4 => IVec3::new(rng.i32(0..20), 0, rng.i32(0..20)),
        4..9 => IVec3::new(rng.i32(0..5), rng.i32(0..5), rng.i32(0..5)),
        _ => IVec3::ZERO,
    };
    // Lamps by the hundred would leave no darkness in which to go wrong.
    let kinds = if reach.element_sum() > 3 { BLOCKS.len() - 2 } else { BLOCKS.len() };
    let state = world.registry().known_state(BLOCKS[rng.usize(..kinds)]);
    let cells = Region::between(centre + -reach, centre + reach).intersection(within).unwrap();
    world.fill(cells, state);
}

/// A world that is not kept lit.
fn jumble(rng: &mut Rng) -> World {
    let mut world = World::new(Registry::builtin());
    COLUMNS.into_iter().for_each(|at| world.insert_column(at, Column::default()));
    (0..120).for_each(|_| edit(&mut world, site(), rng));
    world
}

#[test]
fn a_column_lit_by_itself_matches_a_recompute() {
    for seed in 0..12 {
        let jumble = jumble(&mut Rng::with_seed(seed));
        for at in COLUMNS {
            let mut column = jumble.column(at).unwrap().clone();
            column.light_up(jumble.registry());
            let mut world = World::new(Registry::builtin());
            world.insert_column(at, column);
            let bounds = site_and_sky().intersection(at.region()).unwrap();
            assert_light_is_right(&world, bounds, &format!("seed {seed}"));
        }
    }
}

#[test]
fn light_matches_a_recompute_after_every_edit() {
    for seed in 0..4 {
        let rng = &mut Rng::with_seed(seed);
        let mut world = jumble(rng);
        world.keep_lit();
        for step in 0..40 {
            assert_light_is_right(&world, site_and_sky(), &format!("seed {seed}, step {step}"));
            edit(&mut world, site(), rng);
        }
    }
}

#[test]
fn light_matches_a_recompute_after_a_patch_and_after_its_undoing() {
    let rng = &mut Rng::with_seed(7);
    let (mut world, other) = (jumble(rng), jumble(rng));
    world.keep_lit();
    let undo = world.apply(&other.copy(region([-9, MIN_Y + 2, -3], [-1, MIN_Y + 20, 12])));
    assert_light_is_right(&world, site_and_sky(), "patched");
    world.apply(&undo);
    assert_light_is_right(&world, site_and_sky(), "undone");
}

#[test]
fn light_matches_a_recompute_however_columns_come_and_go() {
    for seed in 0..6 {
        let rng = &mut Rng::with_seed(seed);
        let sources = [jumble(rng), jumble(rng)];
        let mut world = World::new(Registry::builtin());
        world.keep_lit();
        let mut shelf = Vec::new();
        for step in 0..30 {
            let at = COLUMNS[rng.usize(..4)];
            match rng.u8(..7) {
                0 => shelf.extend(world.remove_column(at)),
                // These carry the light of the neighbours that they once had.
                1 if !shelf.is_empty() => world.insert_column(at, shelf.remove(0)),
                2 => edit(&mut world, site(), rng),
                _ => {
                    let mut column = sources[rng.usize(..2)].column(at).unwrap().clone();
                    if rng.bool() {
                        column.light_up(world.registry());
                    }
                    world.insert_column(at, column);
                }
            }
            assert_light_is_right(&world, site_and_sky(), &format!("seed {seed}, step {step}"));
        }
    }
}

#[test]
fn an_empty_world_is_lit_as_if_its_air_were_loaded() {
    let rng = &mut Rng::with_seed(1);
    let mut world = lit_empty_world();
    let margin = IVec3::new(15, 0, 15);
    let bounds = Region::between(site_and_sky().min + -margin, site_and_sky().max + margin);
    for round in 0..12 {
        (0..15).for_each(|_| edit(&mut world, site(), rng));
        if round % 3 == 2 {
            world.remove_column(COLUMNS[rng.usize(..4)]);
        }
        assert_light_is_right(&world, bounds, &format!("round {round}"));
    }
}

#[test]
fn blocks_at_the_top_of_the_world_shade_all_the_way_down() {
    let rng = &mut Rng::with_seed(2);
    let mut world = jumble(rng);
    world.keep_lit();
    for round in 0..4 {
        (0..20).for_each(|_| edit(&mut world, region([-16, MAX_Y - 1, -16], [15, MAX_Y, 15]), rng));
        let bounds = region([-16, MIN_Y, -16], [15, MAX_Y, 15]);
        assert_light_is_right(&world, bounds, &format!("round {round}"));
    }
}

#[test]
fn the_relit_regions_are_the_smallest_boxes_around_what_changed_in_each_section() {
    let rng = &mut Rng::with_seed(3);
    let (mut world, other) = (jumble(rng), jumble(rng));
    for step in 0..60 {
        let before = world.clone();
        world.keep_lit();
        (0..rng.u8(1..4)).for_each(|_| edit(&mut world, site(), rng));
        if step % 5 == 4 {
            let at = COLUMNS[rng.usize(..4)];
            world.insert_column(at, other.column(at).unwrap().clone());
        }
        let mut expected: Vec<_> = (site_and_sky().sections())
            .filter_map(|section| {
                let changed = |&at: &BlockPos| world.light(at) != before.light(at);
                section.region().cells().filter(changed).map(Region::of_cell).reduce(Region::union)
            })
            .collect();
        let mut relit = world.take_relit();
        for regions in [&mut expected, &mut relit] {
            regions.sort_by_key(|region| region.min.0.to_array());
        }
        assert_eq!(relit, expected, "step {step}");
    }
}
