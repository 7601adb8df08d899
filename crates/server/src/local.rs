//! A server on a thread of its own, for a player in the same process.

use std::time::Duration;

use crossbeam_channel::{Receiver, unbounded};
use scree_net::Listener;
use scree_protocol::{Command, Event};
use scree_sim::Sim;

use crate::running::{Plan, Running};
use crate::server::Server;
use crate::{SavedWorld, ServerFault};

/// Is shown the sim after each tick, on the server's thread.
pub type Observer = Box<dyn FnMut(&Sim) + Send>;

pub struct Hosting {
    /// In columns.
    pub view_distance: u8,
    pub autosave_period: Duration,
    pub observer: Option<Observer>,
}

impl Hosting {
    pub fn new(view_distance: u8) -> Self {
        Self { view_distance, autosave_period: Duration::from_secs(5), observer: None }
    }
}

/// A world that is open for its host. Dropping it saves the world and closes it.
///
/// Until it is [shared](Self::share), the host's commands set the pace: the server runs a tick as
/// each arrives. So no second clock adds delay to a click, and the world pauses when they do.
pub struct LocalServer {
    /// The first is a welcome.
    pub events: Receiver<Event>,
    running: Running,
}

impl LocalServer {
    pub fn start(disk: impl SavedWorld, hosting: Hosting) -> Result<Self, ServerFault> {
        let Hosting { view_distance, autosave_period, observer } = hosting;
        let plan = Plan { autosave_period, lights_land: true, watcher: None };
        let (running, (outbox, events)) = (Running::start(disk, plan)?, unbounded());
        running.call(move |server| {
            server.observer = observer;
            server.seat_host(view_distance, outbox);
            server.await_nearest_columns();
        })?;
        Ok(Self { events, running })
    }

    pub fn send(&self, command: Command) -> Result<(), ServerFault> {
        self.running.call(|server| server.hear_host(command))
    }

    /// Lets others in, who know the host as `host_name`. From now on the world keeps its own time.
    pub fn share(&self, listener: Listener, host_name: &str) -> Result<(), ServerFault> {
        let name = host_name.to_owned();
        self.running.call(|server| server.share(listener, name))
    }

    /// Brings the next autosave forward to now.
    pub fn save_soon(&self) -> Result<(), ServerFault> {
        self.running.call(|server| server.saver.hurry())
    }

    /// Waits until all that has been run is on the disk.
    pub fn save(&self) -> Result<(), ServerFault> {
        self.running.ask(Server::save_now)?.map_err(ServerFault::Disk)
    }
}
