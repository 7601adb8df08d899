//! What sounds are built from. Each adds to a clip, and a `level` is roughly an amplitude.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::RATE;
use super::clip::{Clip, glide};
use super::envelope::{DECAYS_TO_SILENCE, Envelope, burst};
use super::filter::Filter;

/// A gliding pitch is worked out anew once in this many samples.
const RETUNING: usize = 8;

/// Any higher, and a mode would fold back as it is resampled.
const HIGHEST_MODE: f32 = 13_000.0;

/// The modes of things that ring, as multiples of the lowest.
pub(super) mod modes {
    pub(in crate::synth) const PLANK: &[f32] = &[1.0, 1.58, 2.31, 3.1, 4.2, 5.6, 7.3, 9.4];
    pub(in crate::synth) const ROCK: &[f32] = &[1.0, 1.3, 1.7, 2.1, 2.7, 3.3, 4.1, 5.2, 6.4];
    pub(in crate::synth) const PANE: &[f32] = &[1.0, 1.47, 2.09, 2.56, 3.4, 4.3];
    pub(in crate::synth) const PLATE: &[f32] = &[1.0, 1.51, 2.32, 2.76, 3.9, 5.4, 6.8, 8.9, 11.3];
    pub(in crate::synth) const PIN: &[f32] = &[1.0, 2.76, 5.4];
}

impl Clip {
    /// Noise in a band. The higher `q` is, the more it whistles.
    pub(super) fn hiss(&mut self, envelope: Envelope, hertz: f32, q: f32, level: f32) {
        self.sweep(envelope, [hertz; 2], q, level);
    }

    /// Noise in a band that moves.
    pub(super) fn sweep(&mut self, envelope: Envelope, path: [f32; 2], q: f32, level: f32) {
        let pitch = self.about(self.pitch, 0.06);
        let (path, span) = (path.map(|hertz| hertz * pitch), envelope.span() * RATE);
        // The second filter takes off the hiss that the first lets by, far above a low band.
        let (mut band, mut lid) = (Filter::new(path[0], q), Filter::new(path[0] * 3.0, 0.7));
        // A narrow band holds less of the noise, and this makes that up.
        let make_up = |hertz: f32| level * (3.0 * RATE * q / (PI * hertz)).sqrt();
        let (mut dice, mut scale) = (self.dice.fork(), make_up(path[0]));
        let layer = envelope.gains().enumerate().map(|(index, gain)| {
            if path[0] != path[1] && index % (4 * RETUNING) == 0 {
                let hertz = glide(path, index as f32 / span);
                band.tune(hertz);
                lid.tune(hertz * 3.0);
                scale = make_up(hertz);
            }
            lid.pass(band.pass(dice.f32() * 2.0 - 1.0).band).low * gain * scale
        });
        self.add(envelope.start, layer);
    }

    /// A pure tone that glides.
    pub(super) fn tone(&mut self, envelope: Envelope, path: [f32; 2], level: f32) {
        let (path, span) = (path.map(|hertz| hertz * self.pitch), envelope.span() * RATE);
        let (mut wave, mut turn) = (Vec2::X, Vec2::X);
        let layer = envelope.gains().enumerate().map(|(index, gain)| {
            if index % RETUNING == 0 {
                turn = Vec2::from_angle(TAU * glide(path, index as f32 / span) / RATE);
            }
            wave = wave.rotate(turn);
            wave.y * gain * level
        });
        self.add(envelope.start, layer);
    }

    /// One mode, struck and left to die.
    pub(super) fn ring(&mut self, start: f32, hertz: f32, decay: f32, level: f32) {
        let hertz = hertz * self.pitch;
        if hertz < HIGHEST_MODE {
            let turn = Vec2::from_angle(TAU * hertz / RATE) * (-1.0 / (decay * RATE)).exp();
            let mut wave = Vec2::X * if self.dice.bool() { level } else { -level };
            let layer = (0..(decay * DECAYS_TO_SILENCE * RATE) as usize).map(|_| {
                wave = wave.rotate(turn);
                wave.y
            });
            self.add(start, layer);
        }
    }

    /// A thing that is struck, each time in another spot. Its higher modes die sooner.
    pub(super) fn knock(&mut self, start: f32, modes: &[f32], hertz: f32, decay: f32, level: f32) {
        for &multiple in modes {
            let (hertz, share) = (self.about(hertz * multiple, 0.05), self.between(0.25, 0.6));
            self.ring(start, hertz, decay / multiple.powf(0.6), level * share / multiple.powf(0.3));
        }
    }

    /// The weight behind a blow.
    pub(super) fn thud(&mut self, start: f32, hertz: f32, decay: f32, level: f32) {
        self.tone(burst(start, 0.002, decay), [hertz * 1.35, hertz * 0.85], level * 0.7);
        self.hiss(burst(start, 0.002, decay), hertz * 2.0, 0.9, level * 0.3);
    }

    /// Many tiny impacts, each of which rings for `decay`.
    pub(super) fn grit(
        &mut self,
        envelope: Envelope,
        count: u32,
        pitches: [f32; 2],
        decay: f32,
        level: f32,
    ) {
        for _ in 0..count {
            let (start, strength) = self.grain(envelope);
            let (hertz, decay) = (self.pitch_in(pitches), self.about(decay, 0.5));
            self.ring(start, hertz, decay, level * strength);
        }
    }

    /// A bubble rises in pitch as it nears the surface, and a small one dies sooner.
    pub(super) fn bubble(&mut self, start: f32, hertz: f32, level: f32) {
        // Churning damps even a large one, which would otherwise ring on as a note.
        let decay = 1.0 / (25.0 + 0.043 * hertz + 0.0014 * hertz.powf(1.5));
        let rise = self.between(1.1, 1.6);
        self.tone(burst(start, 0.001, decay), [hertz, hertz * rise], level);
    }

    pub(super) fn froth(&mut self, envelope: Envelope, count: u32, pitches: [f32; 2], level: f32) {
        for _ in 0..count {
            let ((start, strength), hertz) = (self.grain(envelope), self.pitch_in(pitches));
            self.bubble(start, hertz, level * strength * (pitches[0] / hertz).powf(0.3));
        }
    }

    /// Uneven pulses through a body that rings: a hinge that sticks and slips, or a throat.
    /// `rates` are in pulses a second, and `formants` are the body's frequencies.
    pub(super) fn rasp(
        &mut self,
        envelope: Envelope,
        rates: [f32; 2],
        formants: &[f32],
        q: f32,
        level: f32,
    ) {
        let rates = rates.map(|rate| self.about(rate, 0.1));
        let mut body: Vec<_> = formants.iter().map(|hz| Filter::new(hz * self.pitch, q)).collect();
        // Bare pulses would buzz above the formants.
        let mut lid = Filter::new(formants[formants.len() - 1], 0.7);
        let scale = level * RATE * q / (TAU * formants[0]) / formants.len() as f32;
        let (mut dice, mut next_pulse, span) = (self.dice.fork(), 0, envelope.span() * RATE);
        let layer = envelope.gains().enumerate().map(|(index, gain)| {
            let mut pulse = 0.0;
            if index == next_pulse {
                let period = RATE / glide(rates, index as f32 / span);
                next_pulse += (period * (0.95 + 0.1 * dice.f32())) as usize;
                pulse = 0.6 + 0.4 * dice.f32();
            }
            let pulse = lid.pass(pulse).low;
            body.iter_mut().map(|formant| formant.pass(pulse).band).sum::<f32>() * gain * scale
        });
        self.add(envelope.start, layer);
    }
}
