//! A client and its server, driven by frames.

mod asking;
mod changes;
mod server;
mod sharing;
mod site;

use std::time::{Duration, Instant};

use anyhow::Result;
use scree_blocks::Registry;
use scree_client::{Change, Client, TickClock};
use scree_practice::Recorder;
use scree_protocol::{Controls, Event};
use scree_server::Hosting;
use scree_storage::Setup;

pub(crate) use self::changes::drawn;
use self::server::Server;
pub(crate) use self::sharing::{Gathering, Invitation};
use self::site::Opened;
pub(crate) use self::site::{Home, Site};
use crate::tour::Tour;

/// The longest that a frame waits for a server that it paces to answer a tick. It nearly always
/// answers within this, and then drops move on in the same frame as the player.
const PATIENCE: Duration = Duration::from_millis(2);

/// The time that a quick frame gives to taking in events.
const INTAKE: Duration = Duration::from_micros(1500);

/// Dropping it saves the world and closes it, or leaves the server.
pub(crate) struct Session {
    pub client: Client,
    pub recorder: Recorder,
    /// Somebody else's server does not tell it.
    pub setup: Option<Setup>,
    pub home: Home,
    gathering: Option<Gathering>,
    server: Server,
    /// As the player would have it, in columns.
    wanted_distance: u8,
    clock: TickClock,
    shown: Vec<Change>,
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
        let wanted_distance = hosting.view_distance;
        let Opened { setup, home, server, welcome } = site.open(hosting)?;
        let arrival = Arrival { look: welcome.look, slot: welcome.slot };
        let mut session = Self {
            recorder: Recorder::new(welcome.tuning),
            client: Client::new(Registry::builtin(), welcome),
            setup,
            home,
            gathering: None,
            server,
            wanted_distance,
            clock: TickClock::default(),
            shown: Vec::new(),
        };
        session.client.world.make_room(wanted_distance);
        if let Home::Server(ticket) = &session.home {
            session.gather(Gathering::Joined(ticket.address.clone()));
        }
        Ok((session, arrival))
    }

    /// Runs the ticks that `elapsed` makes due, and takes in what the server has sent.
    pub(crate) fn advance(
        &mut self,
        elapsed: Duration,
        mut controls: impl FnMut() -> Controls,
    ) -> Result<()> {
        let ticks = self.clock.advance(elapsed);
        for _ in 0..ticks {
            if self.client.may_tick() {
                self.server.send(self.client.tick(controls()))?;
            }
        }
        let (sets_pace, deadline) = (ticks > 0 && !self.is_shared(), Instant::now() + PATIENCE);
        while sets_pace
            && self.client.is_ahead()
            && let Ok(event) = self.server.events().recv_deadline(deadline)
        {
            self.take_in(event);
        }
        // A backlog of terrain is spread over several frames. A slow frame may take more of it.
        let deadline = Instant::now() + INTAKE.max(elapsed / 10);
        while let Ok(event) = self.server.events().try_recv() {
            self.take_in(event);
            if Instant::now() > deadline {
                break;
            }
        }
        Ok(())
    }

    pub(crate) fn tour(&self) -> Option<&Tour> {
        match &self.home {
            Home::Tour(tour) => Some(tour),
            Home::Folder(_) | Home::Server(_) => None,
        }
    }

    /// Starts a save, and does not wait for it.
    pub(crate) fn save_soon(&self) {
        let _ = self.server.own().map(|server| server.save_soon());
    }

    /// Waits until all that has been played is on the disk. After a failure it may be tried again.
    /// Somebody else's server saves by itself.
    pub(crate) fn save(&self) -> Result<()> {
        Ok(self.server.own().map_or(Ok(()), |server| server.save())?)
    }

    /// How far it is from the last tick to the next.
    pub(crate) fn progress(&self) -> f64 {
        self.clock.progress()
    }

    /// The same, for what the server moves: that holds still while its answer is late.
    pub(crate) fn server_progress(&self) -> f64 {
        self.client.sights_progress(self.progress())
    }

    fn take_in(&mut self, event: Event) {
        self.recorder.hear(&event);
        self.client.apply(event);
    }
}
