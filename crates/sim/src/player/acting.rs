//! What a player's controls do in one tick.

use scree_blocks::Stack;
use scree_physics::{Aabb, Input, Tuning, look_direction};
use scree_protocol::{Controls, Harm, Stride};

use super::hunger::effort;
use super::{Player, Tool};
use crate::Level;

impl Player {
    /// Hands act before feet move, since the player aimed from where the last tick left them.
    /// Nothing is built into any of `bodies`.
    pub(crate) fn act(
        &mut self,
        controls: &Controls,
        tool: Tool,
        bodies: &[Aabb],
        tuning: &Tuning,
        level: &mut Level,
    ) {
        let controls = &self.heed(controls);
        self.turns = self.turns.wrapping_add(1);
        self.look = [controls.movement.yaw, controls.movement.pitch];
        if controls.slot != self.inventory.selected() {
            self.inventory.select(controls.slot);
            self.hunger.meal = 0;
        }
        let thrown = self.hands.throw(controls);
        if let Some(stack) = thrown.and_then(|count| self.inventory.take_held(count)) {
            self.throw(stack, tuning, level);
        }
        self.attack(controls, tool, tuning, level);
        self.use_item(controls, bodies, tuning, level);
        self.walk(controls.movement, tuning, level);
    }

    pub(super) fn throw(&mut self, stack: Stack, tuning: &Tuning, level: &mut Level) {
        level.items.throw(
            stack,
            self.walker.eye(tuning),
            look_direction(self.look[0], self.look[1]),
        );
        self.acted = true;
    }

    fn walk(&mut self, input: Input, tuning: &Tuning, level: &mut Level) {
        self.stride = Stride { walker: self.walker, input, slot: self.inventory.selected() };
        let start = self.walker.position;
        let outcome = self.walker.step(input, tuning, &level.world.terrain());
        self.exert(effort::of_moving(&self.walker, &outcome, start), level);
        self.hurt(Harm::Fall, outcome.fall_damage as f32, level);
    }
}
