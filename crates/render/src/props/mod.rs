//! Small textured things that are built afresh each frame: figures, loose blocks, smoke, chips,
//! cracks, words on signs and the hand.

mod bodies;
mod chips;
mod cracks;
mod figure;
mod hand;
mod posture;
mod puffs;
mod skin;
mod writing;

use std::ops::Range;
use std::sync::Arc;

use glam::DVec3;
use scree_world::World;
use wgpu::{BufferUsages, VertexStepMode};

use self::bodies::BodyModels;
use self::chips::Chips;
use crate::item_model::{ItemModels, ModelQuad, ModelVertex};
use crate::levels::Levels;
use crate::pipeline::{Paint, Recipe, Workshop, buffer_of};
use crate::quads::Stream;
use crate::textures::Textures;
use crate::view::View;
use crate::{Gpu, Scene};

/// The hand is squeezed into the depths from here to the near plane, in front of any wall.
const HAND_DEPTH: f32 = 0.95;

pub(crate) struct Props {
    pub chips: Chips,
    pub items: Arc<ItemModels>,
    bodies: BodyModels,
    textures: Textures,
    pipeline: wgpu::RenderPipeline,
    vertices: Stream,
    world_quads: Range<u32>,
    crack_quads: Range<u32>,
    hand_quads: Range<u32>,
}

impl Props {
    pub(crate) fn new(workshop: Workshop<'_>, items: Arc<ItemModels>, textures: Textures) -> Self {
        let pipeline = workshop.pipeline(Recipe {
            shader: &workshop.shader("props", include_str!("../shaders/models.wgsl")),
            vertex: "place_prop",
            fragment: "model",
            buffers: &[buffer_of::<ModelVertex>(VertexStepMode::Vertex, &ModelVertex::ATTRIBUTES)],
            paint: Paint::Sheer,
        });
        Self {
            chips: Chips::default(),
            bodies: BodyModels::default(),
            items,
            textures,
            pipeline,
            vertices: Stream::new(workshop.device, "props", BufferUsages::VERTEX),
            world_quads: 0..0,
            crack_quads: 0..0,
            hand_quads: 0..0,
        }
    }

    pub(crate) fn prepare(&mut self, gpu: &Gpu, view: &View, world: &World, scene: &Scene) {
        let mut quads = Vec::new();
        let mut append = |more: Vec<_>| {
            let first = quads.len() as u32;
            quads.extend(more);
            first..quads.len() as u32
        };
        self.chips.advance(world, &self.textures, scene.seconds);
        let figures = scene.figures.iter().flat_map(|figure| {
            let light = Levels::blended(world, figure.feet + DVec3::Y * 0.5);
            lit(figure::quads(figure, scene.seconds, &self.items, &self.textures, view), light)
        });
        let mut in_world = self.bodies.quads(&scene.bodies, world, &self.textures, view);
        in_world.extend(puffs::quads(&scene.puffs, world, &self.textures, view));
        in_world.extend(writing::quads(&scene.inscriptions, world, &self.textures, view));
        in_world.extend(figures.chain(self.chips.quads(world, view)));
        self.world_quads = append(in_world);
        self.crack_quads = append(cracks::quads(&scene.cracks, world, &self.textures, view));
        let hand = scene.hand.map(|hand| hand::quads(hand, &self.items, &self.textures, view));
        self.hand_quads = append(lit(hand.unwrap_or_default(), Levels::blended(world, view.eye)));
        self.vertices.write(gpu, &quads);
    }

    pub(crate) fn draw_in_world(&self, pass: &mut wgpu::RenderPass<'_>) {
        self.vertices.draw(pass, &self.pipeline, self.world_quads.clone());
    }

    pub(crate) fn draw_cracks(&self, pass: &mut wgpu::RenderPass<'_>) {
        self.vertices.draw(pass, &self.pipeline, self.crack_quads.clone());
    }

    /// Comes last, since it leaves the pass's depth range changed.
    pub(crate) fn draw_hand(&self, pass: &mut wgpu::RenderPass<'_>, view: &View) {
        pass.set_viewport(0.0, 0.0, view.size.x, view.size.y, HAND_DEPTH, 1.0);
        self.vertices.draw(pass, &self.pipeline, self.hand_quads.clone());
    }
}

fn lit(quads: Vec<ModelQuad>, light: Levels) -> Vec<ModelQuad> {
    quads.into_iter().map(|quad| quad.map(|vertex| vertex.lit(light))).collect()
}
