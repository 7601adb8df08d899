//! Wires the parts of a frame together.

use std::sync::Arc;

use glam::DVec3;
use scree_art::Theme;
use scree_blocks::{Registry, StateId};
use scree_world::{BlockPos, ColumnPos, Region, World};

use crate::atmosphere::{Atmosphere, Openness};
use crate::canvas::{Canvas, attachment};
use crate::drops::Drops;
use crate::globals::Globals;
use crate::item_model::ItemModels;
use crate::overlay::Overlay;
use crate::picture::undelivered;
use crate::pipeline::Workshop;
use crate::props::Props;
use crate::sky::Sky;
use crate::terrain::Terrain;
use crate::textures::Textures;
use crate::view::View;
use crate::{DrawnDrop, Gpu, GpuError, Picture, Scene, quads};

/// What was left to draw after culling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameStats {
    /// Of terrain.
    pub quads: u64,
    pub sections: u32,
    pub drops: u32,
}

pub struct Renderer {
    gpu: Gpu,
    is_software: bool,
    registry: Arc<Registry>,
    canvas: Canvas,
    globals: Globals,
    quad_indices: wgpu::Buffer,
    terrain: Terrain,
    openness: Openness,
    sky: Sky,
    drops: Drops,
    props: Props,
    overlay: Overlay,
}

