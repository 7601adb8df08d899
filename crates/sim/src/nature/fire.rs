//! Fire lights the TNT beside it, and burns out. It does not spread.

use scree_blocks::{Habit, StateId};
use scree_physics::Direction;
use scree_world::BlockPos;

use super::counters::{count, counted_up};
use crate::Level;

/// The ticks between two flickers. As in Java Edition, one flicker in three ages a fire.
pub(super) const FIRE_DELAY: u64 = 35;
const OLDEST: u8 = 3;

impl Level {
    pub(super) fn flicker(&mut self, at: BlockPos) {
        let registry = self.world.registry().clone();
        let state = |at| registry.state(self.world.get(at).unwrap_or_default());
        let (fire, ground) = (state(at), state(at.beside(Direction::Down)));
        if fire.block.habit() != Some(Habit::Fire) {
            return;
        }
        if ground.block.habit() != Some(Habit::Hearth) {
            let ages = self.items.random.u8(..3) == 0;
            let older = counted_up(fire, "age").filter(|_| count(fire, "age") < OLDEST);
            // Setting it, even as it is, books the next flicker.
            self.set(at, if ages { older.unwrap_or(StateId::AIR) } else { fire.id });
        }
        if !self.nature.bodies.is_full() {
            Direction::ALL.into_iter().for_each(|side| self.ignite(at.beside(side)));
        }
    }
}
