//! A server on the clock, and the clients that visit it.

use std::net::SocketAddr;
use std::sync::mpsc;
use std::time::Duration;

use glam::DVec3;
use scree_blocks::{Registry, Stack};
use scree_client::Client;
use scree_net::{Dial, Door, Identity, Link, Listener};
use scree_physics::Walker;
use scree_protocol::{Command, Controls, GameMode, Measure, Message, PlayerId, Request, Ruling};
use scree_server::{DedicatedServer, Instruction, Serving};
use scree_sim::{Owner, Player, Sim};
use scree_world::{ColumnPos, World};
use scree_worldgen::{Generator, Preset};

use crate::table::{HOME, Save};

const PATIENCE: Duration = Duration::from_secs(60);

pub(super) fn stack(item: &str, count: u8) -> Option<Stack> {
    Some(Stack::new(Registry::builtin().known_item(item), count))
}

/// A flat world in which Ada and Bo stand at `feet`, unclaimed, and which `prepare` has furnished.
pub(super) fn world(feet: [DVec3; 2], prepare: impl FnOnce(&mut Sim)) -> Save {
    let (save, registry) = (Save::unplayed(Preset::Flat), Registry::builtin());
    let store = save.open();
    let mut sim = Sim::saved(World::new(registry.clone()), store.setup().rules(), None);
    let generator = Generator::new(&registry, store.setup().seed, Preset::Flat);
    sim.level.load_column(HOME, generator.column(HOME));
    for ((id, name), feet) in (0..).zip(["Ada", "Bo"]).zip(feet) {
        let mut player = Player::new(PlayerId(id), Walker::new(feet), GameMode::Survival);
        (player.name, player.account.owner) = (name.to_owned(), Owner::Anyone);
        sim.join(player);
    }
    prepare(&mut sim);
    store.commit(&sim.snapshot()).unwrap();
    save
}

pub(super) fn listener() -> Listener {
    let address = SocketAddr::from(([127, 0, 0, 1], 0));
    Listener::open(Door { address, identity: Identity::fresh(), password: None, most_players: 8 })
        .unwrap()
}

pub(super) struct Hall {
    pub server: DedicatedServer,
    pub address: SocketAddr,
    pub log: mpsc::Receiver<String>,
}

impl Hall {
    pub(super) fn open(save: &Save) -> Self {
        let (listener, (lines, log)) = (listener(), mpsc::channel());
        let address = listener.address();
        let write = move |line: &str| drop(lines.send(line.to_owned()));
        let serving = Serving { log: Box::new(write), ..Serving::new(2) };
        Self {
            server: DedicatedServer::start(save.open(), listener, serving).unwrap(),
            address,
            log,
        }
    }

    pub(super) fn admit(&self, name: &str) -> Visitor {
        Visitor::join(self.address, name, &Identity::fresh()).unwrap()
    }

    pub(super) fn rule(&self, player: &str, measure: Measure) -> String {
        let ruling = Ruling { player: player.to_owned(), measure };
        self.server.instruct(Instruction::Rule(ruling)).unwrap().text
    }

    /// Reads the log up to a line that starts so, and returns that line.
    pub(super) fn await_line(&self, start: &str) -> String {
        let mut lines = std::iter::repeat_with(|| self.log.recv_timeout(PATIENCE).expect(start));
        lines.find(|line| line.starts_with(start)).unwrap()
    }
}

pub(super) struct Visitor {
    pub client: Client,
    pub link: Link,
}

impl Visitor {
    /// Returns once the land around them has come, or with the refusal.
    pub(super) fn join(server: SocketAddr, name: &str, key: &Identity) -> Result<Self, String> {
        let dial = Dial {
            address: server.into(),
            identity: key.clone(),
            name: name.to_owned(),
            password: None,
            view_distance: 8,
            expected: None,
        };
        let (link, welcome) = Link::dial(dial).map_err(|error| error.to_string())?;
        let mut visitor = Self { client: Client::new(Registry::builtin(), welcome), link };
        let here = ColumnPos::containing(visitor.client.walker().position);
        for at in (0..9).map(|index| here.offset(index % 3 - 1, index / 3 - 1)) {
            visitor.wait_until(|client| client.world.column(at).is_some());
        }
        Ok(visitor)
    }

    /// Takes in events until the client is as `is_done` wants it. If that never comes, the server
    /// ends the line for its silence.
    pub(super) fn wait_until(&mut self, mut is_done: impl FnMut(&mut Client) -> bool) {
        while !is_done(&mut self.client) {
            let event = self.link.events.recv_timeout(PATIENCE);
            self.client.apply(event.unwrap_or_else(|_| panic!("{:?}", self.link.ending())));
        }
    }

    pub(super) fn send(&mut self, controls: Controls) {
        self.link.send(self.client.tick(controls)).unwrap();
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.link.send(self.client.request(request)).unwrap();
    }

    pub(super) fn settle(&mut self) {
        self.wait_until(|client| !client.is_ahead() && !client.awaits_answer());
    }

    pub(super) fn play(&mut self, ticks: u32, controls: Controls) {
        (0..ticks).for_each(|_| self.send(controls));
        self.settle();
    }

    /// Skips what else is said, up to a message that holds `words`.
    pub(super) fn hear(&mut self, words: &str) -> Message {
        let mut heard = None;
        self.wait_until(|client| {
            heard = client.take_messages().into_iter().find(|it| it.text.contains(words));
            heard.is_some()
        });
        heard.unwrap()
    }

    pub(super) fn command(&mut self, command: Command, answer: &str) -> Message {
        self.link.send(command).unwrap();
        self.hear(answer)
    }

    pub(super) fn farewell(self) -> String {
        while self.link.events.recv_timeout(PATIENCE).is_ok() {}
        self.link.ending().expect("the line has ended")
    }
}
