//! The game without its window: a real server, client and renderer, drawing off screen.

use std::time::Duration;

use anyhow::Result;
use cpu_time::ThreadTime;
use glam::DVec3;
use scree_client::TICK;
use scree_protocol::{Controls, GameMode, Order};
use scree_render::{Camera, FrameStats, Gpu};
use scree_server::Hosting;
use scree_storage::{Setup, Store};
use scree_worldgen::{Preset, Seed};
use tempfile::TempDir;

use super::resident_bytes;
use super::screen::Screen;
use crate::session::Session;

pub(super) struct Rig {
    pub camera: Camera,
    /// The most memory that was seen in use.
    pub peak_bytes: f64,
    session: Session,
    screen: Screen,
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
        let screen = Screen::new(&gpu, size);
        Ok(Self { camera, peak_bytes: 0.0, session, screen, _folder: folder })
    }

    /// Does all that a frame does for the terrain, with the player at the camera, but draws nothing.
    pub(super) fn stream(&mut self, elapsed: Duration) -> Result<()> {
        self.session.order(Order::Teleport { feet: self.camera.eye - DVec3::Y * 1.62 });
        self.session.advance(elapsed, Controls::default)?;
        self.screen.follow(&mut self.session, self.camera.eye);
        Ok(())
    }

    /// Waits until everything in view is meshed.
    pub(super) fn settle(&mut self) -> Result<()> {
        self.stream(TICK)?;
        self.screen.settle(&mut self.session, self.camera.eye)
    }

    /// One whole frame. Also gives the CPU milliseconds of this thread, rasterising aside.
    pub(super) fn frame(&mut self, elapsed: Duration) -> Result<(FrameStats, f64)> {
        let start = ThreadTime::now();
        self.stream(elapsed)?;
        let stats = self.screen.draw(&self.session, self.camera);
        let millis = start.elapsed().as_secs_f64() * 1e3;
        self.screen.finish()?;
        // Untimed, since asking makes the kernel walk every page.
        self.peak_bytes = self.peak_bytes.max(resident_bytes().unwrap_or(0.0));
        Ok((stats, millis))
    }
}
