//! A server with no player of its own.

use std::path::PathBuf;
use std::time::Duration;

use scree_net::{Listener, Traffic};
use scree_protocol::{Message, Order, Ruling};
use scree_sim::Sim;

use crate::loader::Lighting;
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
        let plan = Plan { autosave_period, lighting: Lighting::Unlit, watcher };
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
