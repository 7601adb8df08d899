//! A sound in the making, and the dice that make each take of it differ.

use fastrand::Rng;
use glam::FloatExt;

use super::envelope::{Envelope, smooth};
use super::{RATE, samples_in};

/// How far the pitch of a whole take strays: about a semitone.
const DETUNING: f32 = 0.06;

pub(super) struct Clip {
    pub samples: Vec<f32>,
    /// Multiplies every frequency in this take.
    pub pitch: f32,
    pub dice: Rng,
}

impl Clip {
    pub(super) fn new(seed: u64) -> Self {
        let mut clip = Self { samples: Vec::new(), pitch: 1.0, dice: Rng::with_seed(seed) };
        clip.pitch = clip.about(1.0, DETUNING);
        clip
    }

    pub(super) fn between(&mut self, least: f32, most: f32) -> f32 {
        least.lerp(most, self.dice.f32())
    }

    /// `value`, give or take the share `spread` of it.
    pub(super) fn about(&mut self, value: f32, spread: f32) -> f32 {
        value * self.between(1.0 - spread, 1.0 + spread)
    }

    /// Every octave in the range is as likely as any other.
    pub(super) fn pitch_in(&mut self, range: [f32; 2]) -> f32 {
        glide(range, self.dice.f32())
    }

    /// The start of one grain, crackle or bubble among many, and its strength from 0 to 1. Most
    /// are faint and a few stand out, but never a straggler.
    pub(super) fn grain(&mut self, envelope: Envelope) -> (f32, f32) {
        let start = envelope.time_of(self.dice.f32());
        let late = start - envelope.start - envelope.attack - envelope.hold;
        let fade = if late > 0.0 { (-0.5 * late / envelope.decay).exp() } else { 1.0 };
        (start, fade * (0.08 + 0.92 * self.dice.f32().powi(3)))
    }

    /// Mixes `layer` in from the time `start`, and grows to hold it.
    pub(super) fn add(&mut self, start: f32, layer: impl ExactSizeIterator<Item = f32>) {
        let start = samples_in(start);
        self.samples.resize(self.samples.len().max(start + layer.len()), 0.0);
        self.samples[start..].iter_mut().zip(layer).for_each(|(sum, sample)| *sum += sample);
    }

    /// Makes all that is there so far waver, dipping by up to `depth` some `rate` times a second.
    pub(super) fn flutter(&mut self, rate: f32, depth: f32) {
        let mut from = 1.0;
        for stretch in self.samples.chunks_mut((RATE / rate) as usize) {
            let (to, length) = (1.0 - depth * self.dice.f32(), stretch.len() as f32);
            for (index, sample) in stretch.iter_mut().enumerate() {
                *sample *= from.lerp(to, smooth(index as f32 / length));
            }
            from = to;
        }
    }
}

/// The pitch that is `share` of the way from one to the other, and that stays once it is there.
pub(super) fn glide([from, to]: [f32; 2], share: f32) -> f32 {
    from * (to / from).powf(share.min(1.0))
}
