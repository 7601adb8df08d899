//! Water is heard by its bubbles, over the noise of its spray.

use super::clip::Clip;
use super::envelope::{burst, steady};
use super::layers::modes::PLATE;
use crate::Liquid;

pub(super) fn splash(clip: &mut Clip) {
    clip.sweep(burst(0.0, 0.012, 0.09), [1100.0, 2400.0], 0.6, 0.3);
    clip.hiss(burst(0.08, 0.1, 0.14), 4200.0, 0.7, 0.08);
    clip.flutter(55.0, 0.6);
    clip.thud(0.0, 110.0, 0.04, 0.4);
    // The hole that the body made closes, and then the spray falls back.
    let gulp = clip.between(170.0, 230.0);
    clip.bubble(0.07, gulp, 0.35);
    clip.froth(burst(0.02, 0.06, 0.13), 50, [350.0, 1400.0], 0.4);
    clip.froth(burst(0.1, 0.15, 0.15), 130, [1300.0, 5000.0], 0.22);
}

pub(super) fn stroke(clip: &mut Clip) {
    clip.sweep(burst(0.0, 0.1, 0.09), [600.0, 1700.0], 0.8, 0.16);
    clip.flutter(35.0, 0.6);
    clip.froth(burst(0.03, 0.1, 0.1), 18, [330.0, 1100.0], 0.35);
    clip.froth(burst(0.08, 0.1, 0.1), 40, [1200.0, 3800.0], 0.16);
}

pub(super) fn bubbles(clip: &mut Clip) {
    clip.hiss(burst(0.0, 0.03, 0.08), 300.0, 1.2, 0.08);
    clip.froth(burst(0.0, 0.02, 0.11), 22, [200.0, 750.0], 0.8);
}

pub(super) fn scoop(clip: &mut Clip, liquid: Liquid) {
    clip.knock(0.0, PLATE, 520.0, 0.03, 0.12);
    slosh(clip, liquid, [450.0, 1500.0], 0.1);
}

pub(super) fn pour(clip: &mut Clip, liquid: Liquid) {
    clip.thud(0.05, 120.0, 0.03, 0.2);
    slosh(clip, liquid, [1700.0, 650.0], 0.2);
}

/// The air in a bucket rises in pitch as it fills, and falls as it empties.
fn slosh(clip: &mut Clip, liquid: Liquid, path: [f32; 2], hold: f32) {
    let envelope = burst(0.0, 0.05, 0.07).held(hold);
    let (pitch, bubbles) = if liquid == Liquid::Lava { (0.35, 12) } else { (1.0, 55) };
    clip.sweep(envelope, path.map(|hertz| hertz * pitch), 1.8, 0.17);
    clip.flutter(28.0, 0.7);
    clip.froth(envelope, bubbles, [380.0 * pitch, 2600.0 * pitch], 0.45);
    if liquid == Liquid::Lava {
        clip.grit(envelope, 90, [2500.0, 7000.0], 0.0002, 0.12);
    }
}

pub(super) fn drip(clip: &mut Clip) {
    let hertz = clip.pitch_in([800.0, 1700.0]);
    clip.hiss(burst(0.0, 0.0005, 0.002), 3500.0, 0.8, 0.1);
    clip.tone(burst(0.008, 0.001, 0.018), [hertz, hertz * 1.5], 1.0);
}

pub(super) fn stream(clip: &mut Clip, length: f32) {
    clip.hiss(steady(length), 1100.0, 0.5, 0.045);
    clip.froth(steady(length), (length * 260.0) as u32, [1100.0, 4500.0], 0.16);
    clip.flutter(9.0, 0.5);
    clip.froth(steady(length), (length * 70.0) as u32, [380.0, 1300.0], 0.17);
}

pub(super) fn depths(clip: &mut Clip, length: f32) {
    clip.hiss(steady(length), 150.0, 0.9, 0.3);
    clip.flutter(3.0, 0.5);
    clip.froth(steady(length), (length * 4.0) as u32, [220.0, 620.0], 0.45);
}
