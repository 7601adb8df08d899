//! Sees guests in and out.

use crossbeam_channel::Sender;
use scree_net::Caller;
use scree_protocol::{Event, PlayerId, Welcome};
use scree_sim::Owner;
use scree_world::ColumnPos;

use super::Server;
use super::admission::HOST_NAME;
use crate::guest::{Channel, Guest, View};
use crate::newcomer::newcomer;

impl Server {
    pub(crate) fn seat_host(&mut self, view_distance: u8, outbox: Sender<Event>) {
        self.seat(HOST_NAME, view_distance, Channel::Host { outbox, inbox: [].into() });
    }

    /// Those whose line has ended or fallen silent, each with the cause.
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
        if let (Channel::Remote(line), Some(entrance)) = (guest.channel, &mut self.entrance) {
            entrance.note_leaving(guest.name, guest.pacing, line.traffic());
            line.close(farewell);
        }
    }

    pub(super) fn let_in(&mut self, Caller { name, key, view_distance, from, line }: Caller) {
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
        self.sim.unpack(id);
        let player = self.sim.player(id).expect("they have just joined");
        let longest_view = self.longest_view(&channel);
        let centre = ColumnPos::containing(player.walker.position);
        let view = View::new(centre, view_distance.min(longest_view));
        let mut guest = Guest::new(id, name.to_owned(), view, channel);
        guest.plight = player.plight;
        if let Some(entrance) = &mut self.entrance {
            guest.pacing = entrance.take_pacing(name);
        }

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
