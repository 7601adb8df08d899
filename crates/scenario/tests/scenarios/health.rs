//! Damage, hunger, death and beds, against Java Edition's figures.

use serde_json::{Value, json};

use crate::stage::{AHEAD, At, check_end, items, live, play, stage};

const FEET: At = [0, 64, 0];
const HEAD: At = [0, 65, 0];
const BED: [(At, &str); 2] =
    [([0, 64, 2], "red_bed[facing=south]"), ([0, 64, 3], "red_bed[facing=south,part=head]")];

/// A live player who is too hungry to heal.
fn peckish(blocks: &[(At, &str)], carried: &[(&str, u8)]) -> Value {
    let mut scenario = live(stage(blocks, carried));
    scenario["player"]["food"] = json!(17);
    scenario
}

/// The same, in a glass shaft that holds `filling`.
fn immersed(filling: &str, carried: &[(&str, u8)]) -> Value {
    let mut scenario = peckish(&[], carried);
    let blocks = scenario["blocks"].as_array_mut().unwrap();
    blocks.push(json!({"from": [-1, 64, -1], "to": [1, 66, 1], "block": "glass"}));
    blocks.push(json!({"from": FEET, "to": HEAD, "block": filling}));
    scenario
}

/// Each tick in which health changed, with what it became.
fn wounds(trace: &[Value]) -> Vec<(usize, f64)> {
    let health = |line: &Value| line["player"]["health"].as_f64().unwrap();
    let before = [20.0].into_iter().chain(trace.iter().map(health));
    let changes = (1..).zip(trace.iter().map(health)).zip(before);
    changes.filter(|((_, now), before)| now != before).map(|(wound, _)| wound).collect()
}

fn wait(scenario: &Value, ticks: u32) -> Vec<Value> {
    play(scenario, json!([{"ticks": ticks}]), &[])
}

#[test]
fn a_fall_hurts_only_in_live_survival() {
    let cases = [
        (true, "survival", 3.0, 20.0),
        (true, "survival", 10.5, 13.0),
        (true, "survival", 40.0, 0.0),
        (true, "creative", 10.5, 20.0),
        (false, "survival", 10.5, 20.0),
    ];
    for (is_live, mode, height, health) in cases {
        let mut scenario = stage(&[], &[]);
        scenario["live"] = json!(is_live);
        scenario["player"] = json!({"pos": [0.5, 64.0 + height, 0.5], "mode": mode});
        let last = check_end(&scenario, json!([{"ticks": 60}]), &[]);
        assert_eq!(last["player"]["health"], health, "{mode} from {height}, live: {is_live}");
    }
}

#[test]
fn breath_lasts_sixteen_seconds_and_then_costs_a_heart_a_second() {
    let trace = wait(&immersed("water", &[]), 520);
    assert_eq!(wounds(&trace)[..2], [(320, 18.0), (340, 16.0)]);
    assert_eq!(trace[519]["player"]["death"], "drowning");
}

#[test]
fn what_hurts_all_the_time_does_so_twice_a_second() {
    let mut on_a_cactus = peckish(&[([0, 63, 0], "cactus")], &[]);
    on_a_cactus["player"]["pos"][1] = json!(63.9375);
    for (scenario, damage, death) in [
        (immersed("lava", &[]), 4.0, "lava"),
        (immersed("stone", &[]), 1.0, "suffocation"),
        (on_a_cactus, 1.0, "cactus"),
        (peckish(&[([0, 63, 0], "magma_block")], &[]), 1.0, "fire"),
    ] {
        let trace = wait(&scenario, 200);
        assert_eq!(wounds(&trace)[..2], [(1, 20.0 - damage), (11, 20.0 - 2.0 * damage)], "{death}");
        assert_eq!(trace[199]["player"]["death"], death);
    }
    assert_eq!(wounds(&wait(&immersed("glass", &[]), 40)), []);
}

#[test]
fn lava_leaves_a_player_burning_until_they_find_water() {
    let fill = |block| json!([{"from": FEET, "to": HEAD, "block": block}]);
    let steps = json!([{"ticks": 1}, {"ticks": 70, "set": fill("air")}, {"ticks": 70, "set": fill("water")}]);
    let trace = play(&immersed("lava", &[]), steps, &[]);
    assert_eq!(wounds(&trace), [(1, 16.0), (22, 15.0), (42, 14.0), (62, 13.0)]);
}

#[test]
fn a_fed_player_heals_and_a_starving_one_stops_short_of_death() {
    let mut scenario = live(stage(&[], &[]));
    (scenario["player"]["health"], scenario["player"]["saturation"]) = (json!(17), json!(20));
    assert_eq!(wounds(&wait(&scenario, 100))[1..], [(10, 18.0), (20, 19.0), (30, 20.0)]);
    scenario["player"]["food"] = json!(18);
    assert_eq!(wounds(&wait(&scenario, 100))[1..], [(80, 18.0)]);
    (scenario["player"]["health"], scenario["player"]["food"]) = (json!(3), json!(0));
    assert_eq!(wounds(&wait(&scenario, 400))[1..], [(80, 2.0), (160, 1.0)]);
}

