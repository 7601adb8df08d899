//! Ways to put a number on a sound.

use std::f32::consts::TAU;

use glam::Vec2;

pub(crate) fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// In decibels below full scale.
pub(crate) fn power(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32)
        .log10()
}

/// The share of the energy in each of the seven octaves from 100 Hz up.
pub(crate) fn octaves(samples: &[f32], rate: u32) -> [f32; 7] {
    const PROBES: u32 = 16;
    // A narrow band is as much of the whole as it is wide, and these widen with their pitch.
    let energy_near = |probe: u32| {
        let hertz = 100.0 * (probe as f32 / PROBES as f32).exp2();
        let turn = Vec2::from_angle(TAU * hertz / rate as f32);
        let sum =
            samples.iter().fold(Vec2::ZERO, |sum, &sample| sum.rotate(turn) + Vec2::X * sample);
        sum.length_squared() * hertz
    };
    let energies: [f32; 7] = std::array::from_fn(|octave| {
        (0..PROBES).map(|probe| energy_near(octave as u32 * PROBES + probe)).sum()
    });
    energies.map(|energy| energy / energies.iter().sum::<f32>())
}

/// The octave about which the energy balances.
pub(crate) fn brightness(samples: &[f32], rate: u32) -> f32 {
    octaves(samples, rate).iter().zip(0_u8..).map(|(share, octave)| share * f32::from(octave)).sum()
}
