//! Playing a scenario, both ways.

use scree_client::TICK;
use scree_practice::Playback;
use scree_scenario::write_trace_line;
use scree_world::{BlockPos, Region};
use serde_json::json;

use crate::{playback_of, seek};

/// A flood, falling sand and a drop, with a player in them.
fn restless() -> serde_json::Value {
    json!({
        "live": true,
        "blocks": [{"from": [-8, 63, -8], "to": [8, 63, 8], "block": "stone"}],
        "player": {"pos": [0.5, 64, 0.5]},
        "drops": [{"item": "dirt", "pos": [4.5, 70, 4.5]}],
        "steps": [
            {"ticks": 300, "keys": ["jump"], "set": [{"at": [2, 64, 2], "block": "water"}]},
            {"ticks": 400, "set": [{"from": [2, 66, 2], "to": [2, 70, 2], "block": "sand"}]},
        ],
    })
}

/// The trace's line, and the blocks that are shown.
fn state(playback: &Playback) -> (String, Vec<Option<scree_blocks::StateId>>) {
    let mut line = Vec::new();
    write_trace_line(&mut line, playback.reel().sim(), &[]).unwrap();
    let cells = Region::of_cell(BlockPos::new(2, 66, 2)).grown(4).cells();
    (String::from_utf8(line).unwrap(), cells.map(|at| playback.world().get(at)).collect())
}

#[test]
fn a_tick_is_the_same_by_whatever_way_it_is_reached() {
    let mut playback = playback_of(&restless());
    let in_order = Vec::from_iter((0..=700).map(|tick| {
        seek(&mut playback, tick);
        state(&playback)
    }));
    assert_ne!(in_order[0].1, in_order[700].1);
    let mut random = fastrand::Rng::with_seed(1);
    for tick in (0..40).map(|_| random.u64(..=700)).chain([320, 319, 1, 0]) {
        seek(&mut playback, tick);
        assert_eq!(state(&playback), in_order[tick as usize], "tick {tick}");
    }
}

#[test]
fn it_pauses_steps_slows_down_and_stops_at_the_end() {
    let mut playback = playback_of(&restless());
    let mut after = |ticks, press: fn(&mut scree_practice::Transport)| {
        press(&mut playback.transport);
        (0..ticks).for_each(|_| _ = playback.advance(TICK, || true));
        (playback.reel().tick(), playback.progress(), playback.transport.is_playing())
    };
    assert_eq!(after(10, |_| {}), (10, 1.0, true));
    assert_eq!(after(5, |transport| transport.shift(-2)), (12, 0.25, true));
    assert_eq!(after(5, |transport| transport.play_or_pause()), (12, 1.0, false));
    assert_eq!(after(5, |transport| transport.step(-1)), (11, 1.0, false));
    assert_eq!(after(5, |transport| transport.step(688)), (699, 1.0, false));
    assert_eq!(after(9, |transport| transport.play_or_pause()), (700, 1.0, false));
    assert_eq!(after(5, |transport| transport.play_or_pause()), (1, 1.0, true));
}

#[test]
fn the_path_is_known_from_the_start_and_a_scene_may_have_no_player() {
    assert_eq!(playback_of(&restless()).path().len(), 701);
    let mut playback = playback_of(&json!({"drops": restless()["drops"], "steps": [{"ticks": 9}]}));
    seek(&mut playback, 9);
    let height = |progress| playback.reel().drops(progress).next().unwrap().position.y;
    assert!(height(0.0) > height(1.0) && playback.path().is_empty());
    assert!(!playback_of(&json!({})).transport.is_playing());
}

#[test]
fn a_long_way_is_gone_a_frame_at_a_time() {
    let mut playback = playback_of(&json!({"steps": [{"ticks": 100_000_000}]}));
    playback.transport.seek(u64::MAX);
    playback.advance(TICK, || false);
    assert_eq!((playback.reel().tick(), playback.is_seeking()), (1, true));
}
