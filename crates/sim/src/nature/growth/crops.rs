//! Wheat, berries, cane and cactus, at Java Edition's rates.

use glam::{IVec3, ivec3};
use scree_blocks::{Habit, Reaction, StateId};
use scree_physics::Direction;

use super::Turn;
use crate::Level;
use crate::level::Loot;
use crate::nature::counters::{count, counted_up, with_count};

const TALLEST_STALK: i32 = 3;

impl Level {
    pub(super) fn tick_crop(&mut self, mut turn: Turn<'_>) {
        let odds = (25.0 / self.vigour(&turn)) as u32 + 1;
        if turn.random.u32(..odds) == 0 && self.is_bright_by_day(turn.at) {
            self.age(&turn);
        }
    }

    pub(super) fn tick_bush(&mut self, mut turn: Turn<'_>) {
        if turn.random.u8(..5) == 0 && self.is_bright_by_day(turn.at.beside(Direction::Up)) {
            self.age(&turn);
        }
    }

    pub(super) fn tick_stalk(&mut self, turn: &Turn<'_>) {
        let above = turn.at.beside(Direction::Up);
        let is_grown = (1..TALLEST_STALK).all(|down| self.is_same_plant(turn, IVec3::NEG_Y * down));
        if is_grown || self.world.get(above) != Some(StateId::AIR) || self.age(turn) {
            return;
        }
        let Some(shoot) = with_count(turn.state, "age", 0) else { return };
        self.set(turn.at, shoot);
        self.set(above, shoot);
        // A cactus that grows up beside a block breaks off, which is how it is farmed.
        if self.world.registry().react(shoot, &self.lookup(above)) == Reaction::Break {
            self.break_block(above, Loot::Shed);
        }
    }

    /// Returns whether it had any growing left to do.
    fn age(&mut self, turn: &Turn<'_>) -> bool {
        counted_up(turn.state, "age").inspect(|&older| self.set(turn.at, older)).is_some()
    }

    /// From 1/2 to 10. Wet farmland all round is best, and rows do twice as well as a thicket.
    fn vigour(&self, turn: &Turn<'_>) -> f32 {
        let soil = |(x, z)| {
            let state = self.world.get(turn.at + ivec3(x, -1, z)).unwrap_or_default();
            let state = self.world.registry().state(state);
            let worth = match state.block.habit() {
                Some(Habit::Farmland) if count(state, "moisture") > 0 => 3.0,
                Some(Habit::Farmland) => 1.0,
                _ => 0.0,
            };
            if (x, z) == (0, 0) { worth } else { worth / 4.0 }
        };
        let plot = (-1..=1).flat_map(|x| (-1..=1).map(move |z| (x, z)));
        let vigour = 1.0 + plot.map(soil).sum::<f32>();
        let is_in_line = |x, z| {
            self.is_same_plant(turn, ivec3(x, 0, z)) || self.is_same_plant(turn, ivec3(-x, 0, -z))
        };
        let is_crowded =
            (is_in_line(1, 0) && is_in_line(0, 1)) || is_in_line(1, 1) || is_in_line(1, -1);
        if is_crowded { vigour / 2.0 } else { vigour }
    }

    fn is_same_plant(&self, turn: &Turn<'_>, offset: IVec3) -> bool {
        let other = self.world.get(turn.at + offset).unwrap_or_default();
        std::ptr::eq(self.world.registry().state(other).block, turn.state.block)
    }
}
