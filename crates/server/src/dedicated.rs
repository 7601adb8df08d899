//! A server with no player of its own.

use std::path::PathBuf;
use std::time::Duration;

use scree_net::{Listener, Traffic};
use scree_protocol::{Message, Order, Ruling};
use scree_sim::Sim;

use crate::orders::message;
use crate::running::{Plan, Running};
use crate::{SavedWorld, ServerFault};

/// Takes one plain line for each thing that happens. It runs on the server's thread, and must not
/// block.
pub type Log = Box<dyn Fn(&str) + Send>;

/// Is shown the sim after each beat, on the server's thread.
pub type Watcher = Box<dyn FnMut(&Sim, Beat) + Send>;

pub struct Serving {
    /// In columns.
    pub longest_view: u8,
    pub autosave_period: Duration,
    pub log: Log,
    pub watcher: Option<Watcher>,
}

impl Serving {
    pub fn new(longest_view: u8) -> Self {
        let autosave_period = Duration::from_secs(5);
        Self { longest_view, autosave_period, log: Box::new(|_| {}), watcher: None }
    }
}

/// One stroke of the server's clock. The world ticks with it, unless nobody is there.
#[derive(Clone, Copy, Debug)]
pub struct Beat {
    /// Of all its work: joins, the tick, the reports and any snapshot.
    pub duration: Duration,
    pub late: Duration,
    pub players: usize,
    /// Of every line so far.
    pub traffic: Traffic,
}

/// What is typed at the server's own console.
#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    Rule(Ruling),
    Say(String),
    /// One that needs a player is refused.
    Order(Order),
    Save,
    /// Saves, and copies the world to a folder that holds none.
    BackUp(PathBuf),
}

/// Dropping it saves the world and closes it.
pub struct DedicatedServer(Running);

impl DedicatedServer {
    pub fn start(
        disk: impl SavedWorld,
        listener: Listener,
        Serving { longest_view, autosave_period, log, watcher }: Serving,
    ) -> Result<Self, ServerFault> {
        let plan = Plan { autosave_period, lights_land: false, watcher };
        let running = Running::start(disk, plan)?;
        running.call(move |server| {
            server.log = log;
            server.mention_the_hosts_things();
            server.open_door(listener, longest_view);
        })?;
        Ok(Self(running))
    }

    /// Waits for the answer. The world goes on meanwhile, even through a backup.
    pub fn instruct(&self, instruction: Instruction) -> Result<Message, ServerFault> {
        let save = |copy: Option<PathBuf>| {
            let outcome = self.0.ask(|server| server.saver.order(copy))?;
            outcome.recv().or(Err(ServerFault::Stopped))
        };
        Ok(message(match instruction {
            Instruction::Rule(ruling) => self.0.ask(move |server| server.rule(None, &ruling))?,
            Instruction::Say(text) => self.0.ask(move |server| server.proclaim(&text))?,
            Instruction::Order(order) => self.0.ask(move |server| server.obey(None, order))?,
            Instruction::Save => save(None)?.map(|()| "Saved".to_owned()),
            Instruction::BackUp(folder) => {
                save(Some(folder.clone()))?.map(|()| format!("Backed up to {}", folder.display()))
            }
        }))
    }

    /// False only after a panic.
    pub fn is_running(&self) -> bool {
        self.0.is_alive()
    }

    /// Says goodbye to the players, and saves.
    pub fn stop(self) -> Result<(), ServerFault> {
        let saved = self.0.ask(|server| {
            server.close_door();
            server.save_now()
        });
        saved?.map_err(ServerFault::Disk)
    }
}

#[cfg(test)]
mod tests {
    use scree_net::{Dial, Door, Identity, Link};
    use scree_protocol::GameMode;
    use scree_storage::{Setup, Store};
    use scree_worldgen::{Preset, Seed};

    use super::*;

    /// It is here since only the crate itself can hurry the server's clock.
    #[test]
    fn a_client_that_sends_no_tick_for_30_seconds_is_told_goodbye() {
        let folder = tempfile::tempdir().unwrap();
        let setup = Setup::new(Seed(1), Preset::Flat, GameMode::Survival);
        let store = Store::create(&folder.path().join("world"), setup).unwrap();
        let (address, identity) = (([127, 0, 0, 1], 0).into(), Identity::fresh());
        let listener =
            Listener::open(Door { address, identity, password: None, most_players: 1 }).unwrap();
        let dial = Dial {
            address: listener.address().into(),
            identity: Identity::fresh(),
            name: "Ada".to_owned(),
            password: None,
            view_distance: 2,
            expected: None,
        };
        let server = DedicatedServer::start(store, listener, Serving::new(2)).unwrap();
        let (link, _) = Link::dial(dial).unwrap();

        // The world ticks only while somebody is in it, and the 601st tick is one too many.
        let ticks = server.0.ask(|server| {
            (0..1000).for_each(|_| server.beat());
            server.sim.ticks()
        });
        assert_eq!(ticks.unwrap(), 602);
        while link.events.recv_timeout(Duration::from_secs(60)).is_ok() {}
        let farewell = link.ending().expect("the line has ended");
        assert!(farewell.contains("stopped hearing from your game"), "{farewell}");
    }
}
