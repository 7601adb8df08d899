//! A player with no window, who plays in real time.

use std::net::SocketAddr;
use std::thread;
use std::time::{Duration, Instant};

use scree_blocks::Registry;
use scree_client::Client;
use scree_net::{Dial, Identity, Link};
use scree_protocol::{Command, Controls, Request, TICK};
use scree_world::ColumnPos;

use super::PATIENCE;

pub(super) struct Guest {
    pub client: Client,
    pub link: Link,
    next_tick: Instant,
}

pub(super) fn dial(server: SocketAddr, name: &str) -> Dial {
    Dial {
        address: server.into(),
        identity: Identity::fresh(),
        name: name.to_owned(),
        password: None,
        view_distance: 2,
        expected: None,
    }
}

impl Guest {
    /// Returns once the land around them has come.
    #[track_caller]
    pub(super) fn join(dial: Dial) -> Self {
        let (link, welcome) = Link::dial(dial).unwrap();
        let mut client = Client::new(Registry::builtin(), welcome);
        client.go_remote();
        let here = ColumnPos::containing(client.walker().position);
        let mut guest = Self { client, link, next_tick: Instant::now() };
        let near = || (0..9).map(|index| here.offset(index % 3 - 1, index / 3 - 1));
        guest.wait_for("land", |client| near().all(|at| client.world.column(at).is_some()));
        guest
    }

    pub(super) fn send(&self, command: Command) {
        self.link.send(command).unwrap();
    }

    pub(super) fn request(&mut self, request: Request) {
        let command = self.client.request(request);
        self.send(command);
    }

    /// Waits until a tick is due, and plays it unless the client holds back. Returns whether it did.
    pub(super) fn try_tick(&mut self, controls: Controls) -> bool {
        thread::sleep(self.next_tick.saturating_duration_since(Instant::now()));
        self.next_tick = Instant::now().max(self.next_tick + TICK);
        self.listen();
        let command = self.client.may_tick().then(|| self.client.tick(controls));
        command.map(|command| self.send(command)).is_some()
    }

    /// Returns once the server has run them all.
    #[track_caller]
    pub(super) fn play(&mut self, ticks: impl IntoIterator<Item = Controls>) {
        for controls in ticks {
            while !self.try_tick(controls) {
                assert_eq!(self.link.ending(), None);
            }
        }
        self.wait_for("the server", |client| !client.is_ahead());
    }

    #[track_caller]
    pub(super) fn wait_for(&mut self, what: &str, mut has_come: impl FnMut(&mut Client) -> bool) {
        let start = Instant::now();
        loop {
            let ending = self.link.ending();
            self.listen();
            if has_come(&mut self.client) {
                return self.next_tick = Instant::now();
            }
            assert!(ending.is_none() && start.elapsed() < PATIENCE, "awaiting {what}: {ending:?}");
            thread::sleep(Duration::from_millis(5));
        }
    }

    #[track_caller]
    pub(super) fn hear(&mut self, phrase: &str) {
        self.wait_for(phrase, |client| {
            client.take_messages().iter().any(|it| it.text.contains(phrase))
        });
    }

    /// Waits for the connection to end, and returns what the player is told.
    pub(super) fn farewell(self) -> String {
        let start = Instant::now();
        while self.link.events.recv_deadline(start + PATIENCE).is_ok() {}
        self.link.ending().expect("the connection goes on")
    }

    fn listen(&mut self) {
        self.link.events.try_iter().for_each(|event| self.client.apply(event));
        self.client.take_changes();
    }
}
