//! A remote client and a sim, with a line between them that delays by a seeded number of ticks.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use fastrand::Rng;
use glam::{DVec3, dvec3};
use scree_blocks::{Registry, Stack, StateId};
use scree_client::Client;
use scree_physics::{Input, Keys, Pose, Tuning, Walker};
use scree_protocol::{
    Command, Controls, Event, Figure, GameMode, PlayerId, PlayerState, Request, Sights, TickReport,
    Welcome,
};
use scree_sim::{Neighbours, Notice, Player, Rules, Sim};
use scree_world::{BlockPos, Column, ColumnPos, Region, World};

pub(crate) const OWN: PlayerId = PlayerId(0);
pub(crate) const OTHER: PlayerId = PlayerId(1);
pub(crate) const START: DVec3 = dvec3(0.5, 0.0, 0.5);

/// One way of a connection. Nothing overtakes, so what is late holds up all behind it.
pub(crate) struct Line<T> {
    /// Each with the tick at which it is due.
    underway: VecDeque<(u64, T)>,
    delays: RangeInclusive<u64>,
    dice: Rng,
}

impl<T> Line<T> {
    pub(crate) fn new(delays: RangeInclusive<u64>, seed: u64) -> Self {
        Self { underway: VecDeque::new(), delays, dice: Rng::with_seed(seed) }
    }

    /// Three in a hundred are lost, and sent again a quarter of a second later.
    pub(crate) fn send(&mut self, now: u64, message: T) {
        let resending = if self.dice.u8(..100) < 3 { 5 } else { 0 };
        self.underway.push_back((now + self.dice.u64(self.delays.clone()) + resending, message));
    }

    pub(crate) fn receive(&mut self, now: u64) -> Option<T> {
        self.underway.pop_front_if(|(due, _)| *due <= now).map(|(_, message)| message)
    }
}

pub(crate) struct Table {
    pub client: Client,
    pub sim: Sim,
    up: Line<Command>,
    down: Line<Event>,
    acknowledged: u64,
}

impl Table {
    /// On a floor of stone whose top is at y = 0.
    pub(crate) fn new(mode: GameMode, seed: u64) -> Self {
        let mut sim =
            Sim::new(World::new(Registry::builtin()), Rules { live: true, ..Rules::default() });
        sim.level.take_notices();
        sim.join(Player::new(OWN, Walker::new(START), mode));
        let mut client = welcomed(sim.players()[0].state(&sim.level));
        client.go_remote();
        for at in (-3..3).flat_map(|x| (-3..3).map(move |z| ColumnPos { x, z })) {
            sim.level.load_column(at, Column::default());
            client.apply(Event::ColumnLoaded { at, column: Box::default() });
        }
        let (up, down) = (Line::new(1..=3, seed), Line::new(1..=3, !seed));
        let mut table = Self { client, sim, up, down, acknowledged: 0 };
        table.fill([-48, -3, -48], [47, -1, 47], "stone");
        table
    }

    pub(crate) fn player(&mut self) -> &mut Player {
        self.sim.player_mut(OWN).unwrap()
    }

    pub(crate) fn truth(&self) -> PlayerState {
        self.sim.players()[0].state(&self.sim.level)
    }

    /// On both sides, by the time that it returns.
    pub(crate) fn fill(&mut self, from: [i32; 3], to: [i32; 3], block: &str) {
        for y in from[1]..=to[1] {
            let [from, to] = [from, to].map(|[x, _, z]| BlockPos::new(x, y, z));
            self.sim.level.fill(&[(Region::between(from, to), state(block))], Neighbours::Answer);
        }
        self.settle();
    }

    /// The same.
    pub(crate) fn give(&mut self, slot: usize, item: &str, count: u8) {
        self.player().inventory.slots[slot] = Some(stack(item, count));
        self.settle();
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.up.send(self.sim.ticks(), self.client.request(request));
    }

    pub(crate) fn play(&mut self, ticks: u32, controls: Controls) {
        for _ in 0..ticks {
            assert!(self.client.may_tick());
            self.up.send(self.sim.ticks(), self.client.tick(controls));
            self.serve();
        }
    }

    /// The client sends nothing, for long enough that all is answered.
    pub(crate) fn settle(&mut self) {
        (0..24).for_each(|_| self.serve());
        assert!(!self.client.is_ahead() && !self.client.awaits_answer());
    }

    /// One tick of a server that has its own clock.
    fn serve(&mut self) {
        let (now, mut strides) = (self.sim.ticks(), Vec::new());
        self.sim.begin_tick();
        while let Some(command) = (strides.len() < 4).then(|| self.up.receive(now)).flatten() {
            if let Command::Tick { sequence, controls, hindrance, tool } = command {
                hindrance.lay_on(&mut self.player().walker);
                self.sim.play_turn(OWN, &controls, scree_sim::Tool::Assumed(tool));
                strides.push(self.player().stride);
                self.acknowledged = sequence;
            } else if let Command::Request(request) = command {
                self.sim.request(OWN, request);
                self.down.send(now, Event::PlayerChanged(Box::new(self.truth())));
            }
        }
        self.sim.end_tick();

        for notice in self.sim.level.take_notices() {
            if let Notice::BlocksSet { region, state } = notice {
                self.down.send(now, Event::BlocksSet { region, state });
            }
        }
        let figures = self.sim.players()[1..].iter().filter_map(Player::figure).collect();
        let report = TickReport {
            acknowledged: self.acknowledged,
            strides,
            acted: self.player().acted,
            ..report(self.truth(), Sights { figures, ..Sights::default() })
        };
        self.down.send(now, Event::Tick(Box::new(report)));
        while let Some(event) = self.down.receive(now) {
            self.client.apply(event);
        }
    }
}

/// A client that has had nothing but its welcome.
pub(crate) fn newcomer() -> Client {
    welcomed(PlayerState::new(Walker::new(START), GameMode::Survival))
}

fn welcomed(player: PlayerState) -> Client {
    let (look, tuning) = ([0.0; 2], Tuning::JAVA);
    let welcome = Welcome { id: OWN, player, look, slot: 0, time: 0, tuning, is_operator: false };
    Client::new(Registry::builtin(), welcome)
}

/// One that answers no tick.
pub(crate) fn report(player: PlayerState, sights: Sights) -> TickReport {
    let (counts, duration, strides) = Default::default();
    TickReport { acknowledged: 0, time: 0, player, strides, acted: false, sights, counts, duration }
}

pub(crate) fn figure(id: PlayerId, feet: DVec3) -> Figure {
    Figure {
        id,
        turns: 0,
        feet,
        look: [0.0; 2],
        pose: Pose::Standing,
        on_ground: true,
        held: None,
        swings: false,
        eats: false,
        is_hurt: false,
        bed: None,
        mining: None,
    }
}

/// Facing south, towards +z.
pub(crate) fn holding(keys: Keys) -> Controls {
    looking_down(keys, 0.0)
}

pub(crate) fn looking_down(keys: Keys, pitch: f32) -> Controls {
    Controls { movement: Input::new(keys, 0.0, pitch), ..Controls::default() }
}

pub(crate) fn state(block: &str) -> StateId {
    Registry::builtin().known_state(block)
}

pub(crate) fn stack(item: &str, count: u8) -> Stack {
    Stack::new(Registry::builtin().known_item(item), count)
}
