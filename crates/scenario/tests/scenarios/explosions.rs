//! TNT in a live world.

use serde_json::{Value, json};

use crate::meadow::Meadow;
use crate::stage::{AHEAD, At, live, play, stage};

const CHARGE: At = [0, 64, 0];
const TNT: (At, At, &str) = (CHARGE, CHARGE, "tnt");
/// So high that nothing is thrown out.
const PEN: [(At, At, &str); 2] =
    [([-15, 64, -15], [15, 200, 15], "bedrock"), ([-14, 64, -14], [14, 199, 14], "air")];

#[test]
fn it_goes_off_after_four_seconds_and_every_broken_block_drops() {
    let mut meadow = Meadow::new(&[([-6, 64, -6], [6, 70, 6], "stone"), TNT]);
    let stone = meadow.count("stone");
    assert_eq!(meadow.light(CHARGE).run(79).count("stone"), stone);
    let broken = stone - meadow.run(1).count("stone");
    assert!((12..40).contains(&broken), "{broken}");
    assert_eq!(meadow.drops(), json!({"cobblestone": broken}));
}

#[test]
fn obsidian_stands_and_shelters_and_water_smothers() {
    let wall = ([2, 64, -5], [2, 69, 5], "obsidian");
    let (hidden, bare) = ([3, 64, 0], [-2, 64, 0]);
    let blocks = [wall, (hidden, hidden, "glass"), (bare, bare, "glass"), TNT];
    let mut dry = Meadow::new(&blocks);
    dry.light(CHARGE).run(80).check(&[([2, 64, 0], "obsidian"), (hidden, "glass"), (bare, "air")]);
    Meadow::new(&blocks).light(CHARGE).set(CHARGE, "water").run(90).check(&[(bare, "glass")]);
}

#[test]
fn a_door_drops_once_and_a_chest_spills() {
    let door = [([2, 64, 0], "oak_door"), ([2, 65, 0], "oak_door[half=upper]")];
    let mut meadow =
        Meadow::of_blocks(&[door[0], door[1], ([-1, 64, 0], "chest"), (CHARGE, "tnt")]);
    let (level, at) = (&mut meadow.sim.level, scree_world::BlockPos::new(-1, 64, 0));
    let mut chest = level.container(at).unwrap();
    chest.slots[3] = Some(scree_blocks::Stack::new(level.world().registry().known_item("coal"), 9));
    level.store(at, chest);
    assert_eq!(meadow.light(CHARGE).run(80).drops(), json!({"oak_door": 1, "chest": 1, "coal": 9}));
}

#[test]
fn drops_are_thrown_and_never_destroyed() {
    let drop = |x| json!({"item": "diamond", "pos": [x, 64, 0.5]});
    let wall = ([-2, 64, -3], [-2, 67, 3], "obsidian");
    let mut meadow = Meadow::with(&[wall, TNT], json!({"drops": [drop(2.5), drop(-3.5)]}));
    let places = meadow.light(CHARGE).run(140).drop_places();
    assert!(places[0][0] > 3.5 && places[1] == [-3.5, 64.0, 0.5], "{places:?}");
}

#[test]
fn a_thousand_go_off_a_few_at_a_time_until_none_is_left() {
    let mut meadow = Meadow::new(&[PEN[0], PEN[1], ([0, 64, 0], [9, 73, 9], "tnt")]);
    meadow.light(CHARGE).sim.level.take_notices();
    let mut explosions = Vec::new();
    while meadow.sim.level.bodies().count() > 0 {
        let notices = meadow.run(1).sim.level.take_notices();
        let is_blast = |notice: &&_| {
            matches!(notice, scree_sim::Notice::Cue { cue: scree_protocol::Cue::Explosion, .. })
        };
        explosions.push(notices.iter().filter(is_blast).count());
    }
    assert_eq!(explosions.iter().sum::<usize>() + meadow.count("tnt"), 1000);
    assert!(meadow.count("tnt") < 50 && explosions.iter().all(|&count| count <= 7));
}

/// The player lights TNT, which drops to the floor three blocks ahead. Meanwhile `blocks` are set.
fn after_blast(blocks: Value) -> Value {
    let scenario = live(stage(&[([0, 65, 3], "tnt")], &[("flint_and_steel", 1)]));
    let steps = json!([{"ticks": 1, "keys": ["use"]}, {"ticks": 81, "set": blocks}]);
    play(&scenario, steps, &[AHEAD]).pop().unwrap()["player"].take()
}

#[test]
fn a_player_is_hurt_and_thrown_by_as_much_as_they_are_exposed() {
    let wall = |top| json!([{"from": [-3, 64, 2], "to": [3, top, 2], "block": "obsidian"}]);
    let (bare, hidden) = (after_blast(json!([])), after_blast(wall(68)));
    assert_eq!((&bare["death"], &hidden["health"]), (&json!("explosion"), &json!(19.0)));
    assert_eq!(hidden["pos"], json!([0.5, 64.0, 0.5]));
    let half = after_blast(json!([{"from": [-3, 64, 1], "to": [3, 64, 1], "block": "stone_slab"}]));
    assert!((1.0..15.0).contains(&half["health"].as_f64().unwrap()), "{half}");
    assert!(half["pos"][2].as_f64().unwrap() < 0.2, "{half}");
}

#[test]
fn a_mountain_of_it_is_lit_no_faster_than_it_goes_off() {
    let mut meadow = Meadow::new(&[PEN[0], PEN[1], ([-14, 64, -14], [14, 100, 14], "tnt")]);
    meadow.light(CHARGE);
    let most = (0..200).map(|_| meadow.run(1).sim.level.bodies().count()).max();
    assert!((2000..=2048).contains(&most.unwrap()), "{most:?}");
}
