//! All that moves but the player. It is not predicted, only played back.

use scree_protocol::Sights;

use super::Client;
use crate::{Change, vetting};

impl Client {
    /// How far to draw the sights from the tick before to their last, when it is `progress` of the
    /// way from the client's last tick to its next.
    pub fn sights_progress(&self, progress: f64) -> f64 {
        // A server that the client paces has the next sights, and they hold still until it answers.
        if self.remote.is_none() && self.is_ahead() { 1.0 } else { progress }
    }

    pub(super) fn receive_sights(&mut self, sights: Sights) {
        let mut sights = vetting::sights(sights);
        self.company.receive(std::mem::take(&mut sights.figures));
        let Some(remote) = &mut self.remote else { return self.play([sights]) };
        // Drops come as changes, so none may be skipped.
        if let Some(overflow) = remote.sights.push(sights) {
            self.play([overflow]);
        }
    }

    /// Call as each tick comes due.
    pub(super) fn play_due_sights(&mut self) {
        if let Some(due) = self.remote.as_mut().map(|remote| remote.sights.take_due()) {
            self.play(due);
        }
    }

    /// Moves on by one tick, in which all of `sights` come to pass. With none, all holds still.
    fn play(&mut self, sights: impl IntoIterator<Item = Sights>) {
        self.drops.begin_tick();
        self.bodies.begin_tick();
        for Sights { drops, bodies, .. } in sights {
            let collected = drops.collected.iter();
            self.changes.extend(collected.map(|(drop, _)| Change::Collected(drop.position)));
            self.drops.apply(drops);
            self.bodies.apply(bodies);
        }
        self.company.advance();
    }
}
