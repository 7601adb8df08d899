//! Chests, furnaces and hoppers.

use serde_json::{Value, json};

use crate::stage::{AHEAD, At, check_end, items, live, play, stage};

const LOW: At = [4, 64, 4];
const MIDDLE: At = [4, 65, 4];
const HIGH: At = [4, 66, 4];

fn stack(item: &str, count: u8) -> Value {
    json!({"item": item, "count": count})
}

/// A live scenario with these blocks, each with the stacks in it.
fn stocked(blocks: &[(At, &str, &[Value])]) -> Value {
    let mut scenario = live(stage(&[], &[]));
    let fills =
        blocks.iter().map(|(at, block, items)| json!({"at": at, "block": block, "items": items}));
    scenario["blocks"].as_array_mut().unwrap().extend(fills);
    scenario
}

fn inside(line: &Value, at: At) -> Value {
    let mut containers = line["containers"].as_array().into_iter().flatten();
    containers
        .find(|container| container["pos"] == json!(at))
        .map_or(json!({}), |found| found["items"].clone())
}

#[test]
fn a_furnace_smelts_one_item_in_ten_seconds_and_a_coal_lasts_for_eight() {
    let scenario = stocked(&[(LOW, "furnace", &[stack("raw_iron", 10), stack("coal", 1)])]);
    let trace = play(&scenario, json!([{"ticks": 2000}]), &[LOW]);
    assert_eq!(inside(&trace[198], LOW), json!({"raw_iron": 10}));
    assert_eq!(inside(&trace[199], LOW), json!({"raw_iron": 9, "iron_ingot": 1}));
    assert_eq!(inside(&trace[1999], LOW), json!({"raw_iron": 2, "iron_ingot": 8}));
    let is_lit = |line: &&Value| line["at"][0].as_str().unwrap().contains("lit=true");
    assert_eq!(trace.iter().filter(is_lit).count(), 1600);
}

#[test]
fn a_furnace_wastes_no_fuel_on_what_it_cannot_smelt_or_has_no_room_for() {
    for (input, output) in
        [("dirt", Value::Null), ("raw_iron", stack("glass", 1)), ("sand", stack("glass", 64))]
    {
        let scenario = stocked(&[(LOW, "furnace", &[stack(input, 1), stack("coal", 1), output])]);
        let last = check_end(&scenario, json!([{"ticks": 300}]), &[(LOW, "furnace")]);
        assert_eq!(inside(&last, LOW)["coal"], 1, "{input}");
    }
}

#[test]
fn hoppers_feed_a_furnace_and_empty_it() {
    let (beside, top) = ([5, 65, 4], [4, 67, 4]);
    let scenario = stocked(&[
        (top, "chest", &[stack("sand", 3)]),
        (HIGH, "hopper", &[]),
        (beside, "hopper[facing=west]", &[stack("dirt", 1), stack("lava_bucket", 1)]),
        (MIDDLE, "furnace", &[]),
        (LOW, "hopper[facing=north]", &[]),
        ([4, 64, 3], "barrel", &[]),
    ]);
    let last = check_end(&scenario, json!([{"ticks": 700}]), &[]);
    assert_eq!(inside(&last, [4, 64, 3]), json!({"glass": 3, "bucket": 1}));
    assert_eq!(inside(&last, beside), json!({"dirt": 1}));
}

#[test]
fn a_hopper_swallows_drops_and_passes_on_five_items_in_two_seconds() {
    let mut scenario = stocked(&[(MIDDLE, "hopper", &[]), (LOW, "chest", &[])]);
    scenario["drops"] = json!([{"item": "dirt", "count": 64, "pos": [4.5, 66.5, 4.5]}]);
    let last = check_end(&scenario, json!([{"ticks": 81}]), &[]);
    assert_eq!(
        (inside(&last, LOW), inside(&last, MIDDLE)),
        (json!({"dirt": 10}), json!({"dirt": 54}))
    );
    assert_eq!(last["drops"], json!([]));
}

