//! When to draw the next frame. Without vsync to pace it, a game that nobody is playing would
//! still fill every core.

use std::time::{Duration, Instant};

/// How long the screens stay lively after the player's last move.
const ATTENTION: Duration = Duration::from_secs(1);

/// How much is going on in the window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Activity {
    Playing,
    /// Other threads are at work, or other players, and need the cores more.
    Waiting,
    Resting,
}

pub(super) struct Pace {
    pub has_focus: bool,
    is_software: bool,
    last_frame: Instant,
    last_input: Instant,
    last_activity: Activity,
}

impl Pace {
    pub(super) fn new(has_focus: bool, is_software: bool) -> Self {
        let now = Instant::now();
        Self {
            has_focus,
            is_software,
            last_frame: now,
            last_input: now,
            last_activity: Activity::Waiting,
        }
    }

    pub(super) fn note_input(&mut self) {
        self.last_input = Instant::now();
    }

    pub(super) fn since_last_frame(&self) -> Duration {
        self.last_frame.elapsed()
    }

    /// Gives the time that has been played since the last frame. A pause is not owed to the game.
    pub(super) fn begin_frame(&mut self, activity: Activity) -> Duration {
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        let before = std::mem::replace(&mut self.last_activity, activity);
        if [before, activity] == [Activity::Playing; 2] { elapsed } else { Duration::ZERO }
    }

    /// `least_gap` is the frame cap's.
    pub(super) fn next_frame_due(&self, activity: Activity, least_gap: Duration) -> Instant {
        let milliseconds = match activity {
            Activity::Playing if self.has_focus => 0,
            Activity::Playing if self.is_software => 100,
            Activity::Playing => 33,
            Activity::Waiting => 25,
            Activity::Resting if self.last_input.elapsed() < ATTENTION => 15,
            Activity::Resting if self.has_focus && !self.is_software => 33,
            Activity::Resting => 500,
        };
        self.last_frame + Duration::from_millis(milliseconds).max(least_gap)
    }
}
