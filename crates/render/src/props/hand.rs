//! The player's arm, or the item in it, at the lower right of the picture.
//!
//! Poses are in the camera's own space: x is right, y is up and −z is ahead.

use std::f32::consts::PI;
use std::ops::Range;

use glam::{Affine3A, EulerRot, Quat, Vec3, vec3};

use super::skin::{Part, Skin};
use crate::item_model::{ItemModels, ModelQuad, ModelVertex};
use crate::textures::Textures;
use crate::view::View;
use crate::{Hand, Shirt};

/// The hand is always seen with this field of view, so it keeps its place when the camera zooms.
const FOV_DEGREES: f32 = 70.0;
/// Poses are made for a picture of this shape. In others the hand moves to keep to the corner.
const ASPECT: f32 = 16.0 / 9.0;
/// Shortens normals, which brings the light on every face nearer to even.
const CONTRAST: f32 = 0.8;
/// What a swing turns about.
const ELBOW: Vec3 = vec3(0.65, -0.75, -0.45);
/// Shares of the arm's texture, from the top down. The cuff lies between them.
const SLEEVE_ROWS: Range<f32> = 0.0..0.625;
const SKIN_ROWS: Range<f32> = 0.75..1.0;

pub(super) fn quads(
    hand: Hand,
    items: &ItemModels,
    textures: &Textures,
    view: &View,
) -> Vec<ModelQuad> {
    let (model, rest) = match hand.item {
        None => {
            (arm(hand.shirt, textures), pose(vec3(0.54, -0.37, -0.93), [10.0, 34.0, -4.0], 0.92))
        }
        Some(item) if items.get(item).is_sprite => {
            (items.quads_of(item).to_vec(), pose(vec3(0.6, -0.6, -0.84), [112.0, 0.0, 12.0], 0.52))
        }
        Some(item) => {
            // A low block, such as a carpet, is raised into view.
            let model = items.quads_of(item).to_vec();
            let top = model.as_flattened().iter().map(|it| it.position[1]).fold(0.0, f32::max);
            (model, pose(vec3(0.68, -0.38 - top * 0.25, -0.95), [-70.0, 4.0, -8.0], 0.32))
        }
    };
    let spread = (FOV_DEGREES.to_radians() / 2.0).tan();
    let to_corner = (view.size.x / view.size.y / ASPECT - 1.0) * rest.translation.x;
    let shift = vec3(hand.sway.x + to_corner, hand.sway.y - hand.lowered * 0.65, 0.0);
    let posed = Affine3A::from_translation(shift) * swing(hand.swing) * rest;
    let zoom = view.spread.y / spread;

    let place = |vertex: ModelVertex| {
        let vertex = vertex.moved(posed);
        let position = view.axes * (Vec3::from(vertex.position) * vec3(zoom, zoom, 1.0));
        // The normal stays in the camera's space, so the hand is well lit whichever way one faces.
        let normal = vertex.normal.map(|part| part * CONTRAST);
        ModelVertex { position: position.into(), normal, ..vertex }
    };
    model.into_iter().map(|quad| quad.map(place)).collect()
}

/// `degrees` are a yaw, a pitch and a roll.
fn pose(position: Vec3, degrees: [f32; 3], size: f32) -> Affine3A {
    let [yaw, pitch, roll] = degrees.map(f32::to_radians);
    let rotation = Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll);
    Affine3A::from_scale_rotation_translation(Vec3::splat(size), rotation, position)
}

/// A quick reach up toward the middle of the picture, a chop down, and a slower return.
fn swing(progress: f32) -> Affine3A {
    let eased = progress.clamp(0.0, 1.0).powf(0.65);
    let (reach, arc) = ((eased * PI).sin(), (eased * 2.0 * PI).sin());
    let lunge = vec3(-0.18 * reach, 0.15 * reach + 0.05 * arc, -0.08 * reach);
    pose(ELBOW + lunge, [18.0 * reach, -32.0 * reach, 12.0 * reach], 1.0)
        * Affine3A::from_translation(-ELBOW)
}

/// A fist, a cuff and a sleeve that run back from the knuckles along +z.
fn arm(shirt: Shirt, textures: &Textures) -> Vec<ModelQuad> {
    /// How far each finger reaches past the palm, from the thumb's side.
    const KNUCKLES: [f32; 4] = [0.045, 0.062, 0.052, 0.03];
    const FINGER: f32 = 0.036;
    // They are built hanging down, with the back of the hand toward −z.
    let part = |size: [f32; 2], heights, rows| {
        Part::new(Skin::Arm(shirt), size[0], size[1], heights).showing(rows)
    };
    let fingers = KNUCKLES.into_iter().zip([-1.5, -0.5, 0.5, 1.5]).map(|(reach, place)| {
        let finger = part([FINGER - 0.005, 0.1], -reach..0.0, SKIN_ROWS);
        finger.shifted(vec3(place * FINGER, 0.0, 0.025 - reach / 3.0))
    });
    let parts = [
        part([0.04, 0.05], -0.015..0.085, SKIN_ROWS).shifted(vec3(-0.092, 0.0, 0.012)),
        part([FINGER * 4.0, 0.105], 0.0..0.14, SKIN_ROWS.start..0.9),
        part([0.175, 0.14], 0.14..0.19, SLEEVE_ROWS.end..SKIN_ROWS.start),
        part([0.162, 0.128], 0.19..0.7, SLEEVE_ROWS),
    ];
    let laid_down = Affine3A::from_rotation_x(PI / 2.0);
    let quads = fingers.chain(parts).flat_map(|part| part.quads(textures));
    quads.map(|quad| quad.map(|vertex| vertex.moved(laid_down))).collect()
}