#[test]
fn sprinting_costs_a_point_of_food_in_forty_blocks_and_needs_seven() {
    let mut scenario = live(stage(&[], &[]));
    (scenario["blocks"][0]["to"][2], scenario["player"]["food"]) = (json!(200), json!(7));
    let trace = play(&scenario, json!([{"ticks": 200, "keys": ["forward", "sprint"]}]), &[]);
    let tired = trace.iter().position(|line| line["player"]["food"] == 6).unwrap();
    assert!((40.5..41.0).contains(&trace[tired]["player"]["pos"][2].as_f64().unwrap()));
    assert!(trace[tired + 1..].iter().all(|line| line["player"]["sprinting"] == false));
}

#[test]
fn eating_takes_an_unbroken_32_ticks_and_an_appetite() {
    let eat = |ticks| json!({"ticks": ticks, "keys": ["use"]});
    let trace = play(&peckish(&[], &[("apple", 3)]), json!([eat(31), {"ticks": 1}, eat(100)]), &[]);
    let seen = |tick: usize| (trace[tick - 1]["player"]["food"].clone(), items(&trace[tick - 1]));
    assert_eq!(seen(63), (json!(17), json!({"apple": 3})));
    assert_eq!([seen(64), seen(132)], [(); 2].map(|()| (json!(20), json!({"apple": 2}))));
}

#[test]
fn a_tool_wears_out() {
    let mut scenario = live(stage(&[(AHEAD, "stone"), ([0, 65, 3], "stone")], &[]));
    scenario["player"]["inventory"] = json!([{"item": "wooden_pickaxe", "wear": 57}]);
    let trace = play(&scenario, json!([{"ticks": 60, "keys": ["attack"]}]), &[]);
    assert_eq!(trace[30]["player"]["held"]["wear"], 58);
    assert_eq!(items(&trace[59]), json!({"cobblestone": 2}));
}

#[test]
fn what_the_dead_carried_waits_for_them_even_after_lava_or_the_void() {
    let carried = [("dirt", 64), ("iron_pickaxe", 1)];
    let take_up = json!([{"do": "right", "slot": 0}, {"do": "right", "slot": 36}]);
    let mut over_the_edge = peckish(&[], &carried);
    over_the_edge["player"]["yaw"] = json!(180);
    for (scenario, death) in [(immersed("lava", &carried), "lava"), (over_the_edge, "void")] {
        let steps =
            json!([{"ticks": 300, "keys": ["forward"], "actions": take_up}, {"ticks": 7000}]);
        let last = check_end(&scenario, steps, &[]);
        assert_eq!(
            (&last["player"]["death"], &last["player"]["inventory"]),
            (&json!(death), &json!({}))
        );
        assert_eq!(items(&last), json!({"dirt": 64, "iron_pickaxe": 1}));
    }
}

#[test]
fn dying_on_the_tick_of_using_throwing_or_collecting_an_item_doubles_nothing() {
    for keys in [json!(["use"]), json!(["throw"]), json!([])] {
        let mut scenario =
            peckish(&[([0, 63, 0], "magma_block"), ([0, 65, 3], "stone")], &[("dirt", 5)]);
        scenario["player"]["health"] = json!(1);
        scenario["drops"] = json!([{"item": "dirt", "pos": [0.5, 64, 0.5]}]);
        let trace = play(&scenario, json!([{"ticks": 60, "keys": keys}]), &[AHEAD]);
        assert_eq!(trace[0]["player"]["death"], "fire");
        let placed = u64::from(trace[59]["at"][0] == "dirt");
        assert_eq!(
            (items(&trace[59]), placed == 1),
            (json!({"dirt": 6 - placed}), keys[0] == "use")
        );
    }
}

#[test]
fn a_player_comes_back_whole_and_clear_of_what_killed_them() {
    let steps = json!([{"ticks": 250}, {"ticks": 40, "actions": [{"do": "respawn"}]}]);
    for filling in ["lava", "stone"] {
        let last = check_end(&immersed(filling, &[]), steps.clone(), &[]);
        assert_eq!(
            (&last["player"]["health"], &last["player"]["food"]),
            (&json!(20.0), &json!(20))
        );
    }
}

