//! Writes snapshots on a thread of its own, and holds on to columns until they are on the disk.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};
use rustc_hash::FxHashMap;
use scree_sim::{ColumnRecord, Snapshot};
use scree_world::ColumnPos;

use crate::SavedWorld;

/// With this many columns waiting, a save starts early, so that fast travel takes little memory.
const MOST_WAITING: usize = 512;

pub(crate) type Outcome = Result<(), String>;

/// Someone who waits for a save, and may want a copy of it.
struct Errand {
    copy: Option<PathBuf>,
    reply: Sender<Outcome>,
}

/// One save is under way at a time, and each holds all that came before it. So the disk always has
/// the world as it was at one moment.
pub(crate) struct Saver {
    jobs: Sender<(Arc<Snapshot>, Vec<Errand>)>,
    /// For the next save.
    errands: Vec<Errand>,
    pub finished: Receiver<Outcome>,
    /// Newer than the disk, and than what is being written.
    waiting: FxHashMap<ColumnPos, ColumnRecord>,
    /// Its columns are in order.
    writing: Option<Arc<Snapshot>>,
    /// Whether anything has changed that is not on its way to the disk.
    is_behind: bool,
    period: Duration,
    next_autosave: Instant,
    /// Why the last save failed, if it did.
    fault: Option<String>,
}

impl Saver {
    pub(crate) fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        disk: &'scope dyn SavedWorld,
        period: Duration,
    ) -> Self {
        let (jobs, queue) = unbounded::<(Arc<Snapshot>, Vec<Errand>)>();
        let (results, finished) = unbounded();
        let work = move || {
            for (snapshot, errands) in queue {
                let outcome = disk.commit(&snapshot);
                let _ = results.send(outcome.clone());
                for Errand { copy, reply } in errands {
                    let copied = |()| copy.map_or(Ok(()), |folder| disk.back_up(&folder));
                    let _ = reply.send(outcome.clone().and_then(copied));
                }
            }
        };
        let writer = thread::Builder::new().name("saver".to_owned());
        writer.spawn_scoped(scope, work).expect("the system has room for a thread");
        Self {
            jobs,
            errands: Vec::new(),
            finished,
            waiting: FxHashMap::default(),
            writing: None,
            is_behind: false,
            period,
            next_autosave: Instant::now() + period,
            fault: None,
        }
    }

    pub(crate) fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    pub(crate) fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub(crate) fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub(crate) fn note_change(&mut self) {
        self.is_behind = true;
    }

    /// When the next save should begin. `None` while one is under way, or none is needed.
    pub(crate) fn due(&self) -> Option<Instant> {
        (self.is_behind && !self.is_writing()).then_some(self.next_autosave)
    }

    pub(crate) fn hurry(&mut self) {
        self.next_autosave = Instant::now();
    }

    /// Asks for a save now, and for a `copy` of it in that folder. The outcome comes later.
    pub(crate) fn order(&mut self, copy: Option<PathBuf>) -> Receiver<Outcome> {
        let (reply, outcome) = bounded(1);
        self.errands.push(Errand { copy, reply });
        self.note_change();
        self.hurry();
        outcome
    }

    /// Keeps a column for the next save.
    pub(crate) fn hold(&mut self, at: ColumnPos, record: ColumnRecord) {
        self.waiting.insert(at, record);
        self.note_change();
        if self.waiting.len() >= MOST_WAITING && self.fault.is_none() {
            self.hurry();
        }
    }

    /// The column, if the disk's may be out of date.
    pub(crate) fn held(&self, at: ColumnPos) -> Option<&ColumnRecord> {
        self.waiting.get(&at).or_else(|| {
            let columns = &self.writing.as_ref()?.columns;
            Some(&columns[columns.binary_search_by_key(&at, |&(at, _)| at).ok()?].1)
        })
    }

    /// Its outcome arrives on `finished`, and must be given to [`end`](Self::end).
    pub(crate) fn begin(&mut self, Snapshot { sim, columns }: Snapshot) {
        assert!(!self.is_writing(), "saves must not overlap");
        self.waiting.extend(columns);
        let mut columns: Vec<_> = self.waiting.drain().collect();
        columns.sort_unstable_by_key(|&(at, _)| at);
        let job = Arc::new(Snapshot { sim, columns });
        self.writing = Some(Arc::clone(&job));
        (self.is_behind, self.next_autosave) = (false, Instant::now() + self.period);
        let errands = std::mem::take(&mut self.errands);
        self.jobs.send((job, errands)).expect("the writer outlives the saver");
    }

    pub(crate) fn end(&mut self, outcome: Outcome) {
        self.fault = outcome.err();
        if let Some(failed) = self.writing.take().filter(|_| self.fault.is_some()) {
            for (at, record) in Arc::unwrap_or_clone(failed).columns {
                self.waiting.entry(at).or_insert(record);
            }
            self.note_change();
        }
    }
}
