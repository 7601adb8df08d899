//! The figures as a table, with a column for each run.

use super::Run;

/// A label, the decimal places to show, and the figure, if the system tells it.
type Row = (&'static str, usize, fn(&Run) -> Option<f64>);

const ROWS: [Row; 23] = [
    ("players", 0, |run| Some(run.players as f64)),
    ("ticks a second", 2, |run| Some(run.host.ticks_per_second)),
    ("mean tick, ms", 2, |run| Some(run.host.mean_tick_ms)),
    ("median tick, ms", 2, |run| Some(run.host.median_tick_ms)),
    ("99th-percentile tick, ms", 2, |run| Some(run.host.p99_tick_ms)),
    ("worst tick, ms", 2, |run| Some(run.host.worst_tick_ms)),
    ("worst tick as all join, ms", 2, |run| Some(run.host.worst_joining_tick_ms)),
    ("99th-percentile late start, ms", 2, |run| Some(run.host.p99_late_ms)),
    ("server's CPU, cores", 2, |run| Some(run.host.server_cores)),
    ("players' CPU, cores", 2, |run| Some(run.crowd.players_cores)),
    ("memory with nobody on, MB", 1, |run| Some(run.host.idle_memory_bytes? / 1e6)),
    ("peak memory, MB", 1, |run| Some(run.host.peak_memory_bytes? / 1e6)),
    ("memory a player, MB", 2, |run| Some(run.host.memory_bytes_per_player? / 1e6)),
    ("bytes a second to a player", 0, |run| Some(run.host.bytes_down_per_player_second)),
    ("bytes a second from a player", 0, |run| Some(run.host.bytes_up_per_player_second)),
    ("fewest players on", 0, |run| Some(run.host.fewest_players as f64)),
    ("fewest drops loaded", 0, |run| Some(run.host.fewest_drops_loaded as f64)),
    ("mean drops awake", 0, |run| Some(run.host.mean_drops_awake)),
    ("steps a second by a player", 2, |run| Some(run.crowd.steps_per_player_second)),
    ("blocks walked", 0, |run| Some(run.crowd.blocks_walked)),
    ("blocks mined", 0, |run| Some(run.crowd.blocks_mined as f64)),
    ("columns sent", 0, |run| Some(run.crowd.columns_sent as f64)),
    ("corrections", 0, |run| Some(run.crowd.corrections as f64)),
];

pub(super) fn of(runs: &[Run]) -> String {
    let line = |(label, places, figure): Row| {
        let cell = |run| match figure(run) {
            Some(figure) => format!("{figure:>12.places$}"),
            None => format!("{:>12}", "unknown"),
        };
        format!("{label:<30}{}", String::from_iter(runs.iter().map(cell)))
    };
    ROWS.map(line).join("\n")
}
