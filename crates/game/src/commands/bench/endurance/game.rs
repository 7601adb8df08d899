//! The real game, run a tick at a time: a server with its saved world, a client and a renderer.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use glam::DVec3;
use scree_client::Client;
use scree_protocol::{Controls, TICK};
use scree_render::{Camera, Gpu};
use scree_server::Hosting;
use scree_storage::Store;
use scree_world::ColumnPos;

use super::TICKS_A_MINUTE;
use super::audit::Audit;
use super::witness::{Testimony, Witness};
use crate::commands::bench::resident_bytes;
use crate::commands::bench::screen::{LONGEST_WAIT, Screen};
use crate::failure::tell;
use crate::session::Session;
use crate::stop_signal::StopSignal;

/// In columns.
pub(super) const VIEW_DISTANCE: u8 = 6;
/// The same shape as the window, with little to rasterise.
const FRAME_SIZE: [u32; 2] = [160, 90];
const TICKS_A_FRAME: u64 = 100;
/// The game's own 5 seconds, but of game time.
const TICKS_A_SAVE: u64 = 100;
const TICKS_A_MEMORY_READING: u64 = 10 * TICKS_A_MINUTE;

pub(super) struct Game {
    /// `None` only while the world is closed for its audit.
    sitting: Option<Sitting>,
    folder: PathBuf,
    gpu: Gpu,
    witness: Witness,
    outcome: Outcome,
    ticks: u64,
    /// A run that is interrupted must still remove its world.
    stop: StopSignal,
}

#[derive(Default)]
pub(super) struct Outcome {
    pub testimony: Testimony,
    pub audit: Audit,
    /// In bytes, after each ten minutes, where the system tells.
    pub memory: Vec<Option<f64>>,
}

/// All that lasts from opening the world to closing it.
struct Sitting {
    session: Session,
    screen: Screen,
    /// The column around which all is meshed.
    settled: ColumnPos,
}

impl Game {
    pub(super) fn open(store: Store) -> Result<Self> {
        let stop = StopSignal::catch().context("cannot listen for signals")?;
        let (folder, gpu) = (store.folder().to_owned(), Gpu::headless()?);
        let (witness, outcome) = (Witness::default(), Outcome::default());
        let sitting = Some(Sitting::begin(store, &gpu, &witness)?);
        Ok(Self { sitting, folder, gpu, witness, outcome, ticks: 0, stop })
    }

    pub(super) fn client(&self) -> &Client {
        &self.sitting.as_ref().expect("the world is open").session.client
    }

    pub(super) fn session(&mut self) -> &mut Session {
        &mut self.sitting.as_mut().expect("the world is open").session
    }

    pub(super) fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Returns once the server has answered, and the land around the player is meshed.
    pub(super) fn tick(&mut self, controls: Controls) -> Result<()> {
        ensure!(!self.stop.has_come(), "stopped at tick {}", self.ticks);
        self.ticks += 1;
        let sitting = self.sitting.as_mut().expect("the world is open");
        sitting.tick(controls).with_context(|| format!("tick {} failed", self.ticks))?;
        if self.ticks.is_multiple_of(TICKS_A_SAVE) {
            sitting.session.save_soon();
        }
        if self.ticks.is_multiple_of(TICKS_A_FRAME) {
            let (eye, look) = (sitting.eye(), controls.movement);
            let camera = Camera { eye, yaw: look.yaw, pitch: look.pitch, ..Camera::default() };
            sitting.screen.draw(&sitting.session, camera);
            sitting.screen.finish()?;
        }
        if self.ticks.is_multiple_of(TICKS_A_MEMORY_READING) {
            self.outcome.memory.push(resident_bytes());
            tell(format_args!("played {} minutes", self.ticks / TICKS_A_MINUTE));
        }
        Ok(())
    }

    /// Call only just after a tick, since it is then that the server is watched.
    pub(super) fn reload(&mut self) -> Result<()> {
        self.close()?;
        self.sitting = Some(Sitting::begin(Store::open(&self.folder)?, &self.gpu, &self.witness)?);
        Ok(())
    }

    /// Call only just after a tick.
    pub(super) fn finish(mut self) -> Result<Outcome> {
        self.close()?;
        Ok(Outcome { testimony: self.witness.testimony().clone(), ..self.outcome })
    }

    fn close(&mut self) -> Result<()> {
        let Sitting { session, .. } = self.sitting.take().expect("the world is open");
        session.save()?;
        // The rest of the session goes with this block, and lets go of the file.
        let client = { session }.client;
        let store = Store::open_to_read(&self.folder)?;
        self.outcome.audit.check(&store, &self.witness.testimony(), &client)
    }
}

impl Sitting {
    fn begin(store: Store, gpu: &Gpu, witness: &Witness) -> Result<Self> {
        let hosting = Hosting { observer: Some(witness.observer()), ..Hosting::new(VIEW_DISTANCE) };
        let (mut session, _) = Session::start(store.into(), hosting)?;
        let (mut screen, feet) = (Screen::new(gpu, FRAME_SIZE), session.client.walker().position);
        screen.settle(&mut session, feet)?;
        Ok(Self { session, screen, settled: ColumnPos::containing(feet) })
    }

    fn eye(&self) -> DVec3 {
        self.session.client.walker().eye(&self.session.client.tuning)
    }

    fn tick(&mut self, controls: Controls) -> Result<()> {
        let start = Instant::now();
        self.session.advance(TICK, || controls)?;
        while self.session.client.is_ahead() {
            ensure!(start.elapsed() < LONGEST_WAIT, "the server has stopped answering");
            std::thread::sleep(Duration::from_micros(200));
            self.session.advance(Duration::ZERO, Controls::default)?;
        }
        let eye = self.eye();
        self.screen.follow(&mut self.session, eye);
        if self.settled != ColumnPos::containing(eye) {
            self.settled = ColumnPos::containing(eye);
            self.screen.settle(&mut self.session, eye)?;
        }
        Ok(())
    }
}
