//! A two-pole state-variable filter, which stays stable while it is retuned.

use std::f32::consts::PI;

use super::RATE;

#[derive(Clone, Copy, Default)]
pub(super) struct Filter {
    tangent: f32,
    damping: f32,
    scale: f32,
    memory: [f32; 2],
}

pub(super) struct Bands {
    pub low: f32,
    /// It passes the centre frequency unchanged.
    pub band: f32,
    pub high: f32,
}

impl Filter {
    /// `q` is the centre frequency over the width of the band.
    pub(super) fn new(hertz: f32, q: f32) -> Self {
        let mut filter = Self { damping: 1.0 / q, ..Self::default() };
        filter.tune(hertz);
        filter
    }

    pub(super) fn tune(&mut self, hertz: f32) {
        self.tangent = (PI * (hertz / RATE).min(0.45)).tan();
        self.scale = 1.0 / (1.0 + self.tangent * (self.tangent + self.damping));
    }

    #[inline]
    pub(super) fn pass(&mut self, sample: f32) -> Bands {
        // The offset keeps a silent filter out of denormal numbers, which are very slow.
        let (sample, [first, second]) = (sample + 1e-15, self.memory);
        let band = self.scale * (first + self.tangent * (sample - second));
        let low = second + self.tangent * band;
        self.memory = [2.0 * band - first, 2.0 * low - second];
        let band = band * self.damping;
        Bands { low, band, high: sample - band - low }
    }
}
