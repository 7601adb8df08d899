//! `scree bench server`. Its times are not judged here, only that the load is real.

use std::fs;

use serde_json::Value;

use crate::program::{Folder, output_of};

#[test]
fn the_benchmarks_players_walk_and_mine_among_all_their_drops() {
    let folder = Folder::with("");
    fs::create_dir(folder.path("tmp")).unwrap();
    let mut bench = folder.scree("bench server --players 4 --seconds 5 --json");
    let report = output_of(bench.env("TMPDIR", folder.path("tmp")));
    let run = serde_json::from_str::<Value>(&report).unwrap()["runs"][0].take();
    assert!(run["fewest_players"] == 4 && run["fewest_drops_loaded"].as_u64() >= Some(100_000));
    for figure in ["blocks_walked", "blocks_mined", "bytes_down_per_player_second", "p99_tick_ms"] {
        assert!(run[figure].as_f64() > Some(0.0), "{figure}: {run}");
    }
    assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
}
