//! Takes in what the server says.

use scree_protocol::{Event, Message, PlayerState, Request, TickReport};

use super::Client;
use crate::{Change, vetting};

/// Older messages are let go if nobody reads them.
const MOST_UNREAD_MESSAGES: usize = 100;

impl Client {
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Welcome(_) => {}
            Event::ColumnLoaded { at, column } => self.load_column(at, *column),
            Event::ColumnUnloaded(at) => self.unload_column(at),
            Event::BlocksSet { region, state } => self.set_blocks(region, state),
            Event::Patched(patch) => self.patch(&patch),
            // The player has already seen the blocks break that they broke themselves.
            Event::BlockBroken { at, .. } if self.edits.is_pending(at) => {}
            Event::BlockBroken { at, .. } if !at.is_in_world() => {}
            Event::BlockBroken { at, state } => self.changes.push(Change::BlockBroken(at, state)),
            Event::Cue(_, at) if !vetting::is_a_place(at) => {}
            Event::Cue(cue, at) => {
                self.bodies.hear(cue, at);
                self.changes.push(Change::Cue(cue, at));
            }
            Event::PlayerChanged(player) => {
                if let Some(Request::Recall(_)) = self.belongings.answer() {
                    self.prediction.answer_recall();
                }
                self.adopt(*player);
            }
            Event::Tick(report) => self.end_tick(*report),
            Event::Message(message) => self.keep_message(message),
            Event::SaveFault(fault) => self.save_fault = fault,
            Event::Joined { id, name } => self.company.join(id, &name),
            Event::Left(id) => self.company.leave(id),
            Event::Operator(is_operator) => self.is_operator = is_operator,
            Event::LongestView(columns) => self.longest_view = Some(columns),
        }
    }

    fn end_tick(&mut self, report: TickReport) {
        let before = self.prediction.acknowledged;
        let acknowledged = report.acknowledged.clamp(before, self.prediction.sequence);
        self.settle_edits(acknowledged);
        self.belongings.settle(acknowledged);
        self.adopt(report.player);

        let walker = self.player.walker;
        let outset = report.strides.first().map_or(walker, |stride| stride.walker);
        let is_teleport = outset.position != self.prediction.reported_feet;
        let (edits, world) = (&self.edits, &self.world);
        self.prediction.reconcile(walker, acknowledged, &self.tuning, |at| edits.as_of(at, world));
        self.camera.correct(self.prediction.walker.position, is_teleport);

        // The arm has swung already for whatever was predicted.
        if report.acted && self.last_act <= before {
            self.changes.push(Change::Acted);
        }
        self.receive_sights(report.sights);
        (self.drop_counts, self.time) = (report.counts, report.time);
        self.tick_duration = report.duration;
    }

    fn adopt(&mut self, player: PlayerState) {
        self.player = vetting::player(player, &self.player.walker);
        self.belongings.replay(&mut self.player, self.world.registry());
    }

    fn keep_message(&mut self, message: Message) {
        if self.messages.len() == MOST_UNREAD_MESSAGES {
            self.messages.pop_front();
        }
        self.messages.push_back(message);
    }
}
