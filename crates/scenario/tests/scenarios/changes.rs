//! Steps that change the player, or hold them still.

use serde_json::{Value, json};

use crate::stage::{live, play, stage};

fn players(steps: Value) -> Vec<Value> {
    let trace = play(&stage(&[], &[("dirt", 3)]), steps, &[]);
    trace.into_iter().map(|mut line| line["player"].take()).collect()
}

#[test]
fn a_position_is_a_teleport_and_what_is_not_given_stays() {
    let change = json!({"pos": [4.5, 70, 4.5], "health": 7.5});
    let steps =
        json!([{"ticks": 5, "keys": ["forward", "sprint"]}, {"ticks": 1, "player": change}]);
    let last = players(steps).pop().unwrap();
    assert_eq!((&last["pos"], &last["health"]), (&json!([4.5, 70.0, 4.5]), &json!(7.5)));
    assert_eq!((&last["sprinting"], &last["inventory"]), (&json!(false), &json!({"dirt": 3})));
}

#[test]
fn a_frozen_player_hangs_in_the_air_and_then_carries_on() {
    let leap = json!({"ticks": 3, "keys": ["forward", "jump"]});
    let plain = players(json!([leap, leap]));
    let paused = players(json!([leap, {"ticks": 4, "frozen": true, "keys": ["back"]}, leap]));
    assert!(paused[3..7].iter().all(|player| *player == plain[2]));
    assert_eq!(paused[7..], plain[3..]);
}

#[test]
fn a_winded_player_cannot_sprint_until_a_step_says_otherwise() {
    let run = |is_winded| {
        let change =
            json!({"walker": {" Winded": is_winded, "POSE": "Standing", "last_keys": ["Forward"]}});
        json!({"ticks": 5, "keys": ["forward", "sprint"], "player": change})
    };
    let sprints = players(json!([run(true), run(false)])).into_iter();
    assert!(sprints.map(|player| player["sprinting"] == true).eq([[false; 5], [true; 5]].concat()));
}

#[test]
fn whatever_a_walker_is_said_to_remember_it_does_no_harm() {
    let wild = json!({
        "support": [30_000_001, -30_000_001, 0], "water_depth": 0, "lava_depth": 3,
        "fall_distance": 1e9, "last_keys": ["jump", "jump"], "jump_cooldown": 10.0,
    });
    let steps = json!([{"ticks": 20, "keys": ["jump", "left"], "player": {"walker": wild}}]);
    let last = players(steps).pop().unwrap();
    assert!(last["pos"][0].as_f64().unwrap() > 1.0, "{last}");
}

#[test]
fn a_mode_that_an_earlier_step_gave_allows_flight() {
    let aloft = json!({"pos": [0.5, 70, 0.5], "walker": {"flying": true}});
    let steps =
        json!([{"ticks": 1, "player": {"mode": "creative"}}, {"ticks": 9, "player": aloft}]);
    assert_eq!(players(steps).pop().unwrap()["pos"][1], 70.0);
}

#[test]
fn health_does_not_raise_the_dead() {
    let steps = json!([
        {"ticks": 60, "player": {"pos": [0.5, 100, 0.5]}},
        {"ticks": 1, "player": {"health": 20}},
    ]);
    let last = play(&live(stage(&[], &[])), steps, &[]).pop().unwrap()["player"].take();
    assert_eq!((last["health"].as_f64(), last["death"].as_str()), (Some(0.0), Some("fall")));
}
