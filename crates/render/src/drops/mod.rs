//! Dropped items. Those at rest are uploaded once, and the shader spins and bobs them all.
//! Figures borrow their shadows.

mod batch;
mod shadow;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use scree_physics::Aabb;
use scree_world::{ColumnPos, Region, World};
use wgpu::{BufferUsages, VertexStepMode};

use self::batch::{Batch, Piece};
use self::shadow::{Caster, Shadow};
use crate::item_model::{ItemModels, ModelVertex};
use crate::levels::Levels;
use crate::pipeline::{Paint, Recipe, Workshop, buffer_of};
use crate::quads::{Stream, draw_quads, fixed_buffer};
use crate::view::View;
use crate::{DrawnDrop, Figure, Gpu, Scene};

/// Drops are drawn up to about this far off.
const DRAW_DISTANCE: f32 = 96.0;
/// Beyond this a sprite's rim is under a pixel thick, and is left out.
const RIM_DISTANCE: f32 = 16.0;

pub(crate) struct Drops {
    models: Arc<ItemModels>,
    vertices: wgpu::Buffer,
    pieces: wgpu::RenderPipeline,
    shadows: wgpu::RenderPipeline,
    resting: FxHashMap<ColumnPos, Resting>,
    /// What this frame draws, nearest first, with how far off each is.
    in_view: Vec<(f32, Arc<Batch>)>,
    figure_shadows: Stream,
    figure_shadow_count: u32,
}

/// The drops that lie still in one column.
struct Resting {
    bounds: Aabb,
    drops: Vec<DrawnDrop>,
    /// Made when they come into view, and again after the light on them has changed.
    batch: Option<Arc<Batch>>,
}

impl Drops {
    pub(crate) fn new(workshop: Workshop<'_>, models: Arc<ItemModels>) -> Self {
        let shader = &workshop.shader("drops", include_str!("../shaders/models.wgsl"));
        let pieces = workshop.pipeline(Recipe {
            shader,
            vertex: "place_drop",
            fragment: "model",
            buffers: &[
                buffer_of::<ModelVertex>(VertexStepMode::Vertex, &ModelVertex::ATTRIBUTES),
                buffer_of::<Piece>(VertexStepMode::Instance, &Piece::ATTRIBUTES),
            ],
            paint: Paint::Sheer,
        });
        let shadows = workshop.pipeline(Recipe {
            shader,
            vertex: "place_shadow",
            fragment: "shadow",
            buffers: &[buffer_of::<Shadow>(VertexStepMode::Instance, &Shadow::ATTRIBUTES)],
            paint: Paint::Glaze,
        });
        let vertices = upload_models(workshop.device, &models);
        Self {
            models,
            vertices,
            pieces,
            shadows,
            resting: FxHashMap::default(),
            in_view: Vec::new(),
            figure_shadows: Stream::new(workshop.device, "figure shadows", BufferUsages::VERTEX),
            figure_shadow_count: 0,
        }
    }

    pub(crate) fn set_models(&mut self, gpu: &Gpu, models: Arc<ItemModels>) {
        self.vertices = upload_models(&gpu.device, &models);
        self.models = models;
    }

    pub(crate) fn set_resting(&mut self, at: ColumnPos, drops: &[DrawnDrop]) {
        let union = |a: Aabb, b: Aabb| Aabb::new(a.min.min(b.min), a.max.max(b.max));
        match drops.iter().map(bounds).reduce(union) {
            Some(bounds) => {
                self.resting.insert(at, Resting { bounds, drops: drops.to_vec(), batch: None })
            }
            None => self.resting.remove(&at),
        };
    }

    pub(crate) fn light_changed(&mut self, region: Region) {
        // A buried drop takes its light from the next cell.
        let reach = region.grown(1).bounds();
        for resting in self.resting.values_mut().filter(|it| it.bounds.overlaps(&reach)) {
            resting.batch = None;
        }
    }

    /// Decides what to draw, out to a fog distance of `reach`. Returns the number of drops.
    pub(crate) fn prepare(
        &mut self,
        gpu: &Gpu,
        view: &View,
        reach: f32,
        world: &World,
        scene: &Scene,
    ) -> u32 {
        self.shade_figures(gpu, world, &scene.figures);
        let upload =
            |drops: &mut [_]| Arc::new(Batch::new(&gpu.device, drops, &self.models, world));
        let is_in_view = |bounds| {
            view.distance(bounds) < DRAW_DISTANCE
                && view.fog_distance(bounds) < reach
                && view.may_see(bounds)
        };
        self.in_view.clear();
        for resting in self.resting.values_mut().filter(|resting| is_in_view(resting.bounds)) {
            let batch = resting.batch.get_or_insert_with(|| upload(&mut resting.drops));
            self.in_view.push((view.distance(resting.bounds), Arc::clone(batch)));
        }
        let (near, far): (Vec<_>, Vec<_>) = scene
            .moving_drops
            .iter()
            .filter(|drop| is_in_view(bounds(drop)))
            .partition(|drop| view.distance(bounds(drop)) < RIM_DISTANCE);
        for (distance, mut drops) in [(0.0, near), (RIM_DISTANCE, far)] {
            if !drops.is_empty() {
                self.in_view.push((distance, upload(&mut drops)));
            }
        }
        self.in_view.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.in_view.iter().map(|(_, batch)| batch.drops).sum()
    }

    fn shade_figures(&mut self, gpu: &Gpu, world: &World, figures: &[Figure]) {
        let shadow = |&Figure { feet, .. }| {
            Shadow::under(Caster::FIGURE, feet, Levels::blended(world, feet), &world.terrain())
        };
        let shadows: Vec<_> = figures.iter().filter_map(shadow).collect();
        self.figure_shadows.write(gpu, &shadows);
        self.figure_shadow_count = shadows.len() as u32;
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_pipeline(&self.shadows);
        self.in_view.iter().for_each(|(_, batch)| batch.draw_shadows(pass));
        if self.figure_shadow_count > 0 {
            pass.set_vertex_buffer(0, self.figure_shadows.buffer.slice(..));
            draw_quads(pass, 0..1, 0..self.figure_shadow_count);
        }
        pass.set_pipeline(&self.pieces);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        for (distance, batch) in &self.in_view {
            batch.draw_pieces(pass, &self.models, *distance < RIM_DISTANCE);
        }
    }
}

fn upload_models(device: &wgpu::Device, models: &ItemModels) -> wgpu::Buffer {
    fixed_buffer(device, "items", BufferUsages::VERTEX, &models.quads)
}

/// Holds a drop's pieces as they spin and bob, and its shadow.
fn bounds(drop: &DrawnDrop) -> Aabb {
    let mut bounds = Aabb::standing_at(drop.pos, 0.7, 0.7);
    bounds.min.y -= shadow::MAX_FALL;
    bounds
}
