//! Turns the whole mix down just before it would clip.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

const CEILING: f32 = 0.85;

/// The mix is held back by this many frames, 2 ms, so that the gain is down when a peak comes out.
const LOOKAHEAD: usize = 96;

/// The share of the way to its goal that the gain moves in a frame. It arrives within the lookahead.
const ATTACK: f32 = 7.0 / LOOKAHEAD as f32;

/// The seconds in which the gain may grow again by a factor of e.
const RELEASE: f64 = 0.4;

pub(super) struct Limiter {
    held: [Frame; LOOKAHEAD],
    oldest: usize,
    goal: f32,
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { held: [Frame::ZERO; LOOKAHEAD], oldest: 0, goal: 1.0, gain: 1.0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], step: f64, _info: &Info) {
        let recovery = (step / RELEASE).exp() as f32;
        for frame in frames {
            let peak = frame.left.abs().max(frame.right.abs());
            self.goal = (self.goal * recovery).min(CEILING / peak.max(CEILING));
            self.gain += (self.goal - self.gain) * ATTACK;
            *frame = std::mem::replace(&mut self.held[self.oldest], *frame) * self.gain;
            self.oldest = (self.oldest + 1) % LOOKAHEAD;
        }
    }
}