#[test]
fn a_bed_passes_the_night_but_not_the_day() {
    let lie_down = json!({"ticks": 1, "keys": ["use"], "pitch": 30});
    for (time, stirs, after) in
        [(13_000, false, 24_020), (13_000, true, 13_120), (6000, false, 6120)]
    {
        let mut scenario = live(stage(&BED, &[]));
        scenario["time"] = json!(time);
        let keys = if stirs { json!(["sneak"]) } else { json!([]) };
        let last = check_end(&scenario, json!([lie_down, {"ticks": 119, "keys": keys}]), &[]);
        assert_eq!((&last["time"], &last["player"]["asleep"]), (&json!(after), &json!(false)));
    }
}

#[test]
fn the_dead_wake_beside_their_bed_unless_it_is_gone() {
    let mut scenario = live(stage(&BED, &[]));
    scenario["player"]["pos"][2] = json!(-5.5);
    for (left, z) in
        [(json!([]), 1.5..3.5), (json!([{"at": BED[1].0, "block": "air"}]), -5.5..-5.4)]
    {
        let steps = json!([
            {"ticks": 30, "keys": ["forward"]},
            {"ticks": 1, "keys": ["use"], "pitch": 30},
            {"ticks": 300, "keys": ["left"], "set": left},
            {"ticks": 5, "actions": [{"do": "respawn"}]},
        ]);
        let last = check_end(&scenario, steps, &[]);
        assert!(z.contains(&last["player"]["pos"][2].as_f64().unwrap()), "{last}");
    }
}

fn with_fills(mut scenario: Value, fills: &[(At, At, &str)]) -> Value {
    let fills =
        fills.iter().map(|(from, to, block)| json!({"from": from, "to": to, "block": block}));
    scenario["blocks"].as_array_mut().unwrap().extend(fills);
    scenario
}

#[test]
fn lava_that_flows_after_the_spilled_things_drives_them_down_the_tunnel() {
    let mine = [
        ([-8, 64, -8], [8, 70, 8], "stone"),
        ([0, 64, -7], [0, 65, 0], "air"),
        ([0, 67, 0], [0, 67, 0], "lava"),
    ];
    let scenario = with_fills(peckish(&[], &[("diamond_pickaxe", 1), ("diamond", 3)]), &mine);
    let steps = json!([{"ticks": 10, "keys": ["attack"], "pitch": -90}, {"ticks": 600}]);
    let last = check_end(&scenario, steps, &[]);
    assert_eq!(last["player"]["death"], "lava");
    assert_eq!(
        (&items(&last)["diamond_pickaxe"], &items(&last)["diamond"]),
        (&json!(1), &json!(3))
    );
    assert!(last["drops"].as_array().unwrap().iter().all(|drop| drop["pos"][1] == 64.0), "{last}");
}

#[test]
fn spilled_things_outlast_the_floor_that_they_lie_on() {
    let mut scenario = peckish(&[([0, 63, 0], "magma_block")], &[("diamond", 3)]);
    scenario["player"]["health"] = json!(1);
    let hole = json!([{"from": [-5, 63, -5], "to": [5, 63, 5], "block": "air"}]);
    let last = check_end(&scenario, json!([{"ticks": 60}, {"ticks": 400, "set": hole}]), &[]);
    assert_eq!((items(&last), &last["drops"][0]["pos"][1]), (json!({"diamond": 3}), &json!(64.0)));
}

#[test]
fn the_dead_wake_inside_their_house_whatever_its_floor() {
    for (floor, height) in [("air", 64.0), ("white_carpet", 64.0625), ("oak_slab", 64.5)] {
        let house = [
            ([-2, 64, -1], [2, 67, 4], "oak_planks"),
            ([-1, 64, 0], [1, 66, 3], "air"),
            ([-1, 64, 0], [1, 64, 3], floor),
            (BED[0].0, BED[0].0, BED[0].1),
            (BED[1].0, BED[1].0, BED[1].1),
        ];
        let mut scenario = with_fills(peckish(&[], &[]), &house);
        (scenario["player"]["pos"][1], scenario["player"]["health"]) = (json!(height), json!(1));
        let steps = json!([
            {"ticks": 1, "keys": ["use"], "pitch": 30},
            {"ticks": 1, "set": [{"at": HEAD, "block": "fire"}]},
            {"ticks": 5, "set": [{"at": HEAD, "block": "air"}], "actions": [{"do": "respawn"}]},
        ]);
        let feet = check_end(&scenario, steps, &[])["player"]["pos"].clone();
        assert!(feet[1] == height && (1.0..4.0).contains(&feet[2].as_f64().unwrap()), "{feet}");
    }
}

#[test]
fn eating_slows_a_player_to_a_fifth() {
    let pace = |keys: Value| {
        let trace = play(&peckish(&[], &[("bread", 1)]), json!([{"ticks": 25, "keys": keys}]), &[]);
        trace[24]["player"]["vel"][2].as_f64().unwrap()
    };
    assert!((pace(json!(["forward", "use"])) / pace(json!(["forward"])) - 0.2).abs() < 1e-4);
}
