//! The use button with a bucket, a tool or a bare hand.

use serde_json::{Value, json};

use crate::stage::{AHEAD, At, check_end, items, live, stage};

const BEHIND_IT: At = [0, 65, 3];

fn click(pitch: f32) -> Value {
    json!([{"ticks": 1, "keys": ["use"], "pitch": pitch}])
}

/// With one empty bucket, looking level.
#[track_caller]
fn check_scoop(blocks: &[(At, &str)], expected: &[(At, &str)], held: &str) {
    let end = check_end(&stage(blocks, &[("bucket", 1)]), click(0.0), expected);
    assert_eq!(items(&end), json!({held: 1}), "{blocks:?}");
}

#[test]
fn a_bucket_fills_from_the_first_source_on_its_line() {
    let flowing = "water[level=1]";
    check_scoop(&[(AHEAD, "lava")], &[(AHEAD, "air")], "lava_bucket");
    let two = [(AHEAD, "water"), (BEHIND_IT, "water")];
    check_scoop(&two, &[(AHEAD, "air"), (BEHIND_IT, "water")], "water_bucket");
    let spring = [(AHEAD, flowing), (BEHIND_IT, "water")];
    check_scoop(&spring, &[(AHEAD, flowing), (BEHIND_IT, "air")], "water_bucket");
    // The line passes over the slab itself.
    check_scoop(&[(AHEAD, "oak_slab[waterlogged=true]")], &[(AHEAD, "oak_slab")], "water_bucket");
}

#[test]
fn a_bucket_does_not_fill_through_a_block_or_out_of_reach() {
    for blocks in [
        &[(AHEAD, "glass"), (BEHIND_IT, "water")][..],
        &[(AHEAD, "water[level=1]")],
        &[(AHEAD, "seagrass")],
        &[([0, 65, 6], "water")],
    ] {
        check_scoop(blocks, blocks, "bucket");
    }
}

#[test]
fn one_of_a_stack_of_buckets_is_filled() {
    let scenario = stage(&[(AHEAD, "water")], &[("bucket", 3)]);
    let end = check_end(&scenario, click(0.0), &[(AHEAD, "air")]);
    assert_eq!(items(&end), json!({"bucket": 2, "water_bucket": 1}));
}

#[test]
fn a_door_comes_before_the_tool_in_the_hand() {
    let scenario = stage(&[(AHEAD, "oak_trapdoor[open=true]")], &[("flint_and_steel", 1)]);
    check_end(&scenario, click(0.0), &[(AHEAD, "oak_trapdoor")]);
}

#[test]
fn a_hoe_tills_until_it_wears_out() {
    let ground = [0, 63, 0];
    let mut scenario = live(stage(&[(ground, "grass_block")], &[("wooden_hoe", 1)]));
    assert_eq!(items(&check_end(&scenario, click(90.0), &[(ground, "farmland")]))["wooden_hoe"], 1);
    scenario["player"]["inventory"][0]["wear"] = json!(58);
    assert_eq!(items(&check_end(&scenario, click(90.0), &[(ground, "farmland")])), json!({}));
}

#[test]
fn berries_are_picked_and_the_bush_stays() {
    let bush = |age| stage(&[([0, 64, 2], "dirt"), (AHEAD, age)], &[]);
    let bare = [(AHEAD, "sweet_berry_bush[age=1]")];
    let picked = items(&check_end(&bush("sweet_berry_bush[age=3]"), click(0.0), &bare));
    assert!(matches!(picked["sweet_berries"].as_u64(), Some(2 | 3)), "{picked}");
    assert_eq!(items(&check_end(&bush(bare[0].1), click(0.0), &bare)), json!({}));
}

#[test]
fn flint_and_steel_lights_tnt() {
    let scenario = live(stage(&[(AHEAD, "tnt")], &[("flint_and_steel", 1)]));
    assert_eq!(items(&check_end(&scenario, click(0.0), &[(AHEAD, "air")]))["tnt"], Value::Null);
}

#[test]
fn a_bucket_is_poured_over_whatever_its_fluid_would_wash_away() {
    for (fluid, left) in
        [("water", json!({"bucket": 1, "torch": 1})), ("lava", json!({"bucket": 1}))]
    {
        let blocks = [(BEHIND_IT, "stone"), (AHEAD, "wall_torch[facing=north]")];
        let mut scenario = stage(&blocks, &[(&format!("{fluid}_bucket"), 1)]);
        scenario["player"]["pos"][0] = json!(0.9);
        assert_eq!(items(&check_end(&scenario, click(0.0), &[(AHEAD, fluid)])), left);
    }
}
