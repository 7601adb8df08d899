//! The server's thread: what it is asked, and when it ticks.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, at, bounded, never, select_biased, unbounded};
use scree_blocks::Registry;
use scree_protocol::TICK;
use scree_sim::Sim;
use scree_world::World;
use scree_worldgen::Generator;

use crate::loader::Loader;
use crate::saver::Saver;
use crate::server::Server;
use crate::{Beat, SavedWorld, Watcher};

/// After a longer stall the world loses time, and does not race to catch up.
const MOST_TICKS_OWED: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ServerFault {
    #[error("{0}")]
    Disk(String),
    #[error("the world's server has stopped; the world is as it was last saved")]
    Stopped,
}

/// Something to be done between two ticks.
type Call = Box<dyn FnOnce(&mut Server) + Send>;

pub(crate) struct Plan {
    pub autosave_period: Duration,
    /// Only a client in this process has any use for the server's light.
    pub lights_land: bool,
    pub watcher: Option<Watcher>,
}

/// Dropping it saves the world and closes it.
pub(crate) struct Running {
    /// The thread ends when this is let go.
    calls: Option<Sender<Call>>,
    thread: Option<JoinHandle<()>>,
}

impl Running {
    pub(crate) fn start(disk: impl SavedWorld, plan: Plan) -> Result<Self, ServerFault> {
        let (setup, record) = (disk.setup(), disk.sim().map_err(ServerFault::Disk)?);
        let (calls, inbox) = unbounded();
        let run = move || {
            let registry = Registry::builtin();
            let generator = Generator::new(&registry, setup.seed, setup.preset).into();
            let sim = Sim::saved(World::new(registry), disk.rules(), record);
            // The world is closed, and can be opened again, as soon as this scope has ended.
            thread::scope(|scope| {
                let loader = Loader::start(scope, &disk, generator, plan.lights_land);
                let saver = Saver::start(scope, &disk, plan.autosave_period);
                let mut server = Server::new(sim, setup, loader, saver);
                serve(&mut server, &inbox, plan.watcher);
                server.close_door();
                // Whoever wants to hear of a failure has saved first.
                let _ = server.save_now();
            });
        };
        let thread = thread::Builder::new().name("server".to_owned()).spawn(run);
        Ok(Self { calls: Some(calls), thread: Some(thread.or(Err(ServerFault::Stopped))?) })
    }

    pub(crate) fn call(
        &self,
        call: impl FnOnce(&mut Server) + Send + 'static,
    ) -> Result<(), ServerFault> {
        let sent = self.calls.as_ref().and_then(|calls| calls.send(Box::new(call)).ok());
        sent.ok_or(ServerFault::Stopped)
    }

    /// Makes a call, and waits for what it gives.
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        call: impl FnOnce(&mut Server) -> T + Send + 'static,
    ) -> Result<T, ServerFault> {
        let (reply, answer) = bounded(1);
        self.call(move |server| drop(reply.send(call(server))))?;
        answer.recv().or(Err(ServerFault::Stopped))
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // A server that has panicked has said so, and must not save a tick that it left half done.
        self.calls = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn serve(server: &mut Server, inbox: &Receiver<Call>, mut watcher: Option<Watcher>) {
    let (loaded, saved) = (server.loader.finished.clone(), server.saver.finished.clone());
    let mut next_beat = None;
    loop {
        next_beat = next_beat.or_else(|| server.is_open().then(Instant::now));
        // On the clock, a save begins with a beat, and counts towards its length.
        let save_due = server.saver.due().filter(|_| next_beat.is_none());
        // Saves come first, so that no backlog of commands or terrain can put one off.
        select_biased! {
            recv(saved) -> outcome => server.end_save(outcome.expect("the writer is running")),
            recv(save_due.map_or_else(never, at)) -> _ => server.begin_save(),
            recv(inbox) -> call => match call {
                Ok(call) => call(server),
                Err(_) => return,
            },
            recv(next_beat.map_or_else(never, at)) -> due => {
                next_beat = due.ok().map(|due| beat(server, due, watcher.as_mut()));
            },
            recv(loaded) -> arrival => server.take_in(arrival.expect("the workers are running")),
        }
    }
}

/// Runs the tick that was `due`, and returns when the next is.
fn beat(server: &mut Server, due: Instant, watcher: Option<&mut Watcher>) -> Instant {
    let start = Instant::now();
    server.beat();
    let late = start.saturating_duration_since(due);
    if let Some(watch) = watcher {
        let (players, traffic) = (server.sim.players().len(), server.traffic());
        watch(&server.sim, Beat { duration: start.elapsed(), late, players, traffic });
    }
    due + TICK + late.saturating_sub(TICK * MOST_TICKS_OWED)
}
