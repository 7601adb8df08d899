//! A client and a server, sat down together.

use std::path::Path;

use scree_blocks::{Registry, Stack};
use scree_client::Client;
use scree_physics::{Input, Keys, Walker};
use scree_protocol::{
    Command, Controls, DropUpdates, Event, GameMode, Hindrance, Message, Order, PlayerId,
};
use scree_server::{Hosting, LocalServer, SavedWorld};
use scree_sim::{Player, Sim};
use scree_storage::{Setup, Store};
use scree_world::{ColumnPos, World};
use scree_worldgen::{Generator, Preset, Seed};
use tempfile::TempDir;

pub(crate) const HOME: ColumnPos = ColumnPos { x: 0, z: 0 };
pub(crate) const PLANKS_SLOT: usize = 4;

/// A new survival world of seed 1, in a folder that lasts as long as this does.
pub(crate) struct Save(TempDir);

impl Save {
    /// Its player has a stack of planks.
    pub(crate) fn new(preset: Preset) -> Self {
        let (save, registry) = (Self::unplayed(preset), Registry::builtin());
        let store = save.open();
        let spawn = Generator::new(&registry, store.setup().seed, preset).spawn();
        let mut player = Player::new(PlayerId(0), Walker::new(spawn.feet), GameMode::Survival);
        player.name = "Player".to_owned();
        player.inventory.slots[PLANKS_SLOT] =
            Some(Stack::new(registry.known_item("oak_planks"), 64));
        let mut sim = Sim::saved(World::new(registry), store.setup().rules(), None);
        sim.join(player);
        store.commit(&sim.snapshot()).unwrap();
        save
    }

    pub(crate) fn unplayed(preset: Preset) -> Self {
        let folder = TempDir::new().unwrap();
        Store::create(folder.path(), Setup::new(Seed(1), preset, GameMode::Survival)).unwrap();
        Self(folder)
    }

    pub(crate) fn folder(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn open(&self) -> Store {
        Store::open(self.folder()).unwrap()
    }

    pub(crate) fn play(&self) -> Table {
        Table::at(self.open(), Hosting::new(2))
    }
}

pub(crate) struct Table {
    pub client: Client,
    pub server: LocalServer,
}

impl Table {
    pub(crate) fn at(disk: impl SavedWorld, hosting: Hosting) -> Self {
        let server = LocalServer::start(disk, hosting).unwrap();
        let Ok(Event::Welcome(welcome)) = server.events.recv() else {
            panic!("the first event is a welcome");
        };
        Self { client: Client::new(Registry::builtin(), *welcome), server }
    }

    /// Takes in events until the client is as `is_done` wants it.
    pub(crate) fn wait_until(&mut self, mut is_done: impl FnMut(&mut Client) -> bool) {
        while !is_done(&mut self.client) {
            self.client.apply(self.server.events.recv().unwrap());
        }
    }

    /// Gives an order, lets a tick pass, and returns the answer.
    pub(crate) fn order(&mut self, order: Order) -> Message {
        self.await_terrain();
        self.server.send(Command::Order(order)).unwrap();
        self.play(1, Controls::default());
        self.client.take_messages().pop().unwrap()
    }

    /// Waits for the terrain around the player, so that no test depends on the workers' speed.
    pub(crate) fn await_terrain(&mut self) {
        let here = ColumnPos::containing(self.client.walker().position);
        for at in (0..9).map(|index| here.offset(index % 3 - 1, index / 3 - 1)) {
            self.wait_until(|client| client.world.column(at).is_some());
        }
    }

    pub(crate) fn send(&mut self, controls: Controls) {
        self.server.send(self.client.tick(controls)).unwrap();
    }

    /// Takes in events up to the end of the server's next tick.
    pub(crate) fn receive(&mut self) -> DropUpdates {
        loop {
            let event = self.server.events.recv().unwrap();
            self.client.apply(event.clone());
            if let Event::Tick(report) = event {
                return report.sights.drops;
            }
        }
    }

    pub(crate) fn play(&mut self, ticks: u32, controls: Controls) {
        for _ in 0..ticks {
            self.await_terrain();
            self.send(controls);
            self.receive();
        }
    }

    pub(crate) fn throw_a_plank(&mut self) {
        self.play(1, Controls { throw: true, ..looking(Keys::NONE, 90.0, 0.0) });
        self.play(80, Controls::default());
    }
}

/// A tick that no client has predicted.
pub(crate) fn tick(sequence: u64, controls: Controls) -> Command {
    Command::Tick { sequence, controls, hindrance: Hindrance::default(), tool: None }
}

pub(crate) fn looking(keys: Keys, yaw: f32, pitch: f32) -> Controls {
    Controls { movement: Input::new(keys, yaw, pitch), slot: PLANKS_SLOT, ..Controls::default() }
}
