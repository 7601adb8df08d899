//! Opens a world to a network, and sees guests in and out.

use std::net::IpAddr;

use crossbeam_channel::Sender;
use rustc_hash::FxHashMap;
use scree_net::{Caller, Knock, Listener, Traffic};
use scree_protocol::{Event, PlayerId, Request, Welcome};
use scree_sim::Owner;
use scree_world::ColumnPos;

use super::admission::HOST_NAME;
use super::{HOST, Server};
use crate::bucket::Bucket;
use crate::guest::{Channel, Guest, LONGEST_VIEW, View};
use crate::newcomer::newcomer;

/// A crowd at the door must not lengthen a tick.
const MOST_KNOCKS_A_TICK: usize = 4;
/// How far the host's guests may see, in columns. The host's machine has a game to draw as well.
const LONGEST_SHARED_VIEW: u8 = 16;

pub(super) struct Door {
    listener: Listener,
    /// In columns.
    longest_view: u8,
    /// That of the lines that have ended.
    past_traffic: Traffic,
    /// For each address that has called lately. Every join loads land, and is news to everyone.
    joins: FxHashMap<IpAddr, Bucket>,
}

impl Door {
    /// One a second, with enough saved up for a school behind one router.
    fn allows_join(&mut self, from: IpAddr) -> bool {
        self.joins.entry(from).or_insert_with(|| Bucket::full(0.05, 128.0)).draw()
    }
}

impl Server {
    pub(crate) fn is_open(&self) -> bool {
        self.door.is_some()
    }

    pub(crate) fn open_door(&mut self, listener: Listener, longest_view: u8) {
        let (past_traffic, joins) = Default::default();
        self.door = Some(Door { listener, longest_view, past_traffic, joins });
    }

    pub(crate) fn share(&mut self, listener: Listener, host_name: String) {
        let host = &mut self.guests[HOST];
        host.send(Event::Joined { id: host.id, name: host_name.clone() });
        host.name = host_name;
        self.open_door(listener, LONGEST_SHARED_VIEW);
    }

    pub(crate) fn close_door(&mut self) {
        let has_host = self.guests.iter().any(Guest::is_host);
        let reason = if has_host { "The host has left" } else { "The server has stopped" };
        // The players stay in the sim, and are saved just as they stand.
        for guest in self.guests.extract_if(.., |guest| !guest.is_host()) {
            if let Channel::Remote(line) = guest.channel {
                line.close(reason);
            }
        }
        self.door = None;
    }

    pub(crate) fn traffic(&self) -> Traffic {
        let lines = self.guests.iter().filter_map(|guest| guest.channel.line());
        let past = self.door.iter().map(|door| door.past_traffic);
        past.chain(lines.map(|line| line.traffic())).fold(Traffic::default(), sum)
    }

    /// The furthest that `channel`'s client may see.
    pub(super) fn longest_view(&self, channel: &Channel) -> u8 {
        let door = self.door.as_ref().filter(|_| channel.line().is_some());
        door.map_or(LONGEST_VIEW, |door| door.longest_view)
    }

    pub(crate) fn seat_host(&mut self, view_distance: u8, outbox: Sender<Event>) {
        self.seat(HOST_NAME, view_distance, Channel::Host { outbox, inbox: [].into() });
    }

    pub(super) fn answer_door(&mut self) {
        let Some(door) = &mut self.door else { return };
        door.joins.values_mut().for_each(Bucket::fill);
        door.joins.retain(|_, joins| !joins.is_full());
        for _ in 0..MOST_KNOCKS_A_TICK {
            match self.door.as_ref().and_then(|door| door.listener.next_knock()) {
                Some(Knock::Caller(caller)) => self.let_in(caller),
                Some(Knock::TurnedAway { from, why }) => {
                    self.note(&format!("Turned away {from}: {why}"));
                }
                None => break,
            }
        }
    }

