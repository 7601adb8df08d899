//! Worker threads that read columns from the disk, or generate them, and light them.

use std::cell::OnceCell;
use std::sync::Arc;
use std::thread::{self, Scope};

use crossbeam_channel::{Receiver, Sender, unbounded};
use rustc_hash::FxHashSet;
use scree_blocks::Registry;
use scree_sim::ColumnRecord;
use scree_storage::Stored;
use scree_world::ColumnPos;
use scree_worldgen::{Generator, Spawn};

use crate::SavedWorld;

/// Few enough that the nearest columns never wait long behind ones that were asked for earlier.
const JOBS_PER_WORKER: usize = 8;

pub(crate) struct Arrival {
    pub at: ColumnPos,
    /// An error says why the disk could not be read. Nothing may take that column's place.
    pub result: Result<(ColumnRecord, Origin), String>,
}

pub(crate) enum Origin {
    Saved,
    Generated,
    /// Generated, since what was saved is damaged in this way.
    Replacing(String),
}

pub(crate) struct Loader {
    generator: Arc<Generator>,
    spawn: OnceCell<Spawn>,
    jobs: Sender<ColumnPos>,
    pub finished: Receiver<Arrival>,
    underway: FxHashSet<ColumnPos>,
    most_underway: usize,
}

impl Loader {
    /// The workers end when the loader is dropped.
    pub(crate) fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        disk: &'scope dyn SavedWorld,
        generator: Arc<Generator>,
        lights_land: bool,
    ) -> Self {
        let workers = thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).max(1));
        let (jobs, queue) = unbounded();
        let (results, finished) = unbounded();
        for _ in 0..workers {
            let (queue, results, generator) = (queue.clone(), results.clone(), generator.clone());
            let work = move || {
                let load = |at| Arrival { at, result: load(at, disk, &generator, lights_land) };
                queue.iter().all(|at| results.send(load(at)).is_ok())
            };
            let worker = thread::Builder::new().name("loader".to_owned());
            worker.spawn_scoped(scope, work).expect("the system has room for a thread");
        }
        let (underway, most_underway) = (FxHashSet::default(), workers * JOBS_PER_WORKER);
        Self { generator, spawn: OnceCell::new(), jobs, finished, underway, most_underway }
    }

    /// The generator's. Finding it is a search, which is made once.
    pub(crate) fn spawn(&self) -> Spawn {
        *self.spawn.get_or_init(|| self.generator.spawn())
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.underway.len() >= self.most_underway
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.underway.is_empty()
    }

    /// The column arrives later, on `finished`.
    pub(crate) fn fetch(&mut self, at: ColumnPos) {
        if self.underway.insert(at) {
            self.jobs.send(at).expect("the workers outlive the loader");
        }
    }

    pub(crate) fn note_arrival(&mut self, at: ColumnPos) {
        self.underway.remove(&at);
    }
}

fn load(
    at: ColumnPos,
    disk: &dyn SavedWorld,
    generator: &Generator,
    lights_land: bool,
) -> Result<(ColumnRecord, Origin), String> {
    let (mut record, origin) = match disk.column(at)? {
        Stored::Found(record) => (record, Origin::Saved),
        Stored::Missing => (generator.column(at).into(), Origin::Generated),
        Stored::Damaged(why) => (generator.column(at).into(), Origin::Replacing(why)),
    };
    if lights_land {
        record.blocks.ensure_lit(&Registry::builtin());
    }
    Ok((record, origin))
}
