//! Water and lava in a live world.

use serde_json::json;

use crate::meadow::Meadow;
use crate::stage::{At, live, play, stage};

const SPRING: At = [0, 64, 0];

#[test]
fn water_spreads_a_cell_in_five_ticks_to_seven_cells_and_drains_when_cut_off() {
    let mut meadow = Meadow::of_blocks(&[(SPRING, "water")]);
    meadow.run(4).check(&[([1, 64, 0], "air")]);
    meadow.run(1).check(&[([1, 64, 0], "water[level=1]"), ([2, 64, 0], "air")]);
    meadow.run(30).check(&[([7, 64, 0], "water[level=7]"), ([-3, 64, 2], "water[level=5]")]);
    assert_eq!((meadow.run(20).count("water"), meadow.sim.level.chores_booked()), (113, 0));
    assert_eq!(meadow.set(SPRING, "air").run(80).count("water"), 0);
}

#[test]
fn lava_spreads_a_cell_in_thirty_ticks_to_three_cells() {
    let mut meadow = Meadow::of_blocks(&[(SPRING, "lava")]);
    meadow.run(29).check(&[([1, 64, 0], "air")]).run(1).check(&[([1, 64, 0], "lava[level=2]")]);
    assert_eq!(meadow.run(200).check(&[([3, 64, 0], "lava[level=6]")]).count("lava"), 25);
}

#[test]
fn water_that_falls_spreads_afresh_where_it_lands() {
    let mut meadow = Meadow::of_blocks(&[([0, 70, 0], "water")]);
    meadow.run(150).check(&[([0, 65, 0], "water[level=8]"), ([0, 64, 8], "water[level=7]")]);
    meadow.check(&[([1, 70, 0], "water[level=1]"), ([2, 70, 0], "air")]);
}

#[test]
fn water_makes_for_the_nearest_hole_within_five_steps() {
    let spread = |holes: &[At]| {
        let mut meadow = Meadow::new(&[([-9, 64, -9], [9, 64, 9], "stone")]);
        holes.iter().for_each(|&hole| _ = meadow.set(hole, "air"));
        meadow.set([0, 65, 0], "water").run(60);
        [[1, 0], [-1, 0], [0, 1], [0, -1]].map(|[x, z]| meadow.at([x, 65, z]) != "air")
    };
    assert_eq!(spread(&[[5, 64, 0]]), [true, false, false, false]);
    assert_eq!(spread(&[[6, 64, 0]]), [true; 4]);
    assert_eq!(spread(&[[4, 64, 0], [-3, 64, 0]]), [false, true, false, false]);
    assert_eq!(spread(&[[2, 64, 2]]), [true, false, true, false]);
}

#[test]
fn two_sources_of_water_make_a_third_and_two_of_lava_do_not() {
    for (fluid, between) in [("water", "water"), ("lava", "lava[level=2]")] {
        let mut meadow = Meadow::of_blocks(&[([-1, 64, 0], fluid), ([1, 64, 0], fluid)]);
        meadow.run(100).check(&[(SPRING, between)]);
    }
}

#[test]
fn water_washes_away_what_is_flimsy_and_is_held_by_the_rest() {
    let flimsy = [([1, 64, 0], "torch"), ([-1, 64, 0], "white_carpet")];
    let dams = [([0, 64, 1], "oak_fence_gate[open=true]"), ([0, 64, -1], "oak_slab")];
    let mut meadow = Meadow::of_blocks(&[&flimsy[..], &dams, &[(SPRING, "water")]].concat());
    meadow.run(6).check(&dams).check(&[([1, 64, 0], "water[level=1]")]);
    assert_eq!(meadow.drops(), json!({"torch": 1, "white_carpet": 1}));

    let mut burnt = Meadow::of_blocks(&[flimsy[0], (SPRING, "lava")]);
    assert_eq!(burnt.run(30).check(&[([1, 64, 0], "lava[level=2]")]).drops(), json!({}));
}

#[test]
fn stairs_fill_between_two_sources_and_spill_by_their_open_faces() {
    let mut meadow = Meadow::of_blocks(&[(SPRING, "oak_stairs[facing=east,waterlogged=true]")]);
    meadow.run(5).check(&[([1, 64, 0], "air"), ([-1, 64, 0], "water[level=1]")]);
    meadow.check(&[([0, 64, 1], "water[level=1]")]);

    let row = [([-1, 64, 0], "water"), (SPRING, "oak_slab"), ([1, 64, 0], "water")];
    Meadow::of_blocks(&row).run(5).check(&[(SPRING, "oak_slab[waterlogged=true]")]);
}

#[test]
fn water_and_lava_make_obsidian_cobblestone_and_stone() {
    let mut poured = Meadow::of_blocks(&[(SPRING, "lava")]);
    poured.set([0, 65, 0], "water").run(1).check(&[(SPRING, "obsidian")]);

    let mut met = Meadow::of_blocks(&[(SPRING, "lava"), ([8, 64, 0], "water")]);
    met.run(100).check(&[(SPRING, "lava"), ([1, 64, 0], "cobblestone")]);
    met.set([1, 64, 0], "air").run(6).check(&[(SPRING, "obsidian")]);

    let mut dripped = Meadow::of_blocks(&[(SPRING, "water"), ([0, 66, 0], "lava")]);
    dripped.run(61).check(&[(SPRING, "stone")]);
}

#[test]
fn a_current_wakes_a_sleeping_drop_and_carries_it() {
    let drops = json!({"drops": [{"item": "stick", "pos": [2.5, 64, 0.5]}]});
    let mut meadow = Meadow::with(&[], drops);
    assert_eq!(meadow.run(40).sim.level.items().counts().asleep, 1);
    assert!(meadow.set(SPRING, "water").run(200).drop_places()[0][0] > 7.0);
}

#[test]
fn a_current_carries_a_player() {
    let scenario = live(stage(&[([-2, 64, 0], "water")], &[]));
    let last = play(&scenario, json!([{"ticks": 100}]), &[]).pop().unwrap();
    assert!(last["player"]["pos"][0].as_f64().unwrap() > 4.0);
}

#[test]
fn a_still_pool_books_nothing() {
    let basin = [([-9, 64, -9], [9, 69, 9], "stone"), ([-8, 64, -8], [8, 69, 8], "water")];
    assert_eq!(Meadow::new(&basin).sim.level.chores_booked(), 0);
}

#[test]
fn fire_lights_tnt_and_burns_out_except_on_netherrack() {
    let hearth = [([9, 64, 9], "netherrack"), ([9, 65, 9], "fire")];
    let mut meadow = Meadow::of_blocks(&[hearth[0], hearth[1], (SPRING, "fire")]);
    meadow.run(3000).check(&hearth).check(&[(SPRING, "air")]);
    assert_eq!(meadow.set([9, 66, 9], "tnt").run(40).sim.level.bodies().count(), 1);
}