    /// Those who have gone or fallen silent, each with the cause.
    pub(super) fn departed(&self) -> Vec<(PlayerId, String)> {
        let ending = |guest: &Guest| {
            let silence = || guest.pacing.has_fallen_silent().then(|| "fell silent".to_owned());
            Some((guest.id, guest.channel.line()?.ending().or_else(silence)?))
        };
        self.guests.iter().filter_map(ending).collect()
    }

    /// `cause` is for the log, and `farewell` for the player, if they are still there.
    pub(super) fn see_off(&mut self, id: PlayerId, cause: &str, farewell: &str) {
        let Some(index) = self.guests.iter().position(|guest| guest.id == id) else { return };
        let guest = self.guests.remove(index);
        self.sim.leave(id);
        self.saver.note_change();
        self.let_go_of(guest.needed());
        self.tell_everyone(&Event::Left(id));
        self.spread_news(format!("{} left", guest.name));
        self.note(&format!("{} left: {cause}", guest.name));
        if let (Channel::Remote(line), Some(door)) = (guest.channel, &mut self.door) {
            door.past_traffic = sum(door.past_traffic, line.traffic());
            line.close(farewell);
        }
    }

    fn let_in(&mut self, Caller { name, key, view_distance, from, line }: Caller) {
        // This is not logged, or one caller could fill the log.
        if !self.door.as_mut().is_some_and(|door| door.allows_join(from.ip())) {
            return line.close("Too many have joined from your address. Wait, and try again");
        }
        let name = match self.name_for(&name, key) {
            Ok(name) => name,
            Err(refusal) => {
                self.note(&format!("Turned away {name} at {from}: {refusal}"));
                return line.close(&refusal);
            }
        };
        // Their old line may be dead, with the server yet to notice.
        if let Some(old) = self.guest_called(&name).map(|guest| guest.id) {
            self.see_off(old, "joined again", "You have joined from somewhere else");
        }
        let id = self.seat(&name, view_distance, Channel::Remote(line));
        if let Some(player) = self.sim.player_mut(id) {
            player.account.owner = Owner::Key(key.0);
        }
        self.spread_news(format!("{name} joined"));
        self.note(&format!("{name} joined from {from}, with the key {key}"));
    }

    fn seat(&mut self, name: &str, view_distance: u8, channel: Channel) -> PlayerId {
        let id = self.next_id;
        self.next_id.0 += 1;
        if !self.sim.rejoin(id, name) {
            let spawn = self.setup.spawn.unwrap_or_else(|| self.loader.spawn());
            self.sim.join(newcomer(id, name, spawn, self.setup.mode));
        }
        self.saver.note_change();
        // They come back with no screen open.
        self.sim.request(id, Request::CloseMenu);
        let player = self.sim.player(id).expect("they have just joined");
        let longest_view = self.longest_view(&channel);
        let centre = ColumnPos::containing(player.walker.position);
        let view = View::new(centre, view_distance.min(longest_view));
        let mut guest = Guest::new(id, name.to_owned(), view, channel);
        guest.is_dead = player.is_dead();

        let is_operator = self.is_operator(&guest);
        guest.send(Event::Welcome(Box::new(Welcome {
            id,
            player: player.state(&self.sim.level),
            look: player.look,
            slot: player.inventory.selected(),
            time: self.sim.time(),
            tuning: self.sim.rules().tuning,
            is_operator,
        })));
        if let Some(line) = guest.channel.line() {
            line.allow_pastes(is_operator);
            guest.send(Event::LongestView(longest_view));
            for other in &self.guests {
                guest.send(Event::Joined { id: other.id, name: other.name.clone() });
            }
        }
        if self.saver.fault().is_some() {
            Self::tell_of_save_fault(&guest, self.saver.fault());
        }
        self.guests.push(guest);
        self.tell_everyone(&Event::Joined { id, name: name.to_owned() });
        self.stream_terrain();
        id
    }
}

fn sum(a: Traffic, b: Traffic) -> Traffic {
    Traffic { sent: a.sent + b.sent, received: a.received + b.received }
}
