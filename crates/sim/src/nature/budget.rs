//! Work, counted in operations and never by a clock, so that an overloaded world is slow in the
//! same way on every machine.

/// What each kind of operation counts for. Looking at one cell is 1.
pub(super) mod cost {
    /// Most of this is the clients', who relight and mesh every block that changes.
    pub(in crate::nature) const WRITE: u64 = 256;
    pub(in crate::nature) const CHORE: u64 = 48;
    pub(in crate::nature) const RANDOM_TICK: u64 = 16;
    /// The rays of one explosion.
    pub(in crate::nature) const BLAST: u64 = 24_000;
    /// Finding whether an explosion reaches a body or a drop.
    pub(in crate::nature) const SIGHT_LINE: u64 = 24;
}

/// What chores, random ticks and explosions may each do in one tick. They do not share, so that a
/// flood holds up no TNT.
const ALLOWANCE: u64 = 160_000;

/// All the work so far. Only differences mean anything.
#[derive(Clone, Copy, Default)]
pub(super) struct Work(u64);

/// The count at which to stop. Whatever is begun before then is finished.
#[derive(Clone, Copy)]
pub(super) struct Budget(u64);

impl Work {
    pub(super) fn add(&mut self, cost: u64) {
        self.0 += cost;
    }

    pub(super) fn budget(self) -> Budget {
        Budget(self.0 + ALLOWANCE)
    }

    pub(super) fn is_within(self, budget: Budget) -> bool {
        self.0 < budget.0
    }
}
