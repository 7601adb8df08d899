//! `scree bench`. `docs/benchmarks.md` describes each case.

mod drops;
mod endurance;
mod frames;
mod mesh;
mod nature;
mod rig;
mod screen;
mod server;
mod terrain;
mod walker;

use std::io::{self, Write};

use anyhow::{Context, Result};
use cpu_time::ProcessTime;
use serde_json::Value;

pub(crate) use self::server::bench_server;
use crate::cli::{BenchOptions, BenchSubject};

/// A benchmark's results, in both forms.
struct Report {
    json: Value,
    table: String,
}

pub(crate) fn bench(options: &BenchOptions) -> Result<()> {
    let report = match options.subject {
        BenchSubject::Drops => drops::measure(),
        BenchSubject::Walker => walker::measure(),
        BenchSubject::Terrain => terrain::measure(),
        BenchSubject::Mesh => mesh::measure(),
        BenchSubject::Nature => nature::measure(),
        BenchSubject::Frames => frames::standing(options.distance)?,
        BenchSubject::Flight => frames::flying(options.distance, options.blocks)?,
        BenchSubject::Server => server::measure(options.players, options.seconds)?,
        BenchSubject::Endurance => endurance::measure(options.seed, options.minutes)?,
    };
    let text = if options.json { report.json.to_string() } else { report.table };
    writeln!(io::stdout(), "{text}").context("cannot write the results")
}

/// The CPU time that `work` takes, in nanoseconds.
fn cpu_nanos(work: impl FnOnce()) -> f64 {
    let start = ProcessTime::now();
    work();
    start.elapsed().as_nanos() as f64
}

/// The least of several runs, since a busy machine only ever adds time.
fn best_of(runs: u32, mut run: impl FnMut() -> f64) -> f64 {
    (0..runs).map(|_| run()).fold(f64::INFINITY, f64::min)
}

/// The memory in use, where the system tells.
fn resident_bytes() -> Option<f64> {
    memory_stats::memory_stats().map(|usage| usage.physical_mem as f64)
}
