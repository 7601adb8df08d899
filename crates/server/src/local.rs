//! A server on a thread of its own, for a player in the same process.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, at, bounded, never, select_biased, unbounded};
use scree_blocks::Registry;
use scree_protocol::{Command, Event, PlayerId};
use scree_sim::Sim;
use scree_world::World;
use scree_worldgen::Generator;

use crate::SavedWorld;
use crate::loader::Loader;
use crate::saver::{Outcome, Saver};
use crate::server::Server;

/// What the save knows its one player by.
const HOST_NAME: &str = "Player";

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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ServerFault {
    #[error("{0}")]
    Disk(String),
    #[error("the world's server has stopped; the world is as it was last saved")]
    Stopped,
}

enum Call {
    Command(Command),
    SaveSoon,
    SaveNow(Sender<Outcome>),
    Stop,
}

/// A world that is open for one player. Dropping it saves the world and closes it.
///
/// That player's commands set the pace: the server runs a tick as each arrives. So no second clock
/// adds delay to a click, and the world pauses when they do.
pub struct LocalServer {
    /// The first is a welcome.
    pub events: Receiver<Event>,
    calls: Sender<Call>,
    thread: Option<JoinHandle<()>>,
}

impl LocalServer {
    pub fn start(disk: impl SavedWorld, hosting: Hosting) -> Result<Self, ServerFault> {
        let (setup, record) = (disk.setup(), disk.sim().map_err(ServerFault::Disk)?);
        let (calls, inbox) = unbounded();
        let (outbox, events) = unbounded();
        let thread = thread::spawn(move || {
            let registry = Registry::builtin();
            let generator = Generator::new(&registry, setup.seed, setup.preset);
            let sim = Sim::saved(World::new(registry), disk.rules(), record);
            // The world is closed, and can be opened again, as soon as this scope has ended.
            thread::scope(|scope| {
                let loader = Loader::start(scope, &disk, &generator);
                let saver = Saver::start(scope, &disk, hosting.autosave_period);
                let mut server = Server::new(sim, setup, loader, saver);
                let host = server.join(HOST_NAME, hosting.view_distance, &generator, outbox);
                server.await_nearest_columns();
                serve(&mut server, host, &inbox, hosting.observer);
                // Whoever wants to hear of a failure has called `save` first.
                let _ = server.save_now();
            });
        });
        Ok(Self { events, calls, thread: Some(thread) })
    }

    pub fn send(&self, command: Command) -> Result<(), ServerFault> {
        self.call(Call::Command(command))
    }

    /// Brings the next autosave forward to now.
    pub fn save_soon(&self) -> Result<(), ServerFault> {
        self.call(Call::SaveSoon)
    }

    /// Waits until all that has been sent has been run and is on the disk.
    pub fn save(&self) -> Result<(), ServerFault> {
        let (reply, outcome) = bounded(1);
        self.call(Call::SaveNow(reply))?;
        outcome.recv().or(Err(ServerFault::Stopped))?.map_err(ServerFault::Disk)
    }

    fn call(&self, call: Call) -> Result<(), ServerFault> {
        self.calls.send(call).or(Err(ServerFault::Stopped))
    }
}

impl Drop for LocalServer {
    fn drop(&mut self) {
        // A server that has panicked has said so, and must not save a tick that it left half done.
        let _ = self.call(Call::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn serve(
    server: &mut Server,
    host: PlayerId,
    inbox: &Receiver<Call>,
    mut observer: Option<Observer>,
) {
    let (loaded, saved) = (server.loader.finished.clone(), server.saver.finished.clone());
    loop {
        // Saves come first, so that no backlog of commands or terrain can put one off.
        select_biased! {
            recv(saved) -> outcome => server.end_save(outcome.expect("the writer is running")),
            recv(server.saver.due().map_or_else(never, at)) -> _ => server.begin_save(),
            recv(inbox) -> call => match call {
                Ok(Call::Command(command)) => {
                    let is_tick = matches!(command, Command::Tick { .. });
                    server.receive(host, command);
                    if is_tick {
                        server.tick();
                        observer.iter_mut().for_each(|observe| observe(&server.sim));
                    }
                }
                Ok(Call::SaveSoon) => server.saver.hurry(),
                Ok(Call::SaveNow(reply)) => drop(reply.send(server.save_now())),
                Ok(Call::Stop) | Err(_) => return,
            },
            recv(loaded) -> arrival => server.take_in(arrival.expect("the workers are running")),
        }
    }
}
