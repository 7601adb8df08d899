//! Boxes with the player's textures stretched over them.

use std::ops::Range;

use glam::{Vec2, Vec3, vec2};
use scree_blocks::Quad;
use scree_physics::{Aabb, Direction};

use crate::Shirt;
use crate::item_model::{ModelQuad, ModelVertex};
use crate::shapes::box_face;
use crate::textures::Textures;

/// An upright box that faces +z.
pub(super) struct Part {
    least: Vec3,
    greatest: Vec3,
    skin: Skin,
    /// The share of each texture, from the top down, that goes on its sides.
    rows: Range<f32>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Skin {
    Head { is_asleep: bool },
    Torso(Shirt),
    Arm(Shirt),
    Leg,
}

impl Part {
    /// Centred on the y axis.
    pub(super) fn new(skin: Skin, width: f32, depth: f32, heights: Range<f32>) -> Self {
        let least = Vec3::new(-width / 2.0, heights.start, -depth / 2.0);
        Self { least, greatest: (-least).with_y(heights.end), skin, rows: 0.0..1.0 }
    }

    pub(super) fn showing(self, rows: Range<f32>) -> Self {
        Self { rows, ..self }
    }

    pub(super) fn shifted(self, by: Vec3) -> Self {
        Self { least: self.least + by, greatest: self.greatest + by, ..self }
    }

    pub(super) fn quads(&self, textures: &Textures) -> [ModelQuad; 6] {
        Direction::ALL.map(|side| {
            let unit = box_face(Aabb::new(Vec3::ZERO.into(), Vec3::ONE.into()), side);
            let unit = unit.map(|corner| corner.as_vec3());
            let quad = Quad {
                corners: unit.map(|corner| self.least + corner * (self.greatest - self.least)),
                uvs: unit.map(|corner| self.uv(side, corner)),
                texture: self.texture(side),
                shaded: true,
            };
            ModelVertex::of_quad(&quad, textures)
        })
    }

    fn texture(&self, side: Direction) -> &'static str {
        match (self.skin, side) {
            (Skin::Head { is_asleep: true }, Direction::South) => "player/face_asleep",
            (Skin::Head { .. }, Direction::South) => "player/face",
            (Skin::Head { .. }, Direction::North) => "player/head_back",
            (Skin::Head { .. }, Direction::Up) => "player/head_top",
            (Skin::Head { .. }, _) => "player/head_side",
            (Skin::Torso(shirt), Direction::South) => shirt.textures().chest,
            (Skin::Torso(shirt), _) => shirt.textures().back,
            (Skin::Arm(shirt), _) => shirt.textures().arm,
            (Skin::Leg, _) => "player/leg",
        }
    }

    /// An end with no texture of its own shows the row that it borders.
    fn uv(&self, side: Direction, corner: Vec3) -> Vec2 {
        /// Keeps a face off the rows beyond its own.
        const INSET: f32 = 0.01;
        let (top, bottom) = (self.rows.start + INSET, self.rows.end - INSET);
        let down = bottom + (top - bottom) * corner.y;
        match (self.skin, side) {
            (Skin::Head { .. }, Direction::Up) => vec2(corner.x, corner.z),
            (_, Direction::Up | Direction::Down) => vec2(0.25 + corner.x / 2.0, down),
            (_, Direction::South) => vec2(corner.x, down),
            (_, Direction::North) => vec2(1.0 - corner.x, down),
            (Skin::Torso(_), _) => vec2(corner.z / 8.0, down),
            _ => vec2(corner.z, down),
        }
    }
}
