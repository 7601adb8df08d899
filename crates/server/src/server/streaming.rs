//! Keeps columns loaded around the guests, and lets go of the rest.

use scree_protocol::{Event, Message, Tone};
use scree_sim::ColumnRecord;
use scree_world::ColumnPos;

use super::Server;
use crate::loader::{Arrival, Origin};

impl Server {
    /// Waits for the columns that are first in line, which are those around each guest. A player
    /// who was saved in mid-jump then carries on from the very first tick.
    pub(crate) fn await_nearest_columns(&mut self) {
        while !self.loader.is_idle() && !self.is_everyone_surrounded() {
            let arrival = self.loader.finished.recv().expect("the workers outlive the loader");
            self.take_in(arrival);
        }
    }

    /// Takes in a column from the loader's workers.
    pub(crate) fn take_in(&mut self, Arrival { at, result }: Arrival) {
        self.loader.note_arrival(at);
        match result {
            _ if !self.is_kept(at) => {}
            Ok((record, origin)) => self.admit(at, record, origin),
            Err(cause) => {
                if self.unreadable.is_empty() {
                    self.alert(format!("Some land cannot be loaded: {cause}"));
                }
                self.unreadable.push(at);
            }
        }
        self.stream_terrain();
        self.finish_edits();
    }

    pub(super) fn follow_players(&mut self) {
        let mut anyone_moved = false;
        for (guest, player) in self.guests.iter_mut().zip(self.sim.players()) {
            if guest.view.follow(ColumnPos::containing(player.walker.position)) {
                guest.forget_far_columns();
                anyone_moved = true;
            }
        }
        if anyone_moved {
            self.unload_far_columns();
        }
    }

    pub(super) fn unload_far_columns(&mut self) {
        let loaded = self.sim.level.world().columns().map(|(at, _)| at);
        for at in loaded.filter(|&at| !self.is_kept(at)).collect::<Vec<_>>() {
            let unloaded = self.sim.level.unload_column(at);
            if let Some(unloaded) = unloaded.filter(|unloaded| unloaded.needs_saving) {
                self.saver.hold(at, unloaded.record);
            }
        }
    }

    /// Works outward from each player, until the loader has enough to do.
    pub(super) fn stream_terrain(&mut self) {
        for guest in &mut self.guests {
            while !self.loader.is_busy()
                && let Some(at) = guest.next_wanted()
            {
                if at.is_in_world() && self.sim.level.world().column(at).is_none() {
                    match self.saver.held(at) {
                        Some(record) => self.sim.level.load_column(at, record.clone()),
                        None => self.loader.fetch(at),
                    }
                }
                guest.offer_column(at, &self.sim.level);
            }
        }
    }

    pub(super) fn retry_unreadable_columns(&mut self) {
        if !std::mem::take(&mut self.unreadable).is_empty() {
            self.guests.iter_mut().for_each(|guest| guest.view.start_again());
            self.stream_terrain();
        }
    }

    fn admit(&mut self, at: ColumnPos, record: ColumnRecord, origin: Origin) {
        match origin {
            Origin::Saved => {}
            // Untouched land can be made again, so it must not pile up behind a full disk.
            Origin::Generated if self.saver.fault().is_some() => {}
            // It is saved as it was first seen, whatever a later generator would make of it.
            Origin::Generated => self.saver.hold(at, record.clone()),
            Origin::Replacing(damage) => {
                let [x, _, z] = at.region().min.0.to_array();
                self.alert(format!(
                    "The saved chunk at x {x}, z {z} is damaged ({damage}), so new land stands \
                     there. Its bytes are kept in the world's file"
                ));
                self.saver.hold(at, record.clone());
            }
        }
        self.sim.level.load_column(at, record);
        self.guests.iter_mut().for_each(|guest| guest.offer_column(at, &self.sim.level));
    }

    fn is_kept(&self, at: ColumnPos) -> bool {
        self.guests.iter().any(|guest| guest.needs(at))
    }

    fn is_everyone_surrounded(&self) -> bool {
        let mut nearest = self.guests.iter().flat_map(|guest| guest.view.nearest());
        nearest.all(|at| !at.is_in_world() || self.sim.level.world().column(at).is_some())
    }

    fn alert(&self, text: String) {
        self.tell_everyone(&Event::Message(Message { text, tone: Tone::Alert }));
    }
}
