//! `scree pregen`. Workers generate and pack columns, and the main thread commits them in batches.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use scree_blocks::Registry;
use scree_storage::{PackedColumn, Store, StoreError};
use scree_world::ColumnPos;
use scree_worldgen::Generator;

use crate::cli::PregenOptions;
use crate::failure::tell;
use crate::stop_signal::StopSignal;
use crate::worlds;

/// The columns that a worker takes at a time, so that threads seldom wake each other.
const RUN: u32 = 64;
/// A batch is committed when it is this large or this old. That bounds memory, and what a kill loses.
const BATCH: usize = 2048;
const BATCH_TIME: Duration = Duration::from_secs(1);
/// How often progress is told where there is no terminal to draw a bar on.
const LOG_PERIOD: Duration = Duration::from_secs(10);

/// The square to be filled, which workers share.
struct Job<'a> {
    store: &'a Store,
    generator: Generator,
    radius: u16,
    /// The index of the first column that no worker has taken.
    next: AtomicU32,
    stop: StopSignal,
    /// Counts the columns that are made or found.
    bar: ProgressBar,
}

type Run = Result<Vec<PackedColumn>, StoreError>;

pub(crate) fn pregen(options: &PregenOptions) -> Result<()> {
    let store = worlds::open_to_extend(options)?;
    let job = Job::new(&store, options.radius, StopSignal::catch()?);
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let made = job.run(options.threads.map_or_else(cores, usize::from));
    let (done, total) = (job.bar.position(), u64::from(job.columns()));
    job.bar.finish_and_clear();
    let made = made?;
    if done < total {
        bail!("stopped with {done} of {total} columns saved; run the same command to carry on");
    }
    let (seed, folder, found) = (store.setup().seed, store.folder().display(), total - made);
    writeln!(
        io::stdout(),
        "columns of seed {seed} in {folder}: {made} new, {found} there already"
    )?;
    Ok(())
}

impl<'a> Job<'a> {
    fn new(store: &'a Store, radius: u16, stop: StopSignal) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} columns, {eta} left");
        let job = Self {
            store,
            generator: Generator::new(
                &Registry::builtin(),
                store.setup().seed,
                store.setup().preset,
            ),
            radius,
            next: AtomicU32::new(0),
            stop,
            bar: ProgressBar::no_length().with_style(style.expect("the template is sound")),
        };
        job.bar.set_length(job.columns().into());
        job
    }

    fn side(&self) -> u32 {
        2 * u32::from(self.radius) + 1
    }

    fn columns(&self) -> u32 {
        self.side().pow(2)
    }

    /// Returns how many columns were made.
    fn run(&self, threads: usize) -> Result<u64> {
        thread::scope(|scope| {
            let (sender, runs) = mpsc::sync_channel(BATCH / RUN as usize);
            for _ in 0..threads {
                let sender = sender.clone();
                let work = move || {
                    std::iter::from_fn(|| self.next_run()).try_for_each(|run| sender.send(run).ok())
                };
                thread::Builder::new().spawn_scoped(scope, work)?;
            }
            drop(sender);
            Ok(self.save(runs)?)
        })
    }

    /// Packs those of the next few columns that are not stored. `None` once there is no more to do.
    fn next_run(&self) -> Option<Run> {
        let first = self.next.fetch_add(RUN, Relaxed);
        (first < self.columns() && !self.stop.has_come()).then(|| {
            let (side, radius) = (self.side(), i32::from(self.radius));
            let mut run = Vec::new();
            for index in first..self.columns().min(first + RUN) {
                let at = ColumnPos { x: (index / side) as i32, z: (index % side) as i32 }
                    .offset(-radius, -radius);
                if !self.store.has_column(at)? {
                    run.push(self.store.pack(at, &self.generator.column(at).into())?);
                }
                self.bar.inc(1);
            }
            Ok(run)
        })
    }

    /// Returning drops `runs`, which stops the workers.
    fn save(&self, runs: Receiver<Run>) -> Result<u64, StoreError> {
        let (mut runs, mut made) = (runs.into_iter().peekable(), 0);
        let mut last_told = Instant::now();
        while runs.peek().is_some() {
            let (mut batch, start) = (Vec::new(), Instant::now());
            while batch.len() < BATCH
                && start.elapsed() < BATCH_TIME
                && let Some(run) = runs.next()
            {
                batch.extend(run?);
            }
            if !batch.is_empty() {
                self.store.add_columns(&batch)?;
                made += batch.len() as u64;
            }
            if !io::stderr().is_terminal() && last_told.elapsed() >= LOG_PERIOD {
                tell(format_args!("{} of {} columns", self.bar.position(), self.columns()));
                last_told = Instant::now();
            }
        }
        Ok(made)
    }
}
