//! Makes a take fit to play: centred on zero, silent at both ends, and as loud as it should be.

use std::f32::consts::PI;

use super::envelope::smooth;
use super::filter::Filter;
use super::{RATE, samples_in};
use crate::Sound;

const HIGHEST_PEAK: f32 = 0.9;

/// A tail that is this far below the peak is cut off.
const INAUDIBLE: f32 = 0.002;

/// The ear sums a sound over about this long, so a click must be higher to be as loud.
const HEARING_SPAN: f32 = 0.1;

pub(super) fn master(mut samples: Vec<f32>, sound: Sound) -> Vec<f32> {
    let mut rumble = Filter::new(35.0, 0.7);
    samples.iter_mut().for_each(|sample| *sample = rumble.pass(*sample).high);
    match sound.swell() {
        Some(length) => arch(&mut samples, length),
        None => trim(&mut samples),
    }
    let wanted = 10.0_f32.powf((sound.level() - loudness(&samples)) / 20.0);
    let gain = wanted.min(HIGHEST_PEAK / peak(&samples));
    samples.iter_mut().for_each(|sample| *sample *= gain);
    samples
}

/// The power of the loudest tenth of a second, in decibels below full scale. It is weighted as the
/// ear is: bass counts for less, and treble for more.
pub fn loudness(samples: &[f32]) -> f32 {
    const SLICES: usize = 10;
    let (mut bass, mut treble) = (Filter::new(140.0, 0.5), Filter::new(2000.0, 0.5));
    let mut power = |&sample: &f32| {
        let sample = bass.pass(sample).high;
        (sample + 0.6 * (sample - treble.pass(sample).low)).powi(2)
    };
    let span = samples_in(HEARING_SPAN);
    let slices = samples.chunks(span / SLICES).map(|slice| slice.iter().map(&mut power).sum());
    let slices: Vec<f32> = slices.chain([0.0; SLICES]).collect();
    let loudest = slices.windows(SLICES).map(|window| window.iter().sum()).fold(0.0, f32::max);
    10.0 * (loudest / span as f32).log10()
}

/// Takes off the treble, as distance does. `remoteness` is from 0 to 1.
pub(crate) fn dull(samples: &mut [f32], remoteness: f32) {
    if remoteness > 0.2 {
        let mut air = Filter::new(2500.0 / remoteness, 0.5);
        samples.iter_mut().for_each(|sample| *sample = air.pass(*sample).low);
    }
}

/// Half a sine: two of these that overlap by half add up to an even power.
fn arch(samples: &mut Vec<f32>, length: f32) {
    samples.resize(samples_in(length), 0.0);
    for (index, sample) in samples.iter_mut().enumerate() {
        *sample *= (PI * index as f32 / (length * RATE)).sin();
    }
}

fn trim(samples: &mut Vec<f32>) {
    let floor = peak(samples) * INAUDIBLE;
    samples.truncate(samples.iter().rposition(|sample| sample.abs() > floor).unwrap_or(0));
    fade(samples.iter_mut(), 0.0006);
    fade(samples.iter_mut().rev(), 0.008);
    // What was cut off no longer balances the rest. A hump takes that out, and spares the ends.
    let length = samples.len() as f32;
    let offset = samples.iter().sum::<f32>() / length;
    for (index, sample) in samples.iter_mut().enumerate() {
        let share = index as f32 / length;
        *sample -= offset * 6.0 * share * (1.0 - share);
    }
}

fn fade<'a>(samples: impl Iterator<Item = &'a mut f32>, seconds: f32) {
    let length = samples_in(seconds);
    for (index, sample) in samples.take(length).enumerate() {
        *sample *= smooth(index as f32 / length as f32);
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}
