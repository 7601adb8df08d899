//! How fast a guest may act. What comes sooner waits, in order, and so fills only their own queue.

use scree_protocol::{Command, Hindrance, LONGEST_LEAD};

use crate::bucket::Bucket;

/// After a delay, a client catches up by at most this many of its ticks in one of the server's.
const MOST_STEPS_A_TICK: u8 = 4;
/// In ticks.
const LONGEST_SILENCE: u32 = 30 * 20;

pub(crate) struct Pacing {
    steps: Bucket,
    /// For every other command.
    deeds: Bucket,
    lines: Bucket,
    /// For what loads much land at once: a new view distance, or a far checkpoint.
    leaps: Bucket,
    steps_in_this_tick: u8,
    /// The command that is first in line.
    waiting: Option<Command>,
    silent_ticks: u32,
}

impl Default for Pacing {
    fn default() -> Self {
        Self {
            // One in a hundred to spare, for a clock that runs fast.
            steps: Bucket::full(1.01, 1.5 * LONGEST_LEAD as f32),
            deeds: Bucket::full(2.0, 64.0),
            lines: Bucket::full(0.05, 8.0),
            leaps: Bucket::full(0.02, 4.0),
            steps_in_this_tick: 0,
            waiting: None,
            silent_ticks: 0,
        }
    }
}

impl Pacing {
    pub(crate) fn begin_tick(&mut self) {
        for bucket in [&mut self.steps, &mut self.deeds, &mut self.lines, &mut self.leaps] {
            bucket.fill();
        }
        (self.steps_in_this_tick, self.silent_ticks) = (0, self.silent_ticks.saturating_add(1));
    }

    pub(super) fn next(&mut self, fetch: impl FnOnce() -> Option<Command>) -> Option<Command> {
        self.waiting = self.waiting.take().or_else(fetch);
        let is_step = matches!(self.waiting.as_ref()?, Command::Tick { .. });
        let is_due = if is_step {
            self.steps_in_this_tick < MOST_STEPS_A_TICK && self.steps.draw()
        } else {
            self.deeds.draw()
        };
        if is_due && is_step {
            (self.steps_in_this_tick, self.silent_ticks) = (self.steps_in_this_tick + 1, 0);
        }
        self.waiting.take_if(|_| is_due)
    }

    pub(crate) fn may_speak(&mut self) -> bool {
        self.lines.draw()
    }

    pub(crate) fn may_leap(&mut self) -> bool {
        self.leaps.draw()
    }

    /// Only ticks count as a sign of life, since a player who sends none cannot be harmed.
    pub(crate) fn has_fallen_silent(&self) -> bool {
        self.silent_ticks > LONGEST_SILENCE
    }
}

/// Lets a client's hindrances lag the server's, as they must. One that starts late also ends late,
/// so an honest client owes little, and for no longer than the hindrance lasts.
#[derive(Default)]
pub(super) struct Leeway {
    winded: Debt,
    occupied: Debt,
}

impl Leeway {
    /// The hindrance to run a tick with.
    pub(super) fn allow(&mut self, real: Hindrance, claimed: Hindrance) -> Hindrance {
        Hindrance {
            winded: self.winded.allow(real.winded, claimed.winded),
            occupied: self.occupied.allow(real.occupied, claimed.occupied),
        }
    }
}

/// The ticks of hindrance that a client has gone without.
#[derive(Default)]
struct Debt(f32);

impl Debt {
    const MOST: f32 = 1.5 * LONGEST_LEAD as f32;
    /// In each tick with no hindrance, since jitter leaves the two lags unequal.
    const FORGIVEN: f32 = 0.1;

    fn allow(&mut self, real: bool, claimed: bool) -> bool {
        match (real, claimed) {
            (true, false) if self.0 >= Self::MOST => return true,
            (true, false) => self.0 += 1.0,
            (true, true) => {}
            (false, true) => self.0 = (self.0 - 1.0).max(0.0),
            (false, false) => self.0 = (self.0 - Self::FORGIVEN).max(0.0),
        }
        claimed
    }
}

#[cfg(test)]
mod tests {
    use scree_protocol::{Controls, Request};

    use super::*;

    /// How many of an endless run of `command` pass in each tick.
    fn flood(command: &Command, ticks: usize) -> Vec<usize> {
        let mut pacing = Pacing::default();
        let tick = |_| {
            pacing.begin_tick();
            std::iter::from_fn(|| pacing.next(|| Some(command.clone()))).count()
        };
        (0..ticks).map(tick).collect()
    }

    #[test]
    fn a_flood_of_ticks_gains_three_seconds_once_and_then_one_in_a_hundred() {
        let (controls, hindrance) = (Controls::default(), Hindrance::default());
        let passed = flood(&Command::Tick { sequence: 1, controls, hindrance }, 1000);
        assert_eq!((passed[0], passed.iter().sum::<usize>()), (4, 1068));
    }

    #[test]
    fn a_flood_of_requests_is_held_to_two_a_tick() {
        assert_eq!(flood(&Command::Request(Request::CloseMenu), 4), [64, 2, 2, 2]);
    }

    #[test]
    fn a_client_that_lags_is_always_believed_and_one_that_lies_is_not_for_long() {
        let is_eating = |tick: usize| tick % 50 < 32;
        let mut honest = Debt::default();
        for tick in 0..10_000 {
            let lag = LONGEST_LEAD - tick / 70 % 4;
            let claimed = tick.checked_sub(lag).is_some_and(is_eating);
            assert_eq!(honest.allow(is_eating(tick), claimed), claimed);
        }
        let mut liar = Debt::default();
        assert_eq!((0..10_000).filter(|_| !liar.allow(true, false)).count(), 60);
    }
}
