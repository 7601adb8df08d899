//! A client and its line to the server, driven by frames.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use scree_blocks::Registry;
use scree_client::{Change, Client, TickClock};
use scree_practice::Recorder;
use scree_protocol::{Command, Controls, DropState, Event, Order, Request};
use scree_render::{DrawnDrop, Renderer};
use scree_server::{Hosting, LocalServer, SavedWorld, ServerFault};
use scree_storage::{Setup, Store};
use scree_world::Patch;

use crate::tour::Tour;

/// The longest that a frame waits for the server to answer a tick. It nearly always answers within
/// this, and then drops move on in the same frame as the player.
const PATIENCE: Duration = Duration::from_millis(2);

/// The longest that a click waits for its answer, which comes at once unless a tick is running.
const REQUEST_PATIENCE: Duration = Duration::from_millis(250);

/// The time that a quick frame gives to taking in events.
const INTAKE: Duration = Duration::from_millis(2);

/// Dropping it saves the world and closes it.
pub(crate) struct Session {
    pub client: Client,
    pub recorder: Recorder,
    pub setup: Setup,
    pub home: Home,
    server: LocalServer,
    view_distance: u8,
    clock: TickClock,
    shown: Vec<Change>,
}

/// A world that is ready to be played.
pub(crate) enum Site {
    Saved(Box<Store>),
    Tour(Tour),
}

impl From<Store> for Site {
    fn from(store: Store) -> Self {
        Self::Saved(Box::new(store))
    }
}

/// Where what is played goes.
#[derive(Clone)]
pub(crate) enum Home {
    Folder(PathBuf),
    Tour(Tour),
}

impl Home {
    pub(crate) fn reopen(self) -> Result<Site> {
        Ok(match self {
            Self::Folder(folder) => Store::open(&folder)?.into(),
            Self::Tour(tour) => Site::Tour(tour),
        })
    }
}

/// How the player was left.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    /// Yaw and pitch, in degrees.
    pub look: [f32; 2],
    pub slot: usize,
}

impl Session {
    pub(crate) fn start(site: Site, hosting: Hosting) -> Result<(Self, Arrival)> {
        let view_distance = hosting.view_distance;
        let (setup, home, server) = match site {
            Site::Saved(store) => {
                let home = Home::Folder(store.folder().to_owned());
                (store.setup(), home, LocalServer::start(*store, hosting)?)
            }
            Site::Tour(tour) => {
                (tour.setup(), Home::Tour(tour.clone()), LocalServer::start(tour, hosting)?)
            }
        };
        let Ok(Event::Welcome(welcome)) = server.events.recv() else { bail!(ServerFault::Stopped) };
        let arrival = Arrival { look: welcome.look, slot: welcome.slot };
        let recorder = Recorder::new(welcome.tuning);
        let mut client = Client::new(Registry::builtin(), *welcome);
        client.world.make_room(view_distance);
        let (clock, shown) = (TickClock::default(), Vec::new());
        Ok((Self { client, recorder, setup, home, server, view_distance, clock, shown }, arrival))
    }

    /// Runs the ticks that `elapsed` makes due, and takes in what the server has sent.
    pub(crate) fn advance(
        &mut self,
        elapsed: Duration,
        mut controls: impl FnMut() -> Controls,
    ) -> Result<()> {
        let ticks = self.clock.advance(elapsed);
        for _ in 0..ticks {
            self.server.send(self.client.tick(controls()))?;
        }
        let deadline = Instant::now() + PATIENCE;
        while ticks > 0
            && self.client.is_ahead()
            && let Ok(event) = self.server.events.recv_deadline(deadline)
        {
            self.take_in(event);
        }
        // A backlog of terrain is spread over several frames. A slow frame may take more of it.
        let deadline = Instant::now() + INTAKE.max(elapsed / 8);
        while let Ok(event) = self.server.events.try_recv() {
            self.take_in(event);
            if Instant::now() > deadline {
                break;
            }
        }
        Ok(())
    }

    /// Tells the renderer what has changed. Returns whether the player placed, used or threw.
    pub(crate) fn show_changes(&mut self, renderer: &mut Renderer) -> bool {
        let mut acted = false;
        self.shown = self.client.take_changes();
        for &change in &self.shown {
            match change {
                Change::ColumnLoaded(at) => renderer.column_loaded(at),
                Change::ColumnUnloaded(at) => renderer.column_unloaded(at),
                Change::Blocks(region) => renderer.blocks_changed(region),
                Change::Light(region) => renderer.light_changed(region),
                Change::BlockBroken(at, state) => renderer.burst(at, state),
                Change::RestingDrops(at) => {
                    let drops: Vec<_> = self.client.drops.resting_in(at).map(drawn).collect();
                    renderer.set_resting_drops(at, &drops);
                }
                Change::Acted => acted = true,
                Change::Cue(..) | Change::Fell(_) | Change::Collected(_) => {}
            }
        }
        acted
    }

    /// All that the last [`show_changes`](Self::show_changes) took from the client.
    pub(crate) fn shown_changes(&self) -> &[Change] {
        &self.shown
    }

    /// Takes in the answer before it returns, since what the next click means depends on it.
    pub(crate) fn request_and_wait(&mut self, request: Request) {
        let command = self.client.request(request);
        self.send(command);
        let deadline = Instant::now() + REQUEST_PATIENCE;
        while self.client.awaits_answer()
            && Instant::now() < deadline
            && let Ok(event) = self.server.events.recv_deadline(deadline)
        {
            self.take_in(event);
        }
    }

    /// The answer comes as one of the client's messages.
    pub(crate) fn order(&self, order: Order) {
        self.send(Command::Order(order));
    }

    /// It is answered as an order is.
    pub(crate) fn paste(&self, patch: Patch) {
        self.send(Command::Paste(Arc::new(patch)));
    }

    pub(crate) fn tour(&self) -> Option<&Tour> {
        match &self.home {
            Home::Tour(tour) => Some(tour),
            Home::Folder(_) => None,
        }
    }

    /// In columns.
    pub(crate) fn view_distance(&self) -> u8 {
        self.view_distance
    }

    pub(crate) fn set_view_distance(&mut self, distance: u8) {
        if std::mem::replace(&mut self.view_distance, distance) != distance {
            self.client.world.make_room(distance);
            self.send(Command::SetViewDistance(distance));
        }
    }

    /// Starts a save, and does not wait for it.
    pub(crate) fn save_soon(&self) {
        let _ = self.server.save_soon();
    }

    /// Waits until all that has been played is on the disk. After a failure it may be tried again.
    pub(crate) fn save(&self) -> Result<()> {
        Ok(self.server.save()?)
    }

    /// How far it is from the last tick to the next.
    pub(crate) fn progress(&self) -> f64 {
        self.clock.progress()
    }

    /// The same, for what the server moves: that holds still while its answer is late.
    pub(crate) fn server_progress(&self) -> f64 {
        if self.client.is_ahead() { 1.0 } else { self.progress() }
    }

    fn take_in(&mut self, event: Event) {
        self.recorder.hear(&event);
        self.client.apply(event);
    }

    /// A server that has stopped is reported on the next tick.
    fn send(&self, command: Command) {
        let _ = self.server.send(command);
    }
}

pub(crate) fn drawn(drop: DropState) -> DrawnDrop {
    DrawnDrop { id: drop.id.0, stack: drop.stack, pos: drop.position }
}
