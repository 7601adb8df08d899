//! A player, seen from outside.
//!
//! Parts are posed in the figure's own space: it faces +z, with its right hand toward −x. A positive
//! turn about x bows the head or the torso, and swings a limb back.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, FloatExt, Vec3, vec3};
use scree_physics::Pose;

use super::posture::{Posture, SHIN};
use super::skin::{Part, Skin};
use crate::Figure;
use crate::item_model::{ItemModels, ModelQuad, ModelVertex};
use crate::textures::Textures;
use crate::view::View;

/// With the legs and the head it makes 1.8.
const TORSO: f32 = 0.64;
const HEAD: f32 = 0.46;
const ARM: f32 = 0.64;
const SHOULDERS: f32 = 0.48;
const ARM_WIDTH: f32 = 0.18;
const BITES_A_SECOND: f64 = 5.0;

pub(super) fn quads(
    figure: &Figure,
    seconds: f64,
    items: &ItemModels,
    textures: &Textures,
    view: &View,
) -> Vec<ModelQuad> {
    let mut quads = Vec::new();
    let mut add = |model: &[ModelQuad], place: Affine3A| {
        let placed =
            |vertex: ModelVertex| ModelVertex { flush: figure.hurt, ..vertex.moved(place) };
        quads.extend(model.iter().map(|quad| quad.map(placed)));
    };
    let posture = Posture::of(figure);
    let strike = (figure.swing.clamp(0.0, 1.0).powf(0.6) * PI).sin();
    let hips = shift(view.relative(figure.feet)) * facing(figure.body_yaw) * shift(posture.hips);
    let torso = hips * bow(posture.lean) * Affine3A::from_rotation_y(0.3 * strike);
    let chew = figure.eating * ((seconds * BITES_A_SECOND).fract() as f32 * PI).sin();
    add(&Part::new(Skin::Torso(figure.shirt), SHOULDERS, 0.27, 0.0..TORSO).quads(textures), torso);
    let skull = Part::new(Skin::Head { is_asleep: figure.is_asleep }, HEAD, HEAD, 0.0..HEAD);
    add(&skull.quads(textures), head(figure, torso) * bow(0.1 * chew));

    // The halves of a leg overlap, so that a bent knee shows no gap.
    let thigh = Part::new(Skin::Leg, 0.225, 0.24, -SHIN - 0.03..0.04).showing(0.0..0.5);
    let shin = Part::new(Skin::Leg, 0.21, 0.22, -SHIN..0.04).showing(0.5..1.0);
    let arm = Part::new(Skin::Arm(figure.shirt), ARM_WIDTH, 0.2, 0.09 - ARM..0.09);
    for (index, side) in [-1.0, 1.0].into_iter().enumerate() {
        let hip = hips * shift(Vec3::X * side * 0.12) * bow(posture.thighs[index]);
        add(&thigh.quads(textures), hip);
        add(&shin.quads(textures), hip * shift(Vec3::NEG_Y * SHIN) * bow(posture.knees[index]));

        let (mut angle, mut spread) = (posture.arms[index], posture.spread);
        let held = figure.held.filter(|_| index == 0 && !figure.is_asleep);
        if held.is_some() && figure.pose != Pose::Flat {
            angle = angle / 2.0 - 0.35 - posture.lean / 2.0;
        }
        if index == 0 {
            angle += (-1.75 - posture.lean * 0.4 - angle) * strike;
            angle = angle.lerp(-1.5 - posture.lean * 0.6 - 0.14 * chew, figure.eating);
            spread = spread.lerp(-0.6, figure.eating);
        }
        let shoulder = torso
            * shift(vec3(side * (SHOULDERS + ARM_WIDTH) / 2.0, TORSO - 0.1, 0.0))
            * bow(angle)
            * Affine3A::from_rotation_z(side * spread);
        add(&arm.quads(textures), shoulder);
        if let Some(item) = held {
            let grip = grip(items.get(item).is_sprite, strike, figure.eating);
            add(items.quads_of(item), shoulder * grip);
        }
    }
    quads
}

/// The head looks where it is told to, however the torso leans.
fn head(figure: &Figure, torso: Affine3A) -> Affine3A {
    if figure.is_asleep {
        // It is deeper than the torso, so it is lifted onto the pillow.
        return torso * shift(vec3(0.0, TORSO, 0.07));
    }
    let is_flat = figure.pose == Pose::Flat;
    let neck = torso.transform_point3(Vec3::Y * TORSO);
    let pitch = figure.head_pitch.clamp(-75.0, 75.0).to_radians();
    // Lying down, it sits in front of the shoulders and not on top of them.
    let seat = if is_flat { vec3(0.0, -0.1, HEAD * 0.4) } else { Vec3::ZERO };
    shift(neck) * facing(figure.head_yaw) * bow(pitch) * shift(seat)
}

/// From an item's model to the arm that holds it. A tool points ahead, with its handle in the fist.
/// Food is turned up to the mouth.
fn grip(is_sprite: bool, strike: f32, eating: f32) -> Affine3A {
    let fist = shift(Vec3::Y * (0.16 - ARM));
    let scale = |size| Affine3A::from_scale(Vec3::splat(size));
    if is_sprite {
        let edge_on = Affine3A::from_rotation_y(-FRAC_PI_2 * (1.0 - eating));
        let tilt = bow((0.6 + 0.7 * strike).lerp(FRAC_PI_2, eating));
        let handle = vec3(0.24 * (1.0 - eating), -0.22, 0.0);
        fist * tilt * edge_on * scale(0.68.lerp(0.42, eating)) * shift(handle)
    } else {
        fist * shift(vec3(0.0, -0.17, 0.15)) * Affine3A::from_rotation_y(0.7) * scale(0.3)
    }
}

fn shift(by: Vec3) -> Affine3A {
    Affine3A::from_translation(by)
}

fn bow(radians: f32) -> Affine3A {
    Affine3A::from_rotation_x(radians)
}

fn facing(yaw_degrees: f32) -> Affine3A {
    Affine3A::from_rotation_y(-(yaw_degrees % 360.0).to_radians())
}
