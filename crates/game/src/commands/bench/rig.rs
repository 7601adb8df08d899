//! The game without its window: a real server, client and renderer, drawing off screen.

use std::time::Duration;

use anyhow::Result;
use cpu_time::ThreadTime;
use glam::DVec3;
use scree_client::TICK;
use scree_protocol::{Controls, GameMode, Order};
use scree_render::{Camera, FrameStats, Gpu, Renderer, Scene};
use scree_server::Hosting;
use scree_storage::{Setup, Store};
use scree_world::ColumnPos;
use scree_worldgen::{Preset, Seed};
use tempfile::TempDir;

use super::resident_bytes;
use crate::session::Session;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

pub(super) struct Rig {
    pub camera: Camera,
    /// The most memory that was seen in use.
    pub peak_bytes: f64,
    session: Session,
    renderer: Renderer,
    gpu: Gpu,
    target: wgpu::TextureView,
    size: [u32; 2],
    /// The world is saved here, as in a real game. It must outlive the session.
    _folder: TempDir,
}

impl Rig {
    pub(super) fn new(camera: Camera, view_distance: u8, size: [u32; 2]) -> Result<Self> {
        let gpu = Gpu::headless()?;
        let (folder, setup) =
            (TempDir::new()?, Setup::new(Seed(1), Preset::Natural, GameMode::Creative));
        let store = Store::create(&folder.path().join("world"), setup)?;
        let (session, _) = Session::start(store.into(), Hosting::new(view_distance))?;
        let renderer = Renderer::new(&gpu, FORMAT, session.client.world.registry().clone());
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("benchmark"),
            size: wgpu::Extent3d { width: size[0], height: size[1], depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        });
        let target = texture.create_view(&Default::default());
        Ok(Self { camera, peak_bytes: 0.0, session, renderer, gpu, target, size, _folder: folder })
    }

    /// Does all that a frame does for the terrain, with the player at the camera, but draws nothing.
    pub(super) fn stream(&mut self, elapsed: Duration) -> Result<()> {
        self.session.order(Order::Teleport { feet: self.camera.eye - DVec3::Y * 1.62 });
        self.session.advance(elapsed, Controls::default)?;
        self.session.show_changes(&mut self.renderer);
        self.renderer.update_terrain(&self.session.client.world, self.camera.eye);
        Ok(())
    }

    /// Waits until everything in view is meshed.
    pub(super) fn settle(&mut self) -> Result<()> {
        let reach = i32::from(self.session.view_distance());
        let here = ColumnPos::containing(self.camera.eye);
        let square =
            (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |z| here.offset(x, z)));
        self.stream(TICK)?;
        for at in square.filter(|at| at.distance_squared(here) <= i64::from(reach * reach)) {
            while !self.renderer.is_drawn(at) {
                std::thread::sleep(Duration::from_millis(2));
                self.stream(Duration::ZERO)?;
                // Uploads wait in memory until something is submitted.
                self.gpu.queue.submit([]);
                self.gpu.device.poll(wgpu::PollType::Poll)?;
            }
        }
        Ok(())
    }

    /// One whole frame. Also gives the CPU milliseconds of this thread, rasterising aside.
    pub(super) fn frame(&mut self, elapsed: Duration) -> Result<(FrameStats, f64)> {
        let start = ThreadTime::now();
        self.stream(elapsed)?;
        let view_distance = f32::from(self.session.view_distance()) * 16.0;
        let scene = Scene { camera: self.camera, view_distance, ..Scene::default() };
        let stats = self.renderer.draw(&self.target, self.size, &self.session.client.world, &scene);
        let millis = start.elapsed().as_secs_f64() * 1e3;
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely())?;
        // Untimed, since asking makes the kernel walk every page.
        self.peak_bytes = self.peak_bytes.max(resident_bytes().unwrap_or(0.0));
        Ok((stats, millis))
    }
}
