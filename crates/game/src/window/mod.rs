//! The game in a window: the event loop, and the parts that a frame runs through.

mod app;
mod companions;
mod connection;
mod display;
mod figure;
mod game;
mod hand;
pub(crate) mod input;
mod job;
mod keepsakes;
mod lobby;
mod marks;
mod pace;
mod pointer;
mod preferences;
mod scene;
mod stage;
mod theatre;
mod wardrobe;

use std::ops::ControlFlow::Break;
use std::time::Instant;

use anyhow::{Context, Result};
use scree_protocol::GameMode;
use scree_server::Observer;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use self::app::{App, Ending};
pub(crate) use self::figure::Perspective;
pub(crate) use self::theatre::Showing;
use crate::joining::{Admission, Rebuff, Ticket};
use crate::packs::GivenPack;
use crate::stop_signal::{LONGEST_SLEEP, StopSignal};
use crate::tour::Tour;
use crate::worlds::Chosen;

/// Vertical, in degrees, for pictures that no player's settings apply to.
pub(crate) const FIELD_OF_VIEW: f32 = 70.0;

/// What the window opens on.
#[derive(Default)]
pub(crate) struct Launch {
    pub start: Start,
    /// Stands in for the setting during this run.
    pub view_distance: Option<u8>,
    pub pack: GivenPack,
}

#[derive(Default)]
pub(crate) enum Start {
    #[default]
    Title,
    World(Visit),
    Joined(Box<Admission>),
    /// At the question that a server's answer raises.
    Rebuffed(Box<(Ticket, Rebuff)>),
    Tour(Tour),
    Playback(Box<Showing>),
}

/// A world to go straight into.
pub(crate) struct Visit {
    pub world: Chosen,
    /// The mode to put the player in.
    pub mode: Option<GameMode>,
    pub observer: Option<Observer>,
}

/// Plays until the player quits, the window closes or a signal comes, and saves in every case.
pub(crate) fn run(launch: Launch) -> Result<()> {
    let event_loop = connection::connect()?;
    let stop = StopSignal::catch().context("cannot listen for signals")?;
    let mut handler = Handler { launch: Some(launch), app: None, stop, result: Ok(()) };
    let ran = event_loop.run_app(&mut handler).context("the display has gone");
    handler.result.and(ran)
}

struct Handler {
    launch: Option<Launch>,
    app: Option<App>,
    stop: StopSignal,
    result: Result<()>,
}

impl Handler {
    fn end(&mut self, event_loop: &ActiveEventLoop, ending: Ending) {
        if let Some(app) = self.app.take() {
            self.result = app.end(ending);
        }
        event_loop.exit();
    }
}

impl ApplicationHandler for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(launch) = self.launch.take() else { return };
        match App::open(event_loop, launch) {
            Ok(app) => self.app = Some(app),
            Err(error) => {
                self.result = Err(error);
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(Break(ending)) = self.app.as_mut().map(|app| app.window_event(&event)) {
            self.end(event_loop, ending);
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(app), DeviceEvent::MouseMotion { delta }) = (&mut self.app, event) {
            app.mouse_moved(delta.into());
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.stop.has_come() {
            return self.end(event_loop, Ending::Forced);
        }
        let Some(app) = &mut self.app else { return };
        if let Break(ending) = app.keep_company() {
            return self.end(event_loop, ending);
        }
        let latest = Instant::now() + LONGEST_SLEEP;
        let wake = app.request_frame_when_due().map_or(latest, |due| due.min(latest));
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
    }

    /// The loop can also end by itself, as when a Wayland compositor goes away. Xlib gives no such
    /// chance: it ends the process, as a kill would.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.end(event_loop, Ending::Forced);
    }
}
