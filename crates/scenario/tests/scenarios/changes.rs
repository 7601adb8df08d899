//! Steps that change the player, or hold them still.

use serde_json::{Value, json};

use crate::stage::{play, stage};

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
            json!({"walker": {" Winded": is_winded, "POSE": "Standing", "last_keys": 1.0}});
        json!({"ticks": 5, "keys": ["forward", "sprint"], "player": change})
    };
    let sprints = players(json!([run(true), run(false)])).into_iter();
    assert!(sprints.map(|player| player["sprinting"] == true).eq([[false; 5], [true; 5]].concat()));
}

#[test]
fn whatever_a_walker_is_said_to_remember_it_does_no_harm() {
    let wild = json!({
        "support": [i32::MAX, i32::MIN, i32::MIN], "water_depth": -1e308, "lava_depth": 1e308,
        "fall_distance": 1e308, "last_keys": 255, "jump_cooldown": 255, "flying": true,
    });
    let steps = json!([{"ticks": 20, "keys": ["jump", "left"], "player": {"walker": wild}}]);
    let last = players(steps).pop().unwrap();
    assert!(last["pos"][0].as_f64().unwrap() > 1.0 && last["flying"] == false, "{last}");
}
