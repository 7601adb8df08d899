//! The player's own small sounds.

use super::clip::Clip;
use super::envelope::burst;
use super::layers::modes::{PIN, PLANK, PLATE};

/// A cork from a very small bottle.
pub(super) fn pickup(clip: &mut Clip) {
    // Pickups in a run climb a scale, and a stray pitch would blur it.
    clip.pitch = clip.about(1.0, 0.015);
    clip.hiss(burst(0.0, 0.0005, 0.002), 1800.0, 1.0, 0.12);
    clip.tone(burst(0.0, 0.004, 0.015), [380.0, 880.0], 1.0);
    clip.tone(burst(0.0, 0.004, 0.009), [760.0, 1420.0], 0.18);
}

/// A blow to the chest, and the breath that it knocks out.
pub(super) fn hurt(clip: &mut Clip) {
    clip.thud(0.0, 105.0, 0.035, 1.0);
    clip.hiss(burst(0.0, 0.001, 0.014), 1300.0, 0.7, 0.3);
    clip.grit(burst(0.0, 0.002, 0.012), 10, [900.0, 3000.0], 0.001, 0.6);
    let breath = burst(0.015, 0.015, 0.035).held(0.04);
    clip.rasp(breath, [175.0, 115.0], &[480.0, 620.0, 1050.0], 6.0, 0.8);
    clip.sweep(breath, [1000.0, 600.0], 2.0, 0.07);
}

/// A crunch, heard partly through the jaw.
pub(super) fn bite(clip: &mut Clip) {
    let (pitch, chew) = (clip.between(0.8, 1.15), clip.between(0.05, 0.08));
    clip.thud(0.0, 150.0, 0.016, 0.3);
    clip.grit(burst(0.0, 0.012, 0.022), 70, [900.0 * pitch, 4800.0 * pitch], 0.0005, 0.8);
    clip.sweep(burst(0.0, 0.015, 0.03), [1100.0 * pitch, 500.0], 1.8, 0.14);
    clip.grit(burst(chew, 0.01, 0.018), 30, [600.0, 2200.0], 0.0008, 0.4);
}

/// A snap, and two pieces that clatter away.
pub(super) fn tool_break(clip: &mut Clip) {
    clip.hiss(burst(0.0, 0.0005, 0.012), 2800.0, 0.6, 0.5);
    clip.grit(burst(0.0, 0.002, 0.015), 25, [1000.0, 5000.0], 0.001, 1.0);
    clip.knock(0.0, PLANK, 380.0, 0.02, 0.8);
    clip.knock(0.004, PLATE, 1250.0, 0.07, 0.5);
    for (start, hertz, level) in [(0.13, 1900.0, 0.4), (0.22, 1500.0, 0.28), (0.28, 2100.0, 0.14)] {
        let start = clip.about(start, 0.1);
        clip.knock(start, PIN, hertz, 0.03, level);
    }
}

/// Two pebbles that touch.
pub(super) fn click(clip: &mut Clip) {
    clip.pitch = clip.about(1.0, 0.02);
    clip.ring(0.0, 320.0, 0.007, 0.4);
    clip.ring(0.0, 880.0, 0.006, 1.0);
    clip.ring(0.0, 1950.0, 0.003, 0.5);
    clip.hiss(burst(0.0, 0.0005, 0.0015), 3000.0, 0.8, 0.12);
}
