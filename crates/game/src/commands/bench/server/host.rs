//! The server's process, and what it measures of itself.

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use cpu_time::ProcessTime;
use crossbeam_channel::{Receiver, unbounded};
use scree_net::{Door, Identity, Listener};
use scree_protocol::DropCounts;
use scree_server::{Beat, DedicatedServer, Serving};
use scree_sim::Sim;
use scree_storage::Store;
use serde::{Deserialize, Serialize};

use super::VIEW_DISTANCE;
use crate::cli::BenchServerOptions;
use crate::commands::bench::resident_bytes;

/// Asking for it takes a while, so it is not done in every tick.
const TICKS_A_MEMORY_READING: usize = 20;

#[derive(Serialize, Deserialize)]
pub(super) struct HostFigures {
    pub ticks_per_second: f64,
    pub mean_tick_ms: f64,
    pub median_tick_ms: f64,
    pub p99_tick_ms: f64,
    pub worst_tick_ms: f64,
    /// Before the measured time, as all the players arrive at once.
    pub worst_joining_tick_ms: f64,
    /// How long after it was due a tick began, which shows any work that is done between ticks.
    pub p99_late_ms: f64,
    /// Of all its threads, where 1 is one core kept busy.
    pub server_cores: f64,
    /// With nobody on the server.
    pub idle_memory_bytes: Option<f64>,
    pub peak_memory_bytes: Option<f64>,
    pub memory_bytes_per_player: Option<f64>,
    pub bytes_down_per_player_second: f64,
    pub bytes_up_per_player_second: f64,
    pub fewest_players: usize,
    pub fewest_drops_loaded: usize,
    pub mean_drops_awake: f64,
}

/// What is noted of each tick.
struct Sample {
    beat: Beat,
    drops: DropCounts,
    end: Instant,
}

/// Prints its address, waits for a line, measures, prints its figures and waits for input to end.
pub(crate) fn bench_server(options: &BenchServerOptions) -> Result<()> {
    let listener = Listener::open(Door {
        address: (Ipv4Addr::LOCALHOST, 0).into(),
        identity: Identity::fresh(),
        password: None,
        most_players: options.players.into(),
    })?;
    let (address, (sender, samples)) = (listener.address(), unbounded());
    let watcher = move |sim: &Sim, beat| {
        let _ =
            sender.send(Sample { beat, drops: sim.level.items().counts(), end: Instant::now() });
    };
    let serving = Serving { watcher: Some(Box::new(watcher)), ..Serving::new(VIEW_DISTANCE) };
    let server = DedicatedServer::start(Store::open(&options.folder)?, listener, serving)?;
    samples.recv().context("the server stopped")?;
    let idle_memory = resident_bytes();
    writeln!(io::stdout(), "{address}")?;

    let mut cues = io::stdin().lines();
    if cues.next().is_some() {
        let figures = measure(&samples, options, idle_memory)?;
        writeln!(io::stdout(), "{}", serde_json::to_string(&figures)?)?;
        cues.next();
    }
    Ok(server.stop()?)
}

fn measure(
    samples: &Receiver<Sample>,
    options: &BenchServerOptions,
    idle_memory: Option<f64>,
) -> Result<HostFigures> {
    let worst_joining_tick = samples.try_iter().map(|tick| tick.beat.duration).max();
    let next = || samples.recv().context("the server stopped");
    let (before, cpu) = (next()?, ProcessTime::now());
    let end = before.end + Duration::from_secs(options.seconds.into());
    let (mut ticks, mut peak_memory) = (vec![next()?], resident_bytes());
    while ticks[ticks.len() - 1].end < end {
        ticks.push(next()?);
        if ticks.len().is_multiple_of(TICKS_A_MEMORY_READING) {
            peak_memory = peak_memory.zip(resident_bytes()).map(|(peak, now)| peak.max(now));
        }
    }

    let (last, count, players) = (&ticks[ticks.len() - 1], ticks.len(), f64::from(options.players));
    let seconds = (last.end - before.end).as_secs_f64();
    let (traffic, traffic_before) = (last.beat.traffic, before.beat.traffic);
    let rate = |bytes: u64, earlier| bytes.saturating_sub(earlier) as f64 / players / seconds;
    let lengths = Vec::from_iter(ticks.iter().map(|tick| tick.beat.duration));
    let delays = Vec::from_iter(ticks.iter().map(|tick| tick.beat.late));
    let least = |of: fn(&Sample) -> usize| ticks.iter().map(of).min().unwrap_or(0);
    Ok(HostFigures {
        ticks_per_second: count as f64 / seconds,
        mean_tick_ms: millis(lengths.iter().sum()) / count as f64,
        median_tick_ms: millis(percentile(&lengths, 50)),
        p99_tick_ms: millis(percentile(&lengths, 99)),
        worst_tick_ms: millis(percentile(&lengths, 100)),
        worst_joining_tick_ms: millis(worst_joining_tick.unwrap_or_default()),
        p99_late_ms: millis(percentile(&delays, 99)),
        server_cores: cpu.elapsed().as_secs_f64() / seconds,
        idle_memory_bytes: idle_memory,
        peak_memory_bytes: peak_memory,
        memory_bytes_per_player: (peak_memory.zip(idle_memory))
            .map(|(peak, idle)| (peak - idle) / players),
        bytes_down_per_player_second: rate(traffic.sent, traffic_before.sent),
        bytes_up_per_player_second: rate(traffic.received, traffic_before.received),
        fewest_players: least(|tick| tick.beat.players),
        fewest_drops_loaded: least(|tick| tick.drops.awake + tick.drops.asleep),
        mean_drops_awake: ticks.iter().map(|it| it.drops.awake as f64).sum::<f64>() / count as f64,
    })
}

/// The least of `times` that this many in a hundred do not exceed.
fn percentile(times: &[Duration], percent: usize) -> Duration {
    *times.to_vec().select_nth_unstable((times.len() * percent).div_ceil(100) - 1).1
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
