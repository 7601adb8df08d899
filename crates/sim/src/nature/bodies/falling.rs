//! Sand and gravel: at every moment a block, a body or a drop, and only one of them.

use glam::DVec3;
use scree_blocks::{Habit, Stack, StateId};
use scree_physics::Direction;
use scree_protocol::Cue;
use scree_world::BlockPos;

use super::Body;
use crate::nature::Chore;
use crate::nature::chores::FALL_DELAY;
use crate::{Cause, Level};

impl Level {
    pub(in crate::nature) fn is_undermined(&self, at: BlockPos) -> bool {
        self.traits(at.beside(Direction::Down)).gives_way
    }

    pub(in crate::nature) fn fall(&mut self, at: BlockPos) {
        if self.traits(at).habit != Some(Habit::Falls) || !self.is_undermined(at) {
            return;
        }
        if self.nature.bodies.is_full() {
            return self.book(at, Chore::Fall, 4 * FALL_DELAY);
        }
        let block = self.world.get(at).unwrap_or_default();
        self.nature.bodies.launch(block, at, DVec3::ZERO, None);
        self.set(at, StateId::AIR);
    }

    /// It breaks if its cell is taken, as by a torch or a slab, or if it has caught on an edge.
    pub(super) fn land(&mut self, body: &Body) {
        let at = body.cell();
        self.journal.cue(Cue::Landed(body.block), body.position);
        if self.traits(at).gives_way && !self.is_undermined(at) {
            self.set(at, body.block);
        } else if let Some(item) = self.world.registry().item_for(body.block) {
            let stack = Stack::new(item, 1);
            self.journal.ledger.note(Cause::Shedding, [], [stack]);
            self.items.pop_out(stack, at);
        }
    }
}
