//! Food: how it is spent, how it heals, and eating. The figures are Java Edition's on normal.

use scree_blocks::Food;
use scree_physics::Tuning;
use scree_protocol::{Cue, FULL_FOOD, FULL_HEALTH, Harm, MEAL_TICKS};

use super::Player;
use crate::{Cause, Level};

/// This much effort costs a point of saturation, or else of food.
const EFFORT_A_POINT: f32 = 4.0;
const LEAST_FOOD_TO_HEAL: u8 = 18;
const LEAST_FOOD_TO_SPRINT: u8 = 7;
const QUICK_HEALING_TICKS: u8 = 10;
/// Starving goes at this pace too.
const SLOW_HEALING_TICKS: u8 = 80;
const TICKS_A_BITE: u8 = 4;

/// What each thing costs.
pub(super) mod effort {
    use glam::DVec3;
    use scree_physics::{Outcome, Walker};

    pub(in crate::player) const MINING: f32 = 0.005;
    pub(in crate::player) const BEING_HURT: f32 = 0.1;
    pub(super) const HEALING_A_POINT: f32 = 6.0;

    /// Of a tick in which `walker` came from `start`.
    pub(in crate::player) fn of_moving(walker: &Walker, outcome: &Outcome, start: DVec3) -> f32 {
        let path = walker.position - start;
        let going = match () {
            () if walker.is_in_water() => 0.01 * path.length(),
            () if walker.on_ground && walker.is_sprinting() => 0.1 * path.with_y(0.0).length(),
            () => 0.0,
        };
        let jump = if walker.is_sprinting() { 0.2 } else { 0.05 };
        going as f32 + if outcome.jumped { jump } else { 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hunger {
    pub food: u8,
    /// A reserve that is spent before food, and is never more than it.
    pub saturation: f32,
    /// The effort that has not been paid for yet.
    pub exhaustion: f32,
    /// The ticks spent on the next point of healing or starving.
    pub timer: u8,
    /// The ticks spent on eating the held item.
    pub meal: u8,
}

impl Default for Hunger {
    fn default() -> Self {
        Self { food: FULL_FOOD, saturation: 5.0, exhaustion: 0.0, timer: 0, meal: 0 }
    }
}

impl Hunger {
    pub(super) fn is_too_weak_to_sprint(&self) -> bool {
        self.food < LEAST_FOOD_TO_SPRINT
    }

    fn take_in(&mut self, food: Food) {
        self.food = self.food.saturating_add(food.nutrition).min(FULL_FOOD);
        self.saturation = (self.saturation + food.saturation).min(self.food.into());
    }

    fn pay_for_effort(&mut self) {
        if self.exhaustion > EFFORT_A_POINT {
            self.exhaustion -= EFFORT_A_POINT;
            self.food = self.food.saturating_sub(u8::from(self.saturation <= 0.0));
            self.saturation = (self.saturation - 1.0).max(0.0);
        }
    }

    /// Counts a tick, and returns whether that completes a `period`.
    fn has_waited(&mut self, period: u8) -> bool {
        self.timer = if self.timer >= period - 1 { 0 } else { self.timer + 1 };
        self.timer == 0
    }
}

impl Player {
    pub(super) fn exert(&mut self, effort: f32, level: &Level) {
        if self.is_mortal(level) {
            self.hunger.exhaustion += effort;
        }
    }

    /// Call once a tick. Hunger hurts, but stops short of killing.
    pub(super) fn digest(&mut self, level: &mut Level) {
        let hunger = &mut self.hunger;
        hunger.pay_for_effort();
        let heals = hunger.food >= LEAST_FOOD_TO_HEAL && self.health.points < FULL_HEALTH;
        if heals {
            let (period, points) = if hunger.food == FULL_FOOD && hunger.saturation > 0.0 {
                (QUICK_HEALING_TICKS, (hunger.saturation / effort::HEALING_A_POINT).min(1.0))
            } else {
                (SLOW_HEALING_TICKS, 1.0)
            };
            if hunger.has_waited(period) {
                self.health.heal(points);
                hunger.exhaustion += points * effort::HEALING_A_POINT;
            }
        } else if hunger.food > 0 {
            hunger.timer = 0;
        } else if hunger.has_waited(SLOW_HEALING_TICKS) && self.health.points > 1.0 {
            self.hurt(Harm::Hunger, 1.0, level);
        }
    }

    /// Call once a tick, with whether the use button is held and has nothing better to do.
    pub(super) fn eat(&mut self, wants_to: bool, tuning: &Tuning, level: &mut Level) {
        let registry = level.world.registry();
        let may_eat = wants_to && self.is_mortal(level) && self.hunger.food < FULL_FOOD;
        let held = self.inventory.held().filter(|_| may_eat);
        let Some((item, food)) = held.and_then(|item| Some((item, registry.item(item).food?)))
        else {
            return self.hunger.meal = 0;
        };
        let bowl = registry.remainder(item);
        self.hunger.meal = self.hunger.meal.saturating_add(1);
        if self.hunger.meal.is_multiple_of(TICKS_A_BITE) {
            level.journal.cue(Cue::Bite(item), self.walker.eye(tuning));
        }
        if self.hunger.meal >= MEAL_TICKS {
            self.hunger.meal = 0;
            self.hunger.take_in(food);
            self.spend_held(Cause::Use, bowl, tuning, level);
        }
    }
}
