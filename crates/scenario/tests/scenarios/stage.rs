//! Runs scenarios, and reads their traces back as JSON.

use scree_blocks::Registry;
use scree_scenario::{Run, Scenario, write_trace_line};
use scree_world::BlockPos;
use serde_json::{Value, json};

pub(crate) type At = [i32; 3];

/// Level with the eye of the player on a [`stage`], two cells in front.
pub(crate) const AHEAD: At = [0, 65, 2];

/// A scenario with no steps: `blocks` on a floor at y = 63, and a player at rest who faces south.
pub(crate) fn stage(blocks: &[(At, &str)], inventory: &[(&str, u8)]) -> Value {
    let floor = json!({"from": [-8, 63, -8], "to": [8, 63, 8], "block": "bedrock"});
    let blocks = blocks.iter().map(|(at, block)| json!({"at": at, "block": block}));
    let inventory = inventory.iter().map(|(item, count)| json!({"item": item, "count": count}));
    json!({
        "blocks": std::iter::once(floor).chain(blocks).collect::<Value>(),
        "player": {
            "pos": [0.5, 64, 0.5], "vel": [0, -0.0784, 0], "on_ground": true,
            "inventory": inventory.collect::<Value>(),
        },
    })
}

/// The trace of a scenario file, with the states of `cells`.
pub(crate) fn trace_of(file: &[u8], cells: &[At]) -> Vec<Value> {
    let mut run = Run::new(Scenario::parse("a.json", file).unwrap_or_else(|e| panic!("{e}")));
    let cells: Vec<_> = cells.iter().map(|&[x, y, z]| BlockPos::new(x, y, z)).collect();
    let mut lines = Vec::new();
    while run.advance() {
        let mut line = Vec::new();
        write_trace_line(&mut line, &run.sim, &cells).unwrap();
        lines.push(serde_json::from_slice(&line).unwrap());
    }
    lines
}

pub(crate) fn play(scenario: &Value, steps: Value, cells: &[At]) -> Vec<Value> {
    let mut scenario = scenario.clone();
    scenario["steps"] = steps;
    trace_of(scenario.to_string().as_bytes(), cells)
}

/// Runs `steps`, checks that the cells end as `expected`, and returns the last line of the trace.
#[track_caller]
pub(crate) fn check_end(scenario: &Value, steps: Value, expected: &[(At, &str)]) -> Value {
    let registry = Registry::builtin();
    let cells: Vec<At> = expected.iter().map(|&(at, _)| at).collect();
    let last = play(scenario, steps, &cells).pop().unwrap();
    for (index, (at, state)) in expected.iter().enumerate() {
        let in_full = registry.state(registry.known_state(state)).to_string();
        assert_eq!(last["at"][index], in_full, "at {at:?}");
    }
    last
}

/// The count of each item in a line of a trace, whether it is carried or lies about.
pub(crate) fn items(line: &Value) -> Value {
    let mut totals = line["player"]["inventory"].clone();
    for drop in line["drops"].as_array().unwrap() {
        let total = &mut totals[drop["item"].as_str().unwrap()];
        *total = json!(total.as_u64().unwrap_or(0) + drop["count"].as_u64().unwrap());
    }
    totals
}

pub(crate) fn live(mut scenario: Value) -> Value {
    scenario["live"] = json!(true);
    scenario
}
