//! What burns, hisses and blows up.

use super::clip::Clip;
use super::envelope::{burst, steady};
use super::layers::modes::PIN;

pub(super) fn flint(clip: &mut Clip) {
    clip.knock(0.0, PIN, 2300.0, 0.012, 0.5);
    clip.sweep(burst(0.0, 0.008, 0.02), [3000.0, 5500.0], 1.5, 0.22);
    clip.grit(burst(0.0, 0.008, 0.02), 45, [2500.0, 9000.0], 0.0003, 0.6);
    clip.sweep(burst(0.04, 0.06, 0.07), [220.0, 520.0], 0.8, 0.16);
}

pub(super) fn fuse(clip: &mut Clip) {
    let burning = burst(0.0, 0.03, 0.05).held(3.6);
    clip.hiss(burning, 5200.0, 1.1, 0.14);
    clip.flutter(38.0, 0.6);
    clip.grit(burning, 500, [1800.0, 8500.0], 0.0003, 0.55);
    clip.sweep(burst(0.0, 0.015, 0.1), [1600.0, 4200.0], 0.9, 0.2);
}

pub(super) fn fizz(clip: &mut Clip) {
    let steam = burst(0.0, 0.015, 0.11).held(0.04);
    clip.sweep(steam, [3200.0, 6200.0], 1.0, 0.25);
    clip.flutter(60.0, 0.4);
    clip.grit(steam, 160, [2000.0, 9000.0], 0.0003, 0.45);
    clip.froth(burst(0.0, 0.01, 0.04), 6, [600.0, 1800.0], 0.25);
}

/// A crack, a roar that darkens as it spreads, a rumble, and falling rubble.
pub(super) fn explosion(clip: &mut Clip) {
    clip.sweep(burst(0.0, 0.004, 0.23), [1300.0, 170.0], 0.55, 0.75);
    clip.sweep(burst(0.01, 0.05, 0.36), [150.0, 65.0], 0.7, 0.6);
    clip.flutter(24.0, 0.55);
    clip.hiss(burst(0.0, 0.0005, 0.022), 2400.0, 0.5, 0.7);
    clip.tone(burst(0.0, 0.003, 0.11), [105.0, 40.0], 1.1);
    // Overdrive packs the blast, so that it is loud without a high peak.
    clip.samples.iter_mut().for_each(|sample| *sample /= (1.0 + *sample * *sample).sqrt());
    clip.grit(burst(0.2, 0.25, 0.3), 150, [400.0, 3200.0], 0.0016, 0.2);
}

pub(super) fn lava(clip: &mut Clip, length: f32) {
    clip.hiss(steady(length), 110.0, 0.9, 0.2);
    clip.flutter(5.0, 0.6);
    clip.froth(steady(length), (length * 7.0) as u32, [90.0, 330.0], 0.7);
    clip.grit(steady(length), (length * 14.0) as u32, [900.0, 4000.0], 0.0007, 0.3);
}

pub(super) fn flames(clip: &mut Clip, length: f32) {
    clip.hiss(steady(length), 170.0, 0.7, 0.06);
    clip.hiss(steady(length), 3000.0, 0.6, 0.006);
    clip.flutter(11.0, 0.6);
    clip.grit(steady(length), (length * 45.0) as u32, [1500.0, 7000.0], 0.0003, 0.3);
    // Wood cracks in clusters.
    for _ in 0..(length * 3.0) as u32 {
        let start = clip.between(0.0, length);
        clip.grit(burst(start, 0.001, 0.008), 4, [700.0, 3800.0], 0.0009, 0.7);
    }
}
