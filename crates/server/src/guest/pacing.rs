//! How fast a guest may act. What comes sooner waits, in order, and so fills only their own queue.

use scree_protocol::{Command, LONGEST_LEAD};

use crate::bucket::{Bucket, Rate};

/// One in a hundred is to spare, for a clock that runs fast.
const STEPS: Rate = Rate { per_second: 20.2, at_once: 1.5 * LONGEST_LEAD as f32 };
/// Of every other command.
const DEEDS: Rate = Rate { per_second: 40.0, at_once: 64.0 };
const LINES: Rate = Rate { per_second: 1.0, at_once: 8.0 };
/// Of what loads much land at once: a new view distance, or a far checkpoint.
const LEAPS: Rate = Rate { per_second: 0.4, at_once: 4.0 };
/// In blocks. A shorter recall counts as part of a leap.
const WHOLE_LEAP: f64 = 128.0;

/// After a delay, a client catches up by at most this many of its ticks in one of the server's.
const MOST_STEPS_A_TICK: u8 = 4;
/// In ticks.
const LONGEST_SILENCE: u32 = 30 * 20;

pub(crate) struct Pacing {
    steps: Bucket,
    deeds: Bucket,
    lines: Bucket,
    leaps: Bucket,
    steps_in_this_tick: u8,
    /// The command that is first in line.
    waiting: Option<Command>,
    silent_ticks: u32,
}

impl Default for Pacing {
    fn default() -> Self {
        Self {
            steps: Bucket::full(STEPS),
            deeds: Bucket::full(DEEDS),
            lines: Bucket::full(LINES),
            leaps: Bucket::full(LEAPS),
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
            self.steps_in_this_tick < MOST_STEPS_A_TICK && self.steps.draw(1.0)
        } else {
            self.deeds.draw(1.0)
        };
        if is_due && is_step {
            (self.steps_in_this_tick, self.silent_ticks) = (self.steps_in_this_tick + 1, 0);
        }
        self.waiting.take_if(|_| is_due)
    }

    pub(crate) fn may_speak(&mut self) -> bool {
        self.lines.draw(1.0)
    }

    pub(crate) fn may_change_view(&mut self) -> bool {
        self.leaps.draw(1.0)
    }

    pub(crate) fn may_recall(&mut self, blocks: f64) -> bool {
        self.leaps.draw((blocks / WHOLE_LEAP).min(1.0) as f32)
    }

    /// Whether it allows as much as a new one would.
    pub(crate) fn is_rested(&self) -> bool {
        [&self.steps, &self.deeds, &self.lines, &self.leaps].into_iter().all(Bucket::is_full)
    }

    /// The same allowances, for the same player on a new line.
    pub(crate) fn resumed(self) -> Self {
        Self { waiting: None, silent_ticks: 0, ..self }
    }

    /// Only ticks count as a sign of life, since a player who sends none cannot be harmed.
    pub(crate) fn has_fallen_silent(&self) -> bool {
        self.silent_ticks > LONGEST_SILENCE
    }
}

#[cfg(test)]
mod tests {
    use scree_protocol::{Controls, Hindrance, Request};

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
        let passed = flood(&Command::Tick { sequence: 1, controls, hindrance, tool: None }, 1000);
        assert_eq!((passed[0], passed.iter().sum::<usize>()), (4, 1068));
    }

    #[test]
    fn a_flood_of_requests_is_held_to_two_a_tick() {
        assert_eq!(flood(&Command::Request(Request::CloseMenu), 4), [64, 2, 2, 2]);
    }

    #[test]
    fn only_a_tick_breaks_a_silence() {
        let mut pacing = Pacing::default();
        let mut is_silent_after = |command: Command, ticks| {
            for _ in 0..ticks {
                pacing.begin_tick();
                assert!(pacing.next(|| Some(command.clone())).is_some());
            }
            pacing.has_fallen_silent()
        };
        let (controls, hindrance) = (Controls::default(), Hindrance::default());
        let tick = Command::Tick { sequence: 1, controls, hindrance, tool: None };
        let click = || Command::Request(Request::CloseMenu);
        let script = [(click(), 600), (tick, 1), (click(), 600), (click(), 1)];
        let verdicts = script.map(|(command, ticks)| is_silent_after(command, ticks));
        assert_eq!(verdicts, [false, false, false, true]);
    }

    #[test]
    fn short_recalls_add_up_to_a_leap() {
        let mut pacing = Pacing::default();
        assert_eq!((0..100).filter(|_| pacing.may_recall(32.0)).count(), 16);
    }
}
