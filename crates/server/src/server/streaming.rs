//! Keeps columns loaded around the guests, and lets go of the rest.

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
                    self.alert("Some land cannot be loaded", &cause);
                }
                self.unreadable.push(at);
            }
        }
        self.fetch_columns();
        // Remote guests are sent theirs with each tick.
        if let Some(host) = self.guests.first_mut().filter(|guest| guest.is_host()) {
            host.send_land(&self.sim);
        }
        self.finish_edits();
    }

    pub(super) fn wish_for_view(&mut self, index: usize, distance: u8) {
        let longest = self.longest_view(&self.guests[index].channel);
        self.guests[index].wished_distance = Some(distance.min(longest));
        // The world may be paused.
        if !self.is_open() {
            self.follow_players();
            self.stream_terrain();
        }
    }

    pub(super) fn follow_players(&mut self) {
        let mut left_behind = Vec::new();
        for guest in &mut self.guests {
            let Some(player) = self.sim.player(guest.id) else { continue };
            let is_host = guest.is_host();
            let wish = guest.wished_distance.take_if(|_| is_host || guest.pacing.may_change_view());
            let focus = (
                ColumnPos::containing(player.walker.position),
                wish.unwrap_or(guest.view.distance()),
            );
            if focus != (guest.view.centre(), guest.view.distance()) {
                left_behind.extend(guest.refocus(focus.0, focus.1));
            }
        }
        self.let_go_of(left_behind);
    }

    /// Unloads those of `columns` that nobody needs.
    pub(super) fn let_go_of(&mut self, columns: impl IntoIterator<Item = ColumnPos>) {
        for at in columns {
            if self.sim.level.world().column(at).is_none() || self.is_kept(at) {
                continue;
            }
            let unloaded = self.sim.level.unload_column(at);
            if let Some(unloaded) = unloaded.filter(|unloaded| unloaded.needs_saving) {
                self.saver.hold(at, unloaded.record);
            }
        }
    }

    pub(super) fn stream_terrain(&mut self) {
        self.fetch_columns();
        self.guests.iter_mut().for_each(|guest| guest.send_land(&self.sim));
    }

    /// Serves whoever lacks the nearest column, until the loader has enough to do.
    fn fetch_columns(&mut self) {
        while !self.loader.is_busy()
            && let Some((_, guest)) = (self.guests.iter_mut())
                .filter_map(|guest| Some((guest.urgency()?, guest)))
                .min_by_key(|&(urgency, _)| urgency)
        {
            let world = self.sim.level.world();
            let is_missing = |at: &ColumnPos| at.is_in_world() && world.column(*at).is_none();
            let Some(at) = std::iter::from_fn(|| guest.next_wanted()).find(is_missing) else {
                continue;
            };
            match self.saver.held(at) {
                Some(record) => self.sim.level.load_column(at, record.clone()),
                None => self.loader.fetch(at),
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
                let fault =
                    format!("The saved chunk at x {x}, z {z} is damaged, so new land stands there");
                self.alert(&fault, &format!("{damage}. Its bytes are kept in the world's file"));
                self.saver.hold(at, record.clone());
            }
        }
        self.sim.level.load_column(at, record);
    }

    fn is_kept(&self, at: ColumnPos) -> bool {
        self.guests.iter().any(|guest| guest.needs(at))
    }

    fn is_everyone_surrounded(&self) -> bool {
        let mut nearest = self.guests.iter().flat_map(|guest| guest.view.nearest());
        nearest.all(|at| !at.is_in_world() || self.sim.level.world().column(at).is_some())
    }
}
