//! Gives out at one a tick what a network brings in fits and starts.
//!
//! Each time that it runs dry, all that follows is shown a tick later. So the delay grows to what
//! the line needs, and no further. Delay that goes unused for a while is then given back.

use std::collections::VecDeque;

/// All are in ticks. A longer backlog than this is a stall, and is caught up with at once.
const LONGEST_DELAY: usize = 10;
/// A client that is not ticking keeps no more than this.
const LONGEST_BACKLOG: usize = 40;
/// For how long delay must go unused before it is given back, and how much is kept even so.
const WATCH: u32 = 120;
const MARGIN: usize = 1;
/// It is given back one tick in so many, which is too gently to see.
const SHEDDING_GAP: u32 = 8;

pub(crate) struct JitterBuffer<T> {
    waiting: VecDeque<T>,
    /// How long this watch has lasted, and the fewest that have been left waiting in it.
    watched: u32,
    least_spare: Option<usize>,
    /// The delay that is still to be given back.
    surplus: usize,
}

impl<T> Default for JitterBuffer<T> {
    fn default() -> Self {
        Self { waiting: VecDeque::new(), watched: 0, least_spare: None, surplus: 0 }
    }
}

impl<T> JitterBuffer<T> {
    /// Returns the oldest, if there is no longer room for it.
    pub(crate) fn push(&mut self, newest: T) -> Option<T> {
        self.waiting.push_back(newest);
        if self.waiting.len() > LONGEST_BACKLOG { self.waiting.pop_front() } else { None }
    }

    /// Call once a tick.
    pub(crate) fn take_due(&mut self) -> Vec<T> {
        let spare = self.waiting.len().saturating_sub(1);
        let extra = spare.saturating_sub(LONGEST_DELAY).div_ceil(2) + self.shed(spare);
        let due: Vec<_> = self.waiting.drain(..self.waiting.len().min(1 + extra)).collect();
        self.watch();
        due
    }

    fn shed(&mut self, spare: usize) -> usize {
        self.surplus = self.surplus.min(spare.saturating_sub(MARGIN));
        let shed = usize::from(self.surplus > 0 && self.watched.is_multiple_of(SHEDDING_GAP));
        self.surplus -= shed;
        shed
    }

    fn watch(&mut self) {
        let spare = self.waiting.len();
        let least = self.least_spare.map_or(spare, |least| least.min(spare));
        self.watched = (self.watched + 1) % WATCH;
        self.least_spare = (self.watched > 0).then_some(least);
        if self.watched == 0 {
            self.surplus = least.saturating_sub(MARGIN);
        }
    }
}
