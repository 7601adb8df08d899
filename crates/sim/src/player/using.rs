//! The use button: opening, working, placing and eating, and what each costs the held item.

use scree_blocks::{ItemId, Stack};
use scree_hands::{Actor, Cost, Deed, Handiwork};
use scree_physics::{Aabb, Tuning};
use scree_protocol::{Controls, Cue};

use super::Player;
use crate::{Cause, Level, Notice};

impl Player {
    /// Call once a tick. Nothing is built into any of `bodies`.
    pub(super) fn use_item(
        &mut self,
        controls: &Controls,
        bodies: &[Aabb],
        tuning: &Tuning,
        level: &mut Level,
    ) {
        let held = self.inventory.held();
        let actor = Actor { walker: &self.walker, tuning, controls, mode: self.mode, held };
        let deed = self.hands.use_item(actor, &level.world, bodies.iter().copied());
        self.eat(controls.use_item && deed.is_none(), tuning, level);
        self.acted |= deed.is_some();
        match deed {
            None => {}
            Some(Deed::Work(work)) => self.work(&work, tuning, level),
            Some(Deed::Visit(at, station)) => self.visit(at, station, tuning, level),
            Some(Deed::Ignite(at)) => {
                level.ignite(at);
                self.wear_held(1, level);
            }
        }
    }

    /// Uses up one of the held item, and takes what is given for it.
    pub(super) fn spend_held(
        &mut self,
        cause: Cause,
        given: Option<ItemId>,
        tuning: &Tuning,
        level: &mut Level,
    ) {
        let spent = self.inventory.take_held(1);
        level.journal.ledger.note(cause, spent, given.map(|item| Stack::new(item, 1)));
        let registry = level.world.registry();
        if let Some(spare) = given.and_then(|item| self.inventory.receive_in_hand(item, registry)) {
            self.throw(spare, tuning, level);
        }
    }

    pub(super) fn wear_held(&mut self, wear: u16, level: &mut Level) {
        if self.is_mortal(level)
            && let Some(broken) = self.inventory.wear_held(wear, level.world.registry())
        {
            level.journal.ledger.note(Cause::Wear, [broken], []);
            level.journal.cue(Cue::ToolBroke(broken.item), self.walker.position);
        }
    }

    fn work(&mut self, work: &Handiwork, tuning: &Tuning, level: &mut Level) {
        let (cue, at) = work.cue(&level.world);
        level.journal.push(Notice::Cue { cue, at, foresaw: Some(self.id) });
        level.edit(&work.blocks);
        if let Some(ripe) = work.harvest {
            level.shed(ripe, work.blocks[0].0);
        }
        match work.cost {
            _ if self.is_creative() => {}
            Cost::Free => {}
            Cost::Wear => self.wear_held(1, level),
            Cost::Placed => self.spend_held(Cause::Placing, None, tuning, level),
            Cost::Exchanged(item) => self.spend_held(Cause::Use, Some(item), tuning, level),
        }
    }
}
