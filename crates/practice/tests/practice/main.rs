//! Practice, from jumps on paper to a real client and server.

mod checkpoints;
mod course;
mod jumps;
mod playback;
mod replays;
mod table;

use scree_practice::Playback;
use scree_scenario::Scenario;

fn playback_of(scenario: &serde_json::Value) -> Playback {
    let text = scenario.to_string();
    let scenario = Scenario::parse("a.json", text.as_bytes()).unwrap_or_else(|it| panic!("{it}"));
    Playback::new(scenario, || true)
}

/// Brings `playback` to the end of `tick`.
fn seek(playback: &mut Playback, tick: u64) {
    playback.transport.seek(tick);
    playback.advance(Default::default(), || true);
}
