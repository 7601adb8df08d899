//! A sim, its guests, and the terrain that they need.

mod editing;
mod saving;
mod streaming;

use std::time::Instant;

use crossbeam_channel::Sender;
use scree_protocol::{Command, Event, Order, PlayerId, Request, Welcome};
use scree_sim::{Player, Sim};
use scree_storage::Setup;
use scree_world::{ColumnPos, MIN_Y};
use scree_worldgen::Generator;

use self::editing::Edit;
pub(crate) use self::editing::PendingEdit;
use crate::guest::Guest;
use crate::history::Way;
use crate::loader::Loader;
use crate::newcomer::newcomer;
use crate::orders;
use crate::saver::Saver;
use crate::view::View;

pub(crate) struct Server {
    pub sim: Sim,
    pub loader: Loader,
    pub saver: Saver,
    guests: Vec<Guest>,
    setup: Setup,
    /// The columns that the disk would not give. They are asked for again after each save.
    unreadable: Vec<ColumnPos>,
}

impl Server {
    pub(crate) fn new(mut sim: Sim, setup: Setup, loader: Loader, saver: Saver) -> Self {
        sim.level.take_notices();
        Self { sim, loader, saver, guests: Vec::new(), setup, unreadable: Vec::new() }
    }

    pub(crate) fn join(
        &mut self,
        name: &str,
        view_distance: u8,
        generator: &Generator,
        outbox: Sender<Event>,
    ) -> PlayerId {
        let id = PlayerId(self.guests.len() as u32);
        if !self.sim.rejoin(id, name) {
            self.sim.join(newcomer(id, name, self.setup.spawn(generator), self.setup.mode));
            self.saver.note_change();
        }
        // They come back with no screen open.
        self.sim.request(id, Request::CloseMenu);
        let player = self.sim.player(id).expect("they have just joined");
        let view = View::new(ColumnPos::containing(player.walker.position), view_distance);
        let guest = Guest::new(id, view, outbox);
        guest.send(Event::Welcome(Box::new(Welcome {
            id,
            player: player.state(&self.sim.level),
            look: player.look,
            slot: player.inventory.selected(),
            time: self.sim.time(),
            tuning: self.sim.rules().tuning,
        })));
        self.guests.push(guest);
        self.stream_terrain();
        id
    }

    pub(crate) fn receive(&mut self, from: PlayerId, command: Command) {
        let Some(guest) = self.guests.iter_mut().find(|guest| guest.id == from) else { return };
        match command {
            Command::Tick { sequence, controls } => guest.next = Some((sequence, controls)),
            Command::Request(request) => {
                self.sim.request(from, request);
                if let Some(player) = self.sim.player(from) {
                    guest.send(Event::PlayerChanged(Box::new(player.state(&self.sim.level))));
                }
            }
            Command::Paste(_) | Command::Order(Order::Undo | Order::Redo | Order::Fill { .. })
                if guest.edit.is_some() =>
            {
                let cause = "Wait a moment: the land for the last one is still loading".to_owned();
                guest.send(Event::Message(orders::message(Err(cause))));
            }
            Command::Paste(patch) => self.begin_edit(from, Edit::Paste(patch)),
            Command::Order(Order::Undo) => self.begin_edit(from, Edit::Retrace(Way::Back)),
            Command::Order(Order::Redo) => self.begin_edit(from, Edit::Retrace(Way::Forward)),
            Command::Order(order) => {
                let answer = orders::carry_out(order, guest, &mut self.sim, self.setup.seed);
                guest.send(Event::Message(answer));
            }
            Command::SetViewDistance(distance) => {
                guest.view.set_distance(distance);
                guest.forget_far_columns();
                self.unload_far_columns();
                self.stream_terrain();
            }
        }
        self.saver.note_change();
    }

    pub(crate) fn tick(&mut self) {
        let start = Instant::now();
        let controls: Vec<_> = self.guests.iter_mut().filter_map(Guest::take_controls).collect();
        self.catch_the_fallen();
        self.sim.tick(&controls);
        self.saver.note_change();
        let notices = self.sim.level.take_notices();
        let duration = start.elapsed();
        self.guests.iter().for_each(|guest| guest.report(&self.sim, &notices, duration));
        self.follow_players();
        self.stream_terrain();
    }

    /// Where the void does not kill, a fall into it would never end.
    fn catch_the_fallen(&mut self) {
        const BRINK: f64 = MIN_Y as f64 - 16.0;
        let Some(spawn) = self.setup.spawn.filter(|_| !self.sim.rules().live) else { return };
        for guest in &self.guests {
            let Some(Player { walker, .. }) = self.sim.player_mut(guest.id) else { continue };
            if walker.position.y < BRINK && !walker.flying {
                walker.teleport(spawn.feet);
                let text = "You fell out of the world, and are back at the start".to_owned();
                guest.send(Event::Message(orders::message(Ok(text))));
            }
        }
    }

    fn tell_everyone(&self, event: &Event) {
        self.guests.iter().for_each(|guest| guest.send(event.clone()));
    }
}
