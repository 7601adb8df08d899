//! Doors, gates, trapdoors and chests: a latch, a creak, and the leaf meeting its frame.

use super::clip::Clip;
use super::envelope::burst;
use super::layers::modes::{PIN, PLANK, PLATE};
use crate::Hinge;

struct Leaf {
    modes: &'static [f32],
    hertz: f32,
    decay: f32,
    /// How long it creaks for as it opens.
    swing: f32,
    /// How many times a second the hinge slips, as the swing starts and as it ends.
    slips: [f32; 2],
}

fn leaf(hinge: Hinge) -> Leaf {
    let (modes, hertz, decay, swing, slips) = match hinge {
        Hinge::Door => (PLANK, 135.0, 0.045, 0.16, [70.0, 190.0]),
        Hinge::Gate => (PLANK, 240.0, 0.026, 0.10, [160.0, 330.0]),
        Hinge::Trapdoor => (PLANK, 185.0, 0.034, 0.07, [90.0, 210.0]),
        Hinge::Chest => (PLANK, 115.0, 0.050, 0.28, [32.0, 105.0]),
        Hinge::Iron => (PLATE, 190.0, 0.110, 0.16, [240.0, 420.0]),
    };
    Leaf { modes, hertz, decay, swing, slips }
}

pub(super) fn open(clip: &mut Clip, hinge: Hinge) {
    let leaf = leaf(hinge);
    latch(clip, 0.0, 0.6);
    clip.knock(0.012, leaf.modes, leaf.hertz * 1.3, leaf.decay * 0.7, 0.5);
    let envelope = burst(0.04, leaf.swing * 0.4, 0.025).held(leaf.swing * 0.6);
    clip.rasp(envelope, leaf.slips, &formants(&leaf), 11.0, 0.4);
    clip.hiss(burst(0.03, leaf.swing, 0.05), 420.0, 0.7, 0.025);
}

pub(super) fn shut(clip: &mut Clip, hinge: Hinge) {
    let leaf = leaf(hinge);
    // The leaf is drawn shut at once, so the bang cannot wait for a whole swing.
    let bang = clip.between(0.04, 0.055);
    let slips = [leaf.slips[1], leaf.slips[0] * 1.5];
    clip.rasp(burst(0.0, 0.02, 0.015).held(0.015), slips, &formants(&leaf), 11.0, 0.2);
    clip.thud(bang, 90.0, 0.03, 0.8);
    clip.knock(bang, leaf.modes, leaf.hertz, leaf.decay, 1.0);
    clip.hiss(burst(bang, 0.001, 0.012), 1100.0, 0.7, 0.2);
    let rebound = bang + clip.between(0.035, 0.05);
    clip.knock(rebound, leaf.modes, leaf.hertz * 1.1, leaf.decay * 0.6, 0.25);
    latch(clip, rebound, 0.4);
}

fn formants(leaf: &Leaf) -> [f32; 4] {
    [3.1, 4.9, 7.3, 11.5].map(|multiple| leaf.hertz * multiple)
}

fn latch(clip: &mut Clip, start: f32, level: f32) {
    clip.knock(start, PIN, 1500.0, 0.006, level);
    clip.hiss(burst(start, 0.0005, 0.003), 3200.0, 0.9, level * 0.25);
}
