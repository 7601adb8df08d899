//! Smoke, as tumbling cubes that fly out, rise and shrink. It is drawn from its age alone.

use glam::{Affine3A, DVec3, Quat, Vec3, vec2, vec3};
use scree_physics::{Aabb, Direction};
use scree_world::{BlockPos, World};

use crate::item_model::{ModelQuad, ModelVertex};
use crate::levels::Levels;
use crate::scatter::scatter;
use crate::shapes::box_face;
use crate::textures::Textures;
use crate::view::View;
use crate::{Puff, PuffKind};

/// Only the nearest are drawn. More would hide one another, and cost a frame dearly in fill.
const MOST_PUFFS: usize = 24;

/// What a wisp looks like as it cools, and up to what age in seconds.
const EMBERS: [(&str, f32); 2] = [("yellow_concrete", 0.08), ("orange_concrete", 0.2)];
const SMOKE: [&str; 2] = ["white_concrete", "light_gray_concrete"];
/// The length of its normals. Shaded in full, smoke would look like rubble.
const RELIEF: f32 = 0.55;

struct Style {
    wisps: u64,
    /// How far the furthest flies, and how big the biggest is, in blocks.
    reach: f32,
    size: f32,
    burns: bool,
}

pub(super) fn quads(
    puffs: &[Puff],
    world: &World,
    textures: &Textures,
    view: &View,
) -> Vec<ModelQuad> {
    let (mut quads, mut puffs) = (Vec::new(), puffs.to_vec());
    puffs.sort_by(|a, b| a.pos.distance(view.eye).total_cmp(&b.pos.distance(view.eye)));
    for puff in puffs.iter().take(MOST_PUFFS) {
        let (style, centre) = match puff.kind {
            PuffKind::Blast => (Style { wisps: 56, reach: 3.6, size: 0.95, burns: true }, puff.pos),
            // It rises from the top of the block that has just been made.
            PuffKind::Steam => {
                (Style { wisps: 7, reach: 0.5, size: 0.2, burns: false }, puff.pos + DVec3::Y * 0.5)
            }
        };
        let light = Levels::in_cell(world, BlockPos::containing(centre + DVec3::Y * 0.5));
        let first =
            puff.pos.to_array().iter().fold(0, |bits: u64, x| bits.rotate_left(21) ^ x.to_bits());
        for seed in (0..style.wisps).map(|wisp| first.wrapping_add(wisp)) {
            let Some((placing, texture, glows)) = wisp(&style, seed, puff.age) else { continue };
            let placing = Affine3A::from_translation(view.relative(centre)) * placing;
            let (light, relief) = if glows { (Levels::FULL, 0.0) } else { (light, RELIEF) };
            let placed = |vertex: ModelVertex| {
                let vertex = vertex.moved(placing);
                ModelVertex { normal: vertex.normal.map(|axis| axis * relief), ..vertex }
            };
            let cube = cube(textures.layer(texture), light);
            quads.extend(cube.map(|quad| quad.map(placed)));
        }
    }
    quads
}

/// Where one wisp is, its texture, and whether it glows. `None` once it has gone.
fn wisp(style: &Style, seed: u64, age: f32) -> Option<(Affine3A, &'static str, bool)> {
    let [x, y, z, speed, life, size, spin] = scatter(seed);
    let spent = age / (0.55 + 0.9 * life);
    if spent >= 1.0 {
        return None;
    }
    let heading = (vec3(x, y, z) - vec3(0.5, 0.3, 0.5)).normalize_or(Vec3::Y);
    let flown = style.reach * (0.25 + 0.75 * speed) * (1.0 - 0.8 * (-9.0 * age).exp());
    let place = heading * flown + Vec3::Y * age * (0.5 + size);
    let size = style.size * (0.45 + 0.55 * size) * (1.0 - spent * spent);
    let turn = Quat::from_axis_angle(heading, 6.0 * spin + 1.5 * age);
    // The slow ones, at the heart, burn for longest.
    let ember = EMBERS.iter().find(|&&(_, until)| style.burns && age * (0.6 + 1.6 * speed) < until);
    let texture = ember.map_or(SMOKE[usize::from(style.burns && spin > 0.6)], |ember| ember.0);
    let placing = Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, place);
    Some((placing, texture, ember.is_some()))
}

fn cube(layer: u16, light: Levels) -> [ModelQuad; 6] {
    let uvs = [vec2(0.0, 0.0), vec2(0.0, 0.25), vec2(0.25, 0.25), vec2(0.25, 0.0)];
    Direction::ALL.map(|side| {
        let corners = box_face(Aabb::UNIT, side);
        std::array::from_fn(|corner| ModelVertex {
            position: (corners[corner] - 0.5).as_vec3().into(),
            normal: side.offset().as_vec3().into(),
            uv: uvs[corner].into(),
            layer: layer.into(),
            light,
            flush: 0.0,
        })
    })
}
