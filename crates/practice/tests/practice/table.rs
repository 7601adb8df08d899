//! A real client and server, with a recorder at the client's side.

use std::sync::mpsc::{Receiver, channel};

use scree_blocks::Registry;
use scree_client::Client;
use scree_physics::{Input, Keys};
use scree_practice::Recorder;
use scree_protocol::{Command, Controls, Event, GameMode, Order, Request};
use scree_scenario::write_trace_line;
use scree_server::{Hosting, LocalServer};
use scree_sim::Sim;
use scree_storage::{Setup, Store};
use scree_world::ColumnPos;
use scree_worldgen::{Preset, Seed};
use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Table {
    pub client: Client,
    pub recorder: Recorder,
    /// The `player` of each line of the server's own trace.
    pub trace: Receiver<Value>,
    server: LocalServer,
    _folder: TempDir,
}

impl Table {
    pub(crate) fn new(preset: Preset, seed: i64) -> Self {
        let folder = TempDir::new().unwrap();
        let setup = Setup::new(Seed(seed), preset, GameMode::Survival);
        let (lines, trace) = channel();
        let observer = Box::new(move |sim: &Sim| _ = lines.send(traced_player(sim)));
        let hosting = Hosting { observer: Some(observer), ..Hosting::new(0) };
        let server =
            LocalServer::start(Store::create(folder.path(), setup).unwrap(), hosting).unwrap();
        let Ok(Event::Welcome(welcome)) = server.events.recv() else {
            panic!("a welcome comes first")
        };
        let recorder = Recorder::new(welcome.tuning);
        let client = Client::new(Registry::builtin(), *welcome);
        let mut table = Self { client, recorder, trace, server, _folder: folder };
        table.await_terrain();
        table
    }

    pub(crate) fn await_terrain(&mut self) {
        let here = ColumnPos::containing(self.client.walker().position);
        for at in (0..9).map(|index| here.offset(index % 3 - 1, index / 3 - 1)) {
            while self.client.world.column(at).is_none() {
                self.take_in();
            }
        }
    }

    pub(crate) fn order(&mut self, order: Order) {
        self.server.send(Command::Order(order)).unwrap();
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.server.send(self.client.request(request)).unwrap();
    }

    /// Does not wait for the answer.
    pub(crate) fn send(&mut self, controls: Controls) {
        self.server.send(self.client.tick(controls)).unwrap();
    }

    pub(crate) fn play(&mut self, ticks: u32, controls: Controls) {
        (0..ticks).for_each(|_| self.send(controls));
        while self.client.is_ahead() {
            self.take_in();
        }
    }

    pub(crate) fn take_in(&mut self) -> Event {
        let event = self.server.events.recv().unwrap();
        self.recorder.hear(&event);
        self.client.apply(event.clone());
        event
    }
}

pub(crate) fn traced_player(sim: &Sim) -> Value {
    let mut line = Vec::new();
    write_trace_line(&mut line, sim, &[]).unwrap();
    serde_json::from_slice::<Value>(&line).unwrap()["player"].take()
}

pub(crate) fn holding(keys: Keys) -> Controls {
    Controls { movement: Input::new(keys, 0.0, 0.0), ..Controls::default() }
}