impl Renderer {
    /// `format` is that of the targets that [`draw`](Self::draw) will be given.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, registry: Arc<Registry>) -> Self {
        let (device, textures) = (&gpu.device, Textures::new());
        let (canvas, globals) = (Canvas::new(device, format), Globals::new(gpu, &textures));
        let workshop = Workshop { device, format: canvas.format, groups: &[Some(&globals.layout)] };
        let items = Arc::new(ItemModels::new(&registry, &textures, &Theme::default()));
        Self {
            gpu: gpu.clone(),
            is_software: gpu.is_software(),
            quad_indices: quads::index_buffer(device),
            terrain: Terrain::new(gpu, workshop, &registry, &textures),
            openness: Openness::default(),
            sky: Sky::new(workshop),
            drops: Drops::new(workshop, Arc::clone(&items)),
            props: Props::new(workshop, items, textures),
            overlay: Overlay::new(workshop),
            canvas,
            globals,
            registry,
        }
    }

    /// Shows in the next frame, with nothing meshed again. The same theme again costs nothing.
    pub fn set_theme(&mut self, theme: &Theme) {
        if !theme.is_same(self.theme()) {
            self.globals.set_theme(&self.gpu, theme.clone());
            self.props.items = Arc::new(ItemModels::new(&self.registry, &Textures::new(), theme));
            self.drops.set_models(&self.gpu, Arc::clone(&self.props.items));
        }
    }

    pub fn theme(&self) -> &Theme {
        &self.globals.array.theme
    }

    /// The column will be meshed once the world holds its eight neighbours too, so that no walls
    /// stand at the edge of loaded terrain.
    pub fn column_loaded(&mut self, at: ColumnPos) {
        self.terrain.column_loaded(at);
    }

    /// Frees the column's meshes and its resting drops.
    pub fn column_unloaded(&mut self, at: ColumnPos) {
        self.terrain.column_unloaded(at);
        self.drops.set_resting(at, &[]);
    }

    /// A small edit shows whole after the next [`update_terrain`](Self::update_terrain). A large
    /// one goes ahead of all other meshing.
    pub fn blocks_changed(&mut self, region: Region) {
        self.terrain.blocks_changed(region);
    }

    /// Takes the cells whose light has changed. Near an edit, the new light shows with the edit.
    pub fn light_changed(&mut self, region: Region) {
        self.terrain.light_changed(region);
        self.drops.light_changed(region);
    }

    /// Replaces the drops that lie still in a column. They are uploaded once.
    pub fn set_resting_drops(&mut self, at: ColumnPos, drops: &[DrawnDrop]) {
        self.drops.set_resting(at, drops);
    }

    /// Starts a short shower of chips from a block of `state` that was broken at `at`.
    pub fn burst(&mut self, at: BlockPos, state: StateId) {
        self.props.chips.burst(at, state);
    }

    /// Call once a frame. Starts mesh jobs, nearest first, and uploads those that are done.
    pub fn update_terrain(&mut self, world: &World, eye: DVec3) {
        self.terrain.update(&self.gpu, world, eye);
    }

    /// Waits until everything that can be meshed is.
    pub fn finish_terrain(&mut self, world: &World, eye: DVec3) {
        self.terrain.finish(&self.gpu, world, eye);
    }

    /// Whether the column has been meshed since it was loaded.
    pub fn is_drawn(&self, at: ColumnPos) -> bool {
        self.terrain.is_drawn(at)
    }

    /// Clears `target`, draws a frame on it and submits the work.
    pub fn draw(
        &mut self,
        target: &wgpu::TextureView,
        size: [u32; 2],
        world: &World,
        scene: &Scene,
    ) -> FrameStats {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let stand_in = self.canvas.stand_in(&self.gpu.device, size);
        let colour = stand_in.as_ref().unwrap_or(target);
        let stats = self.encode(&mut encoder, colour, size, world, scene);
        self.canvas.convert(&self.gpu.device, &mut encoder, target);
        self.gpu.queue.submit([encoder.finish()]);
        stats
    }

    /// Draws a frame off screen and reads it back.
    pub fn picture(
        &mut self,
        size: [u32; 2],
        world: &World,
        scene: &Scene,
    ) -> Result<Picture, GpuError> {
        let device = self.gpu.device.clone();
        let limit = device.limits().max_texture_dimension_2d;
        if !size.iter().all(|side| (1..=limit).contains(side)) {
            return Err(GpuError::Size { width: size[0], height: size[1], limit });
        }
        // A size within the limit can still be more than the adapter has memory for.
        let memory = device.push_error_scope(wgpu::ErrorFilter::OutOfMemory);
        let validity = device.push_error_scope(wgpu::ErrorFilter::Validation);
        let colour = attachment(&device, size, self.canvas.format, wgpu::TextureUsages::COPY_SRC);
        let mut encoder = device.create_command_encoder(&Default::default());
        self.encode(&mut encoder, &colour, size, world, scene);
        self.gpu.queue.submit([encoder.finish()]);
        let picture = Picture::read_back(&self.gpu, colour.texture());
        let [invalid, exhausted] = [validity, memory].map(|scope| pollster::block_on(scope.pop()));
        exhausted.or(invalid).map_or(picture, |error| Err(undelivered(error)))
    }

    fn encode(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        colour: &wgpu::TextureView,
        size: [u32; 2],
        world: &World,
        scene: &Scene,
    ) -> FrameStats {
        let (gpu, view) = (&self.gpu, View::new(&scene.camera, size, self.is_software));
        let air = Atmosphere::of(scene, world, self.openness.follow(world, &view, scene.seconds));
        self.globals.write(&gpu.queue, &view, &air, scene.seconds);
        self.globals.array.play(gpu, scene.seconds);
        let terrain = self.terrain.prepare(gpu, &view, air.fog_end);
        let drops = self.drops.prepare(gpu, &view, air.fog_end, world, scene);
        self.sky.prepare(gpu, &view, &air, scene);
        self.props.prepare(gpu, &view, world, scene);
        self.overlay.prepare(gpu, &view, &air, world, scene);

        let pass = &mut self.canvas.begin(&gpu.device, encoder, colour, size, air.colours.horizon);
        pass.set_bind_group(0, &self.globals.group, &[]);
        pass.set_index_buffer(self.quad_indices.slice(..), wgpu::IndexFormat::Uint16);
        self.terrain.draw_solid(pass);
        self.sky.draw(pass, &air);
        self.drops.draw(pass);
        self.props.draw_in_world(pass);
        self.terrain.draw_translucent(pass);
        self.props.draw_cracks(pass);
        self.overlay.draw(pass);
        self.props.draw_hand(pass, &view);
        FrameStats { drops, ..terrain }
    }
}
