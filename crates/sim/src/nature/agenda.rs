//! Scheduled block ticks: which cell is to do what, and when.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use scree_world::{BlockPos, ColumnPos};

/// What a cell is to do. If its block no longer can by then, nothing happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chore {
    Water,
    Lava,
    Fall,
    Fire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appointment {
    pub at: BlockPos,
    pub chore: Chore,
    /// The tick in which it is to be done. It is past if the chore has had to wait.
    pub due: u64,
}

/// Chores of one tick are done from the bottom up. The order owes nothing to when they were
/// booked, so there is none to save.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key([i32; 3], Chore);

impl Key {
    fn new(BlockPos(at): BlockPos, chore: Chore) -> Self {
        Self([at.y, at.z, at.x], chore)
    }

    fn due_at(self, due: u64) -> Appointment {
        let Self([y, z, x], chore) = self;
        Appointment { at: BlockPos::new(x, y, z), chore, due }
    }
}

#[derive(Clone, Default)]
pub(super) struct Agenda {
    booked: FxHashMap<ColumnPos, BTreeMap<Key, u64>>,
    /// All that are booked, but for those that wait for a column to load.
    queue: BTreeSet<(u64, Key)>,
}

impl Agenda {
    /// A cell has one appointment for each chore, and the earliest stands. Returns whether this
    /// one does.
    pub(super) fn book(&mut self, Appointment { at, chore, due }: Appointment) -> bool {
        let (key, column) = (Key::new(at, chore), self.booked.entry(at.column()).or_default());
        if column.get(&key).is_some_and(|&booked| booked <= due) {
            return false;
        }
        if let Some(later) = column.insert(key, due) {
            self.queue.remove(&(later, key));
        }
        self.queue.insert((due, key))
    }

    /// The most overdue appointment. Unless it is then [struck off](Self::strike_off), it comes up
    /// again when a column beside its own loads.
    pub(super) fn next_due(&mut self, now: u64) -> Option<Appointment> {
        self.queue.first().filter(|&&(due, _)| due <= now)?;
        self.queue.pop_first().map(|(due, key)| key.due_at(due))
    }

    pub(super) fn strike_off(&mut self, Appointment { at, chore, .. }: Appointment) {
        let Some(column) = self.booked.get_mut(&at.column()) else { return };
        column.remove(&Key::new(at, chore));
        if column.is_empty() {
            self.booked.remove(&at.column());
        }
    }

    pub(super) fn len(&self) -> usize {
        self.queue.len()
    }

    pub(super) fn in_column(&self, at: ColumnPos) -> Vec<Appointment> {
        self.booked.get(&at).into_iter().flatten().map(|(key, &due)| key.due_at(due)).collect()
    }

    pub(super) fn unload(&mut self, at: ColumnPos) {
        for (key, due) in self.booked.remove(&at).into_iter().flatten() {
            self.queue.remove(&(due, key));
        }
    }

    pub(super) fn load(&mut self, at: ColumnPos, appointments: &[Appointment]) {
        let waiting = at.square(1).filter_map(|near| self.booked.get(&near)).flatten();
        self.queue.extend(waiting.map(|(&key, &due)| (due, key)));
        // A file may say anything.
        for &own in appointments.iter().filter(|own| own.at.is_in_world() && own.at.column() == at)
        {
            self.book(own);
        }
    }
}
