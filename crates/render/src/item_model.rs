//! Items as small solid things, to be dropped or held.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, IVec2, Vec2, Vec3, Vec3Swizzles, ivec2, vec2, vec3};
use scree_art::{Image, Theme};
use scree_blocks::{Appearance, Item, ItemId, Quad, Registry};
use scree_physics::{Aabb, Direction};
use scree_world::Light;

use crate::levels::Levels;
use crate::shapes::box_face;
use crate::textures::{self, TEXELS, Textures};

/// A vertex of anything textured that is not terrain.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct ModelVertex {
    pub position: [f32; 3],
    /// Zero to be lit evenly.
    pub normal: [f32; 3],
    pub uv: [f32; 2],
    pub layer: u32,
    pub light: Levels,
    /// How red it is, from 0 to 1, as a figure is when hurt.
    pub flush: f32,
}

pub(crate) type ModelQuad = [ModelVertex; 4];

impl ModelVertex {
    pub(crate) const ATTRIBUTES: [wgpu::VertexAttribute; 6] = wgpu::vertex_attr_array![
        0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Uint32, 4 => Float32x2, 10 => Float32
    ];

    pub(crate) fn of_quad(quad: &Quad<'_>, textures: &Textures) -> ModelQuad {
        let normal = if quad.shaded { quad.normal() } else { Vec3::ZERO };
        let layer = textures.layer(quad.texture).into();
        std::array::from_fn(|corner| Self {
            position: quad.corners[corner].into(),
            normal: normal.into(),
            uv: quad.uvs[corner].into(),
            layer,
            light: Levels::default(),
            flush: 0.0,
        })
    }

    /// Keeps any light that it gives off itself.
    pub(crate) fn lit(self, by: Levels) -> Self {
        Self { light: self.light.max(by), ..self }
    }

    pub(crate) fn moved(self, by: Affine3A) -> Self {
        let position = by.transform_point3(self.position.into()).into();
        let normal = by.transform_vector3(self.normal.into()).normalize_or_zero().into();
        Self { position, normal, ..self }
    }
}

/// Every item's model. Each is one unit wide, centred on x and z, and stands on y = 0.
pub(crate) struct ItemModels {
    pub quads: Vec<ModelQuad>,
    items: Vec<ItemModel>,
}

pub(crate) struct ItemModel {
    /// A sprite's first two are its front and its back.
    pub quads: Range<u32>,
    pub is_sprite: bool,
}

impl ItemModels {
    pub(crate) fn new(registry: &Registry, textures: &Textures, theme: &Theme) -> Self {
        let centring = Affine3A::from_translation(vec3(-0.5, 0.0, -0.5));
        let (mut quads, mut items) = (Vec::new(), Vec::new());
        for item in registry.items() {
            let (model, is_sprite) = match registry.appearance(item.id) {
                Appearance::Block(model, _) => (model.quads, false),
                Appearance::Sprite(texture) => (thickened(texture, theme), true),
            };
            let first = quads.len() as u32;
            let vertices = model.iter().map(|quad| ModelVertex::of_quad(quad, textures));
            let glow = glow_of(item, registry);
            quads.extend(vertices.map(|quad| quad.map(|vertex| vertex.moved(centring).lit(glow))));
            items.push(ItemModel { quads: first..quads.len() as u32, is_sprite });
        }
        Self { quads, items }
    }

    pub(crate) fn get(&self, item: ItemId) -> &ItemModel {
        &self.items[item.index()]
    }

    pub(crate) fn quads_of(&self, item: ItemId) -> &[ModelQuad] {
        let Range { start, end } = self.get(item).quads;
        &self.quads[start as usize..end as usize]
    }
}

/// A torch or a lantern lights itself wherever it is.
fn glow_of(item: &Item, registry: &Registry) -> Levels {
    let state = registry.parse_state(&item.name).ok();
    Light::new(0, state.map_or(0, |state| registry.optics()[state.index()].emission())).into()
}

/// A sprite as an upright slab, with a rim where solid texels meet clear ones. However fine the
/// sprite, the slab is as thick as one of our own texels.
fn thickened<'a>(texture: &'a str, theme: &Theme) -> Vec<Quad<'a>> {
    let image = textures::image(theme, texture);
    let width = image.width as i32;
    // The `side` face of the texels from `first` to `last`, counted from the bottom left.
    let face = |first: IVec2, last: IVec2, side: Direction| {
        let [least, greatest] = [(first, -0.5), (last + 1, 0.5)].map(|(texel, z)| {
            (texel.as_dvec2() / f64::from(width)).extend(0.5 + z / f64::from(TEXELS))
        });
        let corners = box_face(Aabb::new(least, greatest), side).map(|corner| corner.as_vec3());
        // A rim shows the middle of the texels that it borders.
        let inward: Vec2 = -side.offset().xy().as_vec2() * 0.5 / width as f32;
        let uvs = corners.map(|corner| corner.xy() + inward).map(|at| vec2(at.x, 1.0 - at.y));
        Quad { corners, uvs, texture, shaded: true }
    };
    let sheets = [Direction::South, Direction::North];
    let mut quads = sheets.map(|side| face(IVec2::ZERO, IVec2::splat(width - 1), side)).to_vec();
    for side in [Direction::Down, Direction::Up, Direction::West, Direction::East] {
        let outward = side.offset().xy();
        let is_rim = |at: &IVec2| is_solid(image, *at) && !is_solid(image, at + outward);
        for line in 0..width {
            let texel = |step| if outward.x == 0 { ivec2(step, line) } else { ivec2(line, step) };
            // One quad spans a whole line's rim. Clear texels leave it clear, and the rest of what
            // it crosses is inside the slab.
            let mut rim = (0..width).map(texel).filter(is_rim);
            if let Some(first) = rim.next() {
                quads.push(face(first, rim.next_back().unwrap_or(first), side));
            }
        }
    }
    quads
}

fn is_solid(image: &Image, from_bottom_left: IVec2) -> bool {
    let (x, y) = (from_bottom_left.x as u32, (image.height as i32 - 1 - from_bottom_left.y) as u32);
    x < image.width && y < image.height && image.pixels[(y * image.width + x) as usize][3] > 0
}
