//! Falling blocks, and lit TNT, which flashes and then swells.

use glam::{Affine3A, DVec3, Vec3, vec3};
use rustc_hash::FxHashMap;
use scree_blocks::StateId;
use scree_world::{BlockPos, World};

use crate::DrawnBody;
use crate::item_model::{ModelQuad, ModelVertex};
use crate::levels::Levels;
use crate::textures::Textures;
use crate::view::View;

/// In ticks, as in Java Edition.
const FLASH: f32 = 5.0;
const SWELLING: f32 = 10.0;
/// A little under a block, so that it never fights for depth with the blocks that it passes.
const SIZE: f32 = 0.995;

#[derive(Default)]
pub(super) struct BodyModels(FxHashMap<StateId, Vec<ModelQuad>>);

impl BodyModels {
    pub(super) fn quads(
        &mut self,
        bodies: &[DrawnBody],
        world: &World,
        textures: &Textures,
        view: &View,
    ) -> Vec<ModelQuad> {
        let (mut quads, white) = (Vec::new(), textures.layer("white_concrete").into());
        for &DrawnBody { block, pos, fuse } in bodies {
            let model = self.0.entry(block).or_insert_with(|| {
                let model = world.registry().state(block).model();
                model.quads.iter().map(|quad| ModelVertex::of_quad(quad, textures)).collect()
            });
            let swell = fuse.map_or(0.0, |fuse| (1.0 - fuse / SWELLING).max(0.0).powi(4));
            let placing = Affine3A::from_translation(view.relative(pos) + Vec3::Y * 0.5)
                * Affine3A::from_scale(Vec3::splat(SIZE + 0.3 * swell))
                * Affine3A::from_translation(vec3(-0.5, -0.5, -0.5));
            let light = Levels::in_cell(world, BlockPos::containing(pos + DVec3::Y * 0.5));
            let flashes = fuse.is_some_and(|fuse| fuse % (2.0 * FLASH) < FLASH);
            let placed = |vertex: ModelVertex| {
                let position = placing.transform_point3(vertex.position.into()).into();
                let vertex = ModelVertex { position, light, ..vertex };
                if flashes {
                    ModelVertex { layer: white, normal: [0.0; 3], light: Levels::FULL, ..vertex }
                } else {
                    vertex
                }
            };
            quads.extend(model.iter().map(|quad| quad.map(placed)));
        }
        quads
    }
}
