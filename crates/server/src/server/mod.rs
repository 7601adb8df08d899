//! A sim, its guests, and the order of their tick.

mod admission;
mod commands;
mod editing;
mod entrance;
mod rulings;
mod saving;
mod seating;
mod streaming;
mod talk;

use std::time::Instant;

use scree_protocol::{Command, Event, PlayerId};
use scree_sim::{Player, Sim};
use scree_storage::Setup;
use scree_world::{ColumnPos, MIN_Y};

pub(crate) use self::editing::PendingEdit;
use self::entrance::Entrance;
use crate::bulletin::Reporter;
use crate::guest::{Channel, Guest};
use crate::loader::Loader;
use crate::saver::Saver;
use crate::{Log, Observer};

/// The host is seated before anyone else.
const HOST: usize = 0;

pub(crate) struct Server {
    pub sim: Sim,
    pub loader: Loader,
    pub saver: Saver,
    pub observer: Option<Observer>,
    pub log: Log,
    /// In the order in which they joined.
    guests: Vec<Guest>,
    /// `None` while the world is its host's alone.
    entrance: Option<Entrance>,
    reporter: Reporter,
    setup: Setup,
    /// No id is used twice.
    next_id: PlayerId,
    /// The columns that the disk would not give. They are asked for again after each save.
    unreadable: Vec<ColumnPos>,
}

impl Server {
    pub(crate) fn new(mut sim: Sim, setup: Setup, loader: Loader, saver: Saver) -> Self {
        sim.level.take_notices();
        Self {
            sim,
            loader,
            saver,
            observer: None,
            log: Box::new(|_| {}),
            guests: Vec::new(),
            entrance: None,
            reporter: Reporter::default(),
            setup,
            next_id: PlayerId(0),
            unreadable: Vec::new(),
        }
    }

    /// A host who is alone waits for no clock.
    pub(crate) fn hear_host(&mut self, command: Command) {
        let (is_alone, is_tick) = (!self.is_open(), matches!(command, Command::Tick { .. }));
        if is_alone && !is_tick {
            self.carry_out(self.guests[HOST].id, command);
        } else if let Channel::Host { inbox, .. } = &mut self.guests[HOST].channel {
            inbox.push_back(command);
        }
        if is_alone && is_tick {
            self.tick();
        }
    }

    /// One stroke of an open world's clock.
    pub(crate) fn beat(&mut self) {
        // A server that is running late has no time between its beats.
        for arrival in Vec::from_iter(self.loader.finished.try_iter()) {
            self.take_in(arrival);
        }
        // Their last commands are still carried out.
        let departed = self.departed();
        self.answer_door();
        if !self.guests.is_empty() {
            self.tick();
        }
        for (id, cause) in departed {
            self.see_off(id, &cause, "The server had stopped hearing from your game");
        }
        self.guests.iter().filter_map(|guest| guest.channel.line()).for_each(|line| line.flush());
        if self.saver.due().is_some_and(|due| due <= Instant::now()) {
            self.begin_save();
        }
    }

    fn tick(&mut self) {
        let start = Instant::now();
        self.catch_the_fallen();
        self.reporter.look_ahead(&self.sim.level);
        self.sim.begin_tick();
        // By id, since one guest may send another away.
        for id in Vec::from_iter(self.guests.iter().map(|guest| guest.id)) {
            self.guest(id).into_iter().for_each(|guest| guest.pacing.begin_tick());
            while let Some(command) = self.guest(id).and_then(Guest::next_command) {
                self.carry_out(id, command);
            }
        }
        self.sim.end_tick();
        self.saver.note_change();

        let bulletin = self.reporter.gather(&mut self.sim, start.elapsed());
        self.tell_of_plights();
        self.guests.iter_mut().for_each(|guest| guest.report(&self.sim, &bulletin));
        self.follow_players();
        self.stream_terrain();
        self.observer.iter_mut().for_each(|observe| observe(&self.sim));
    }

    /// Where the void does not kill, a fall into it would never end.
    fn catch_the_fallen(&mut self) {
        const BRINK: f64 = MIN_Y as f64 - 16.0;
        let Some(spawn) = self.setup.spawn.filter(|_| !self.sim.rules().live) else { return };
        for guest in &self.guests {
            let Some(Player { walker, .. }) = self.sim.player_mut(guest.id) else { continue };
            if walker.position.y < BRINK && !walker.flying {
                walker.teleport(spawn.feet);
                guest.answer(Ok("You fell out of the world, and are back at the start".to_owned()));
            }
        }
    }

    fn guest(&mut self, id: PlayerId) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.id == id)
    }

    fn guest_called(&self, name: &str) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.name.eq_ignore_ascii_case(name))
    }

    fn is_operator(&self, guest: &Guest) -> bool {
        guest.is_host() || self.sim.player(guest.id).is_some_and(|it| it.account.is_operator)
    }

    fn tell_everyone(&self, event: &Event) {
        self.guests.iter().for_each(|guest| guest.send(event.clone()));
    }
}