#[test]
fn a_drop_asleep_on_a_full_hopper_goes_in_once_there_is_room() {
    let mut scenario = stocked(&[(MIDDLE, "hopper", &[(); 5].map(|()| stack("dirt", 64)))]);
    scenario["drops"] = json!([{"item": "dirt", "count": 9, "pos": [4.5, 66, 4.5]}]);
    let steps = json!([{"ticks": 100}, {"ticks": 100, "set": [{"at": LOW, "block": "chest"}]}]);
    let trace = play(&scenario, steps, &[]);
    assert_eq!((items(&trace[99]), items(&trace[199])), (json!({"dirt": 9}), json!({})));
}

#[test]
fn a_container_spills_however_it_goes() {
    let scenario =
        stocked(&[(AHEAD, "chest", &[stack("dirt", 64), Value::Null, stack("coal", 3)])]);
    let mined = check_end(&scenario, json!([{"ticks": 80, "keys": ["attack"]}]), &[(AHEAD, "air")]);
    assert_eq!(items(&mined), json!({"chest": 1, "coal": 3, "dirt": 64}));
    for block in ["air", "stone", "furnace"] {
        let steps = json!([{"ticks": 1, "set": [{"at": AHEAD, "block": block}]}]);
        let last = check_end(&scenario, steps, &[]);
        assert_eq!(
            (items(&last), inside(&last, AHEAD)),
            (json!({"coal": 3, "dirt": 64}), json!({}))
        );
    }
}

#[test]
fn a_double_chest_is_one_menu_and_its_halves_break_apart() {
    let other = [1, 65, 2];
    let mut scenario =
        stocked(&[(AHEAD, "chest[type=left]", &[]), (other, "chest[type=right]", &[])]);
    scenario["player"]["inventory"] = Value::from_iter([(); 30].map(|()| stack("dirt", 64)));
    let stow: Value = (0..30).map(|slot| json!({"do": "shift", "slot": slot})).collect();
    let steps = json!([
        {"ticks": 1, "keys": ["use"]},
        {"ticks": 1, "actions": stow},
        {"ticks": 1, "set": [{"at": other, "block": "air"}]},
    ]);
    let last = check_end(&scenario, steps, &[(AHEAD, "chest")]);
    assert_eq!(
        (inside(&last, AHEAD), items(&last)),
        (json!({"dirt": 27 * 64}), json!({"dirt": 3 * 64}))
    );
}

#[test]
fn a_menu_shuts_when_its_block_goes_or_is_left_behind() {
    let open = json!({"ticks": 1, "keys": ["use"]});
    let stow = json!({"ticks": 1, "actions": [{"do": "shift", "slot": 0}]});
    let mut scenario = live(stage(&[(AHEAD, "chest")], &[("dirt", 5)]));
    scenario["blocks"][0]["from"][2] = json!(-20);
    let away = json!({"ticks": 50, "keys": ["back"]});
    let gone = json!({"ticks": 1, "set": [{"at": AHEAD, "block": "air"}]});
    for leave in [away, gone] {
        let last = check_end(&scenario, json!([open, leave, stow]), &[]);
        assert_eq!(last["player"]["inventory"], json!({"dirt": 5}));
    }
}

#[test]
fn a_drop_that_sleeps_across_two_hoppers_feeds_both_at_once() {
    let (full, beside) = ([(); 5].map(|()| stack("dirt", 64)), |[x, y, z]: At| [x + 1, y, z]);
    let mut scenario = stocked(&[(MIDDLE, "hopper", &full), (beside(MIDDLE), "hopper", &full)]);
    let [x, y, z] = beside(MIDDLE).map(f64::from);
    scenario["drops"] = json!([{"item": "dirt", "count": 20, "pos": [x, y + 1.0, z + 0.5]}]);
    scenario.as_object_mut().unwrap().remove("player");
    let chests = [LOW, beside(LOW)].map(|at| json!({"at": at, "block": "chest"}));
    let trace = play(&scenario, json!([{"ticks": 100}, {"ticks": 60, "set": chests}]), &[]);
    let counts = trace.iter().map(|line| line["drops"][0]["count"].as_u64().unwrap());
    assert!(counts.clone().all(|count| count % 2 == 0) && counts.min() < Some(10));
}
