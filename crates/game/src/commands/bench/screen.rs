//! A real renderer that shows a session off screen.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use glam::DVec3;
use scree_blocks::Registry;
use scree_protocol::Controls;
use scree_render::{Camera, FrameStats, Gpu, Renderer, Scene};
use scree_world::ColumnPos;

use crate::crash;
use crate::session::Session;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// A benchmark must fail, and not hang, if what it waits for never comes.
pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(120);

pub(super) struct Screen {
    renderer: Renderer,
    gpu: Gpu,
    target: wgpu::TextureView,
    size: [u32; 2],
}

impl Screen {
    pub(super) fn new(gpu: &Gpu, size: [u32; 2]) -> Self {
        crash::note_adapter(gpu);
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
        let renderer = Renderer::new(gpu, FORMAT, Registry::builtin());
        Self { renderer, gpu: gpu.clone(), target: texture.create_view(&Default::default()), size }
    }

    /// Does all that a frame does for the terrain, but draws nothing.
    pub(super) fn follow(&mut self, session: &mut Session, eye: DVec3) {
        session.show_changes(&mut self.renderer);
        self.renderer.update_terrain(&session.client.world, eye);
    }

    /// Waits, with the world paused, until everything in view is meshed.
    pub(super) fn settle(&mut self, session: &mut Session, eye: DVec3) -> Result<()> {
        for at in ColumnPos::containing(eye).disc(session.view_distance().into()) {
            let start = Instant::now();
            while !self.renderer.is_drawn(at) {
                ensure!(start.elapsed() < LONGEST_WAIT, "chunk {}, {} never came", at.x, at.z);
                std::thread::sleep(Duration::from_millis(2));
                session.advance(Duration::ZERO, Controls::default)?;
                self.follow(session, eye);
                // Uploads wait in memory until something is submitted.
                self.gpu.queue.submit([]);
                self.gpu.device.poll(wgpu::PollType::Poll)?;
            }
        }
        Ok(())
    }

    pub(super) fn draw(&mut self, session: &Session, camera: Camera) -> FrameStats {
        let view_distance = f32::from(session.view_distance()) * 16.0;
        let scene = Scene { camera, view_distance, ..Scene::default() };
        self.renderer.draw(&self.target, self.size, &session.client.world, &scene)
    }

    /// Waits until the last frame is rasterised.
    pub(super) fn finish(&self) -> Result<()> {
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(())
    }
}
