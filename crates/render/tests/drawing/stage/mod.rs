//! A small world with a renderer on it.

pub(crate) mod reference;
mod showcase;

use std::sync::LazyLock;

use glam::{DVec3, IVec3, Vec3};
use scree_blocks::{Registry, Stack};
use scree_render::{Camera, DrawnDrop, Figure, Gpu, Picture, Renderer, Scene};
use scree_world::{BlockPos, Column, ColumnPos, Region, World};

pub(crate) const SIZE: [u32; 2] = [320, 180];

/// With no adapter, tests fail with the advice that a player would get.
pub(crate) static GPU: LazyLock<Gpu> =
    LazyLock::new(|| Gpu::headless().unwrap_or_else(|error| panic!("{error}")));

/// Its methods take positions relative to `origin`, and the ground's surface is at y = 0.
pub(crate) struct Stage {
    pub world: World,
    pub renderer: Renderer,
    pub origin: BlockPos,
}

impl Stage {
    pub(crate) fn new() -> Self {
        Self::on(&GPU, wgpu::TextureFormat::Rgba8Unorm, BlockPos::new(0, 0, 0))
    }

    /// A meadow of 7 × 7 columns, of which the inner 5 × 5 can be meshed.
    pub(crate) fn on(gpu: &Gpu, format: wgpu::TextureFormat, origin: BlockPos) -> Self {
        let renderer = Renderer::new(gpu, format, Registry::builtin());
        let mut stage = Self { world: World::new(Registry::builtin()), renderer, origin };
        for (x, z) in (-3..=3).flat_map(|x| (-3..=3).map(move |z| (x, z))) {
            stage.load(origin.column().offset(x, z), Column::default());
        }
        stage.fill([-48, -4, -48], [63, -2, 63], "dirt");
        stage.fill([-48, -1, -48], [63, -1, 63], "grass_block");
        stage
    }

    pub(crate) fn load(&mut self, at: ColumnPos, column: Column) {
        self.world.insert_column(at, column);
        self.renderer.column_loaded(at);
    }

    pub(crate) fn block(&self, at: [i32; 3]) -> BlockPos {
        self.origin + IVec3::from(at)
    }

    pub(crate) fn point(&self, at: [f64; 3]) -> DVec3 {
        self.origin.corner() + DVec3::from(at)
    }

    pub(crate) fn fill(&mut self, from: [i32; 3], to: [i32; 3], state: &str) {
        let region = Region::between(self.block(from), self.block(to));
        self.world.fill(region, self.world.registry().known_state(state));
        self.renderer.blocks_changed(region);
        self.world.take_relit().into_iter().for_each(|relit| self.renderer.light_changed(relit));
    }

    pub(crate) fn set(&mut self, at: [i32; 3], state: &str) {
        self.fill(at, at, state);
    }

    pub(crate) fn drop_of(&self, id: u64, item: &str, count: u8, at: [f64; 3]) -> DrawnDrop {
        let stack = Stack::new(self.world.registry().known_item(item), count);
        DrawnDrop { id, stack, pos: self.point(at) }
    }

    /// Standing still and facing south.
    pub(crate) fn figure(&self, feet: [f64; 3]) -> Figure {
        Figure { feet: self.point(feet), ..Figure::default() }
    }

    pub(crate) fn scene(&self, eye: [f64; 3], yaw: f32, pitch: f32) -> Scene {
        let camera = Camera { eye: self.point(eye), yaw, pitch, ..Camera::default() };
        Scene { camera, view_distance: 32.0, ..Scene::default() }
    }

    /// Meshes everything, then draws.
    pub(crate) fn picture(&mut self, size: [u32; 2], scene: &Scene) -> Picture {
        self.world.take_relit().into_iter().for_each(|region| self.renderer.light_changed(region));
        self.renderer.finish_terrain(&self.world, scene.camera.eye);
        self.renderer.picture(size, &self.world, scene).expect("a picture")
    }

    /// Something to give to [`Renderer::draw`].
    pub(crate) fn target(
        format: wgpu::TextureFormat,
        [width, height]: [u32; 2],
    ) -> wgpu::TextureView {
        let texture = GPU.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        texture.create_view(&Default::default())
    }
}

/// The share of pixels in which some channel differs by more than `tolerance`.
pub(crate) fn share_unlike(a: &Picture, b: &Picture, tolerance: u8) -> f32 {
    assert_eq!([a.width, a.height], [b.width, b.height]);
    let differs =
        |(a, b): &(&[u8; 4], &[u8; 4])| (0..4).any(|it| a[it].abs_diff(b[it]) > tolerance);
    a.pixels.iter().zip(&b.pixels).filter(differs).count() as f32 / a.pixels.len() as f32
}

/// Red, green and blue, from 0 to 255.
pub(crate) fn mean_colour(pixels: &[[u8; 4]]) -> Vec3 {
    let colours = pixels.iter().map(|pixel| Vec3::from_slice(&pixel.map(f32::from)));
    colours.sum::<Vec3>() / pixels.len() as f32
}
