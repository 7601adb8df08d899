//! What a player's controls do in one tick.

use scree_blocks::{ItemId, Stack};
use scree_hands::{Actor, Cost, Deed, Handiwork};
use scree_physics::{Aabb, Input, Tuning, look_direction};
use scree_protocol::{Controls, Cue, Harm, Stride};

use super::Player;
use super::hunger::effort;
use crate::{Level, Notice};

/// What sets the pace of a player's mining. Loot and wear always go by what is really in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    InHand,
    /// What their client has yet to hear is no longer there.
    Assumed(Option<ItemId>),
}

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
        let mut hands = self.hands;

        if let Some(stack) = hands.throw(controls).and_then(|count| self.inventory.take_held(count))
        {
            self.throw(stack, tuning, level);
        }
        let strikes = controls.attack && !hands.record().attack_held;
        let held = if let Tool::Assumed(item) = tool { item } else { self.inventory.held() };
        let broken = hands.attack(Actor { held, ..self.actor(controls, tuning) }, &level.world);
        self.swung |= strikes || broken.is_some() || hands.mining().is_some();
        if let Some(at) = broken {
            let (mined, held) = (level.world.get(at).unwrap_or_default(), self.inventory.held());
            level.mine(at, held, !self.is_creative());
            self.wear_held(level.world.registry().wear_of_mining(mined, held), level);
            self.exert(effort::MINING, level);
        }
        let deed =
            hands.use_item(self.actor(controls, tuning), &level.world, bodies.iter().copied());
        self.eat(controls.use_item && deed.is_none(), tuning, level);
        if let Some(deed) = deed {
            self.carry_out(deed, tuning, level);
        }

        self.hands = hands;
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

    fn actor<'a>(&'a self, controls: &'a Controls, tuning: &'a Tuning) -> Actor<'a> {
        Actor {
            walker: &self.walker,
            tuning,
            controls,
            mode: self.mode,
            held: self.inventory.held(),
        }
    }

    fn carry_out(&mut self, deed: Deed, tuning: &Tuning, level: &mut Level) {
        self.acted = true;
        match deed {
            Deed::Work(work) => self.work(&work, tuning, level),
            Deed::Visit(at, station) => self.visit(at, station, tuning, level),
            Deed::Ignite(at) => {
                level.ignite(at);
                self.wear_held(1, level);
            }
        }
    }

    fn work(&mut self, work: &Handiwork, tuning: &Tuning, level: &mut Level) {
        let (cue, at) = work.cue(&level.world);
        level.journal.push(Notice::Cue { cue, at, foresaw: Some(self.id) });
        level.edit(&work.blocks);
        if let Some(ripe) = work.harvest {
            for stack in level.world.registry().loot(ripe, None, &mut level.items.random) {
                level.items.pop_out(stack, work.blocks[0].0);
            }
        }
        match work.cost {
            _ if self.is_creative() => {}
            Cost::Free => {}
            Cost::Wear => self.wear_held(1, level),
            Cost::Placed => self.spend_held(None, tuning, level),
            Cost::Exchanged(item) => self.spend_held(Some(item), tuning, level),
        }
    }

    /// Uses up one of the held item, and takes what is given for it.
    pub(super) fn spend_held(&mut self, given: Option<ItemId>, tuning: &Tuning, level: &mut Level) {
        self.inventory.take_held(1);
        let registry = level.world.registry();
        if let Some(spare) = given.and_then(|item| self.inventory.receive_in_hand(item, registry)) {
            self.throw(spare, tuning, level);
        }
    }

    fn wear_held(&mut self, wear: u16, level: &mut Level) {
        if self.is_mortal(level)
            && let Some(broken) = self.inventory.wear_held(wear, level.world.registry())
        {
            level.journal.cue(Cue::ToolBroke(broken.item), self.walker.position);
        }
    }

    fn walk(&mut self, input: Input, tuning: &Tuning, level: &mut Level) {
        self.stride = Stride { walker: self.walker, input, slot: self.inventory.selected() };
        let start = self.walker.position;
        let outcome = self.walker.step(input, tuning, &level.world.terrain());
        self.exert(effort::of_moving(&self.walker, &outcome, start), level);
        self.hurt(Harm::Fall, outcome.fall_damage as f32, level);
    }
}
