//! Blocks being trodden on, dug, broken and placed. A material is one timbre, and each action is a
//! pattern of blows on it.

use scree_blocks::Material;

use super::clip::Clip;
use super::envelope::burst;
use super::layers::modes::{PANE, PLANK, PLATE, ROCK};

/// What a material gives out when it is struck.
struct Timbre {
    /// Of the dull weight under everything: its pitch and level.
    thud: (f32, f32),
    /// Of a solid that rings: its modes, pitch, decay and level.
    body: (&'static [f32], f32, f32, f32),
    /// How long it takes to give way, and then to settle.
    give: (f32, f32),
    /// Of the rubbing of its surface: its pitch, q and level.
    rub: (f32, f32, f32),
    /// Of its loose grains: their number, pitches, decay and level.
    grains: (u32, [f32; 2], f32, f32),
}

const SOFT: (&[f32], f32, f32, f32) = (&[], 0.0, 0.0, 0.0);

#[rustfmt::skip]
fn timbre(material: Material) -> Timbre {
    let (thud, body, give, rub, grains) = match material {
        Material::Stone   => ((135.0, 0.40), (ROCK,   560.0, 0.009, 0.7), (0.001, 0.014), (1900.0, 0.7, 0.20), ( 26, [1600.0, 6500.0], 0.0005, 0.60)),
        Material::Wood    => ((115.0, 0.45), (PLANK,  215.0, 0.028, 1.0), (0.001, 0.008), (1200.0, 0.8, 0.18), (  6, [ 900.0, 3500.0], 0.0008, 0.25)),
        Material::Earth   => (( 95.0, 0.55), SOFT,                        (0.006, 0.030), ( 600.0, 0.7, 0.20), ( 90, [ 500.0, 3400.0], 0.0008, 0.65)),
        Material::Foliage => (( 95.0, 0.22), SOFT,                        (0.016, 0.036), (3000.0, 0.6, 0.09), (190, [1400.0, 7500.0], 0.0002, 0.50)),
        Material::Sand    => (( 85.0, 0.25), SOFT,                        (0.024, 0.040), (1500.0, 0.6, 0.25), (420, [2200.0, 8000.0], 0.0001, 0.22)),
        Material::Snow    => (( 90.0, 0.28), SOFT,                        (0.034, 0.026), ( 850.0, 1.0, 0.09), (120, [ 800.0, 2100.0], 0.0016, 0.42)),
        Material::Glass   => ((150.0, 0.25), (PANE,  1750.0, 0.020, 0.6), (0.001, 0.005), (3800.0, 0.8, 0.18), (  5, [3000.0, 8000.0], 0.0010, 0.25)),
        Material::Metal   => ((130.0, 0.40), (PLATE,  430.0, 0.065, 0.6), (0.001, 0.006), (2800.0, 0.8, 0.20), (  4, [2500.0, 6000.0], 0.0015, 0.20)),
        Material::Wool    => ((105.0, 0.50), SOFT,                        (0.014, 0.030), ( 340.0, 0.8, 0.32), ( 70, [1200.0, 3500.0], 0.0002, 0.05)),
        Material::Slime   => ((100.0, 0.45), SOFT,                        (0.016, 0.034), ( 620.0, 2.5, 0.15), ( 40, [1500.0, 6000.0], 0.0007, 0.45)),
    };
    Timbre { thud, body, give, rub, grains }
}

/// Each of these multiplies what the material would do by itself.
#[derive(Clone, Copy)]
struct Blow {
    start: f32,
    force: f32,
    weight: f32,
    pitch: f32,
    length: f32,
}

const PLAIN: Blow = Blow { start: 0.0, force: 1.0, weight: 1.0, pitch: 1.0, length: 1.0 };

fn strike(clip: &mut Clip, material: Material, blow: Blow) {
    let Timbre { thud, body, give, rub, grains } = timbre(material);
    let Blow { start, force, weight, pitch, length } = blow;
    let length = clip.about(length, 0.15);
    let (attack, decay) = (give.0 * length, give.1 * length);
    let scatter = burst(start, attack, decay.max(0.022 * length));
    let count = (grains.0 as f32 * length) as u32;

    clip.thud(start, thud.0, 0.014 * length, thud.1 * force * weight);
    clip.knock(start, body.0, body.1 * pitch, body.2 * length, body.3 * force);
    clip.hiss(burst(start, attack, decay), rub.0 * pitch, rub.1, rub.2 * force);
    clip.grit(scatter, count, grains.1.map(|hertz| hertz * pitch), grains.2, grains.3 * force);
    if material == Material::Slime {
        clip.froth(scatter, 5, [330.0 * pitch, 900.0 * pitch], 0.8 * force);
    }
}

/// The heel, and then the ball of the foot.
pub(super) fn step(clip: &mut Clip, material: Material) {
    let (start, force) = (clip.between(0.045, 0.075), clip.between(0.25, 0.45));
    strike(clip, material, Blow { pitch: 0.9, length: 0.9, ..PLAIN });
    strike(clip, material, Blow { start, force, weight: 0.4, pitch: 1.05, length: 0.8 });
}

/// Both feet, almost together, with the whole body behind them.
pub(super) fn land(clip: &mut Clip, material: Material) {
    let start = clip.between(0.02, 0.035);
    clip.thud(0.0, 75.0, 0.04, 0.7);
    strike(clip, material, Blow { pitch: 0.75, length: 1.4, ..PLAIN });
    strike(clip, material, Blow { start, force: 0.7, pitch: 0.85, length: 1.3, ..PLAIN });
}

pub(super) fn dig(clip: &mut Clip, material: Material) {
    let pitch = clip.between(1.05, 1.25);
    strike(clip, material, Blow { weight: 0.8, pitch, length: 0.75, ..PLAIN });
}

pub(super) fn place(clip: &mut Clip, material: Material) {
    strike(clip, material, Blow { weight: 1.7, pitch: 0.78, length: 1.15, ..PLAIN });
}

/// One great blow, and then the pieces fall, each smaller than the last.
pub(super) fn crumble(clip: &mut Clip, material: Material) {
    strike(clip, material, Blow { weight: 1.3, pitch: 0.8, length: 1.5, ..PLAIN });
    let (mut start, mut force) = (0.0, 0.75);
    for _ in 0..5 {
        (start, force) = (start + clip.between(0.025, 0.06), force * clip.between(0.6, 0.8));
        let pitch = clip.between(0.85, 1.5);
        strike(clip, material, Blow { start, force, weight: 0.4, pitch, length: 0.9 });
    }
    match material {
        Material::Glass => {
            clip.hiss(burst(0.0, 0.001, 0.035), 5200.0, 0.8, 0.3);
            clip.grit(burst(0.0, 0.01, 0.12), 60, [2400.0, 9500.0], 0.018, 0.5);
        }
        Material::Wood => clip.grit(burst(0.0, 0.005, 0.04), 30, [900.0, 4200.0], 0.0009, 0.6),
        Material::Stone => clip.grit(burst(0.01, 0.02, 0.07), 70, [500.0, 3000.0], 0.0014, 0.6),
        _ => {}
    }
}
