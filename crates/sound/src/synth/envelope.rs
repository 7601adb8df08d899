//! How a layer of a sound rises and dies away.

use super::{RATE, samples_in};

/// After this many time constants a decay is 60 dB down, and is cut off.
pub(super) const DECAYS_TO_SILENCE: f32 = 7.0;

#[derive(Clone, Copy)]
pub(super) struct Envelope {
    pub start: f32,
    pub attack: f32,
    pub hold: f32,
    /// The time in which it falls by a factor of e.
    pub decay: f32,
}

pub(super) fn burst(start: f32, attack: f32, decay: f32) -> Envelope {
    Envelope { start, attack, hold: 0.0, decay }
}

pub(super) fn steady(length: f32) -> Envelope {
    burst(0.0, 0.0, 0.0).held(length)
}

impl Envelope {
    pub(super) fn held(self, hold: f32) -> Self {
        Self { hold, ..self }
    }

    /// How long it is well heard for. Pitches glide over this time.
    pub(super) fn span(self) -> f32 {
        self.attack + self.hold + 2.0 * self.decay
    }

    /// One for each sample from its start.
    pub(super) fn gains(self) -> impl ExactSizeIterator<Item = f32> {
        let (risen, falling) = (samples_in(self.attack), samples_in(self.attack + self.hold));
        let (fall, mut gain) = ((-1.0 / (self.decay * RATE)).exp(), 1.0);
        (0..falling + samples_in(self.decay * DECAYS_TO_SILENCE)).map(move |index| {
            if index < risen {
                return smooth(index as f32 / risen as f32);
            }
            if index >= falling {
                gain *= fall;
            }
            gain
        })
    }

    /// The time by which `share` of its area has passed, which spreads grains as it spreads gain.
    pub(super) fn time_of(self, share: f32) -> f32 {
        let rise = self.attack / 2.0;
        let area = share * (rise + self.hold + self.decay);
        let after = if area < rise {
            self.attack * (area / rise).sqrt()
        } else if area <= rise + self.hold {
            rise + area
        } else {
            let left = 1.0 - (area - rise - self.hold) / self.decay;
            self.attack + self.hold - self.decay * left.max(0.01).ln()
        };
        self.start + after
    }
}

/// Eases from 0 to 1.
pub(super) fn smooth(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}
