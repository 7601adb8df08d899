//! Where a playback has got to, and how fast it goes.

use std::time::Duration;

use scree_client::TICK;

/// As shares of the game's own.
const SPEEDS: [f64; 7] = [0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0];
const FULL_SPEED: usize = 4;

pub struct Transport {
    /// In ticks. It is a whole number while paused.
    time: f64,
    length: u64,
    is_playing: bool,
    gear: usize,
}

impl Transport {
    pub(super) fn new(length: u64) -> Self {
        Self { time: 0.0, length, is_playing: length > 0, gear: FULL_SPEED }
    }

    /// The tick that is under way, counted from 1 as in a trace. At 0 none has run.
    pub fn tick(&self) -> u64 {
        self.time.ceil() as u64
    }

    /// In ticks.
    pub fn length(&self) -> u64 {
        self.length
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.gear]
    }

    /// At the end, playing starts over.
    pub fn play_or_pause(&mut self) {
        if self.is_playing {
            self.seek(self.tick());
        } else if self.tick() == self.length {
            self.restart();
        } else {
            self.is_playing = true;
        }
    }

    pub fn restart(&mut self) {
        (self.time, self.is_playing) = (0.0, self.length > 0);
    }

    /// Pauses, so many ticks on or back.
    pub fn step(&mut self, ticks: i64) {
        self.seek(self.tick().saturating_add_signed(ticks));
    }

    /// Pauses at the end of `tick`.
    pub fn seek(&mut self, tick: u64) {
        (self.time, self.is_playing) = (tick.min(self.length) as f64, false);
    }

    /// Goes so many speeds faster, or slower.
    pub fn shift(&mut self, gears: isize) {
        self.gear = self.gear.saturating_add_signed(gears).min(SPEEDS.len() - 1);
    }

    /// How far it is through its [`tick`](Self::tick), from 0 to 1.
    pub(super) fn progress(&self) -> f64 {
        1.0 - (self.time.ceil() - self.time)
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        // After a stall it loses time, as the game does.
        let ticks = elapsed.div_duration_f64(TICK).min(10.0);
        self.time += if self.is_playing { ticks * self.speed() } else { 0.0 };
        if self.time >= self.length as f64 {
            self.seek(self.length);
        }
    }
}
