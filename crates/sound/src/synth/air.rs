//! The wind, what lives in it, and the still air of caves.

use super::clip::Clip;
use super::envelope::{burst, steady};

pub(super) fn breeze(clip: &mut Clip, length: f32) {
    let gust = [clip.between(260.0, 520.0), clip.between(260.0, 520.0)];
    clip.sweep(steady(length), gust, 0.9, 0.3);
    clip.hiss(steady(length), 1900.0, 0.6, 0.035);
    clip.flutter(1.3, 0.45);
}

pub(super) fn gale(clip: &mut Clip, length: f32) {
    let whistle = [clip.between(480.0, 850.0), clip.between(480.0, 850.0)];
    clip.sweep(steady(length), whistle, 12.0, 0.15);
    clip.sweep(steady(length), whistle.map(|hertz| hertz * 0.55), 0.8, 0.3);
    clip.flutter(2.2, 0.5);
}

pub(super) fn cave(clip: &mut Clip, length: f32) {
    let hollow = clip.pitch_in([130.0, 210.0]);
    clip.hiss(steady(length), 80.0, 1.2, 0.3);
    clip.hiss(steady(length), hollow, 14.0, 0.12);
    clip.hiss(steady(length), hollow * 2.4, 18.0, 0.04);
    clip.flutter(0.9, 0.4);
}

/// A near one and a far one, each with its own pitch and pace.
pub(super) fn crickets(clip: &mut Clip, length: f32) {
    for level in [1.0, 0.45] {
        let (hertz, pace) = (clip.between(3700.0, 4600.0), clip.between(0.42, 0.7));
        let (pulses, mut start) = (clip.dice.u8(3..=4), clip.between(0.0, pace));
        while start < length {
            for pulse in 0..pulses {
                let stroke = burst(start + f32::from(pulse) * 0.031, 0.006, 0.003).held(0.007);
                clip.tone(stroke, [hertz * 1.02, hertz * 0.98], level);
            }
            start += clip.about(pace, 0.06);
        }
    }
}

/// A song is a phrase or two, and a phrase is one note sung again and again as it drifts in pitch.
pub(super) fn bird(clip: &mut Clip) {
    let mut start = 0.0;
    for _ in 0..clip.dice.u8(1..=2) {
        let (mut hertz, length) = (clip.pitch_in([2300.0, 3900.0]), clip.pitch_in([0.03, 0.13]));
        // A level note would be a beep, so each slides one way and then flicks back.
        let way = if clip.dice.bool() { 1 } else { -1 };
        let (bend, turn) = (clip.between(1.15, 1.4).powi(way), clip.between(0.75, 0.92).powi(way));
        let (drift, rest) = (clip.between(0.96, 1.03), clip.between(1.7, 2.4));
        let notes = (clip.between(0.2, 0.36) / length).clamp(2.0, 7.0) as u8;
        for note in 0..notes {
            let level = clip.about(if note == 0 { 0.6 } else { 0.9 }, 0.15);
            let (rise, fall) = (length * 0.3, length * 0.14);
            let call = burst(start, rise, fall).held(length * 0.25);
            clip.tone(call, [hertz, hertz * bend], level);
            clip.tone(call, [hertz * 2.0, hertz * bend * 2.0], level * 0.05);
            let flick = burst(start + length * 0.75, rise * 0.6, fall);
            clip.tone(flick, [hertz * bend, hertz * bend * turn], level * 0.45);
            (start, hertz) = (start + clip.about(length * rest, 0.06), hertz * drift);
        }
        start += clip.between(0.05, 0.2);
    }
}
