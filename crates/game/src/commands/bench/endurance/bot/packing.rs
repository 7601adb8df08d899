//! Keeping the right thing in hand.

use scree_blocks::{ItemId, Registry, StateId};
use scree_protocol::{
    Click, Controls, HOTBAR_SLOTS, INVENTORY_SLOTS, MEAL_TICKS, Order, Request, Slot,
};

use super::{Bot, Step};

const TOOLS: [&str; 3] = ["iron_pickaxe", "iron_shovel", "iron_axe"];
/// The most of one item that is asked for at once.
const RATION: u8 = 16;
const SPARE_SLOTS: usize = 4;
/// With less food than this, wounds do not heal.
const WELL_FED: u8 = 18;

impl Bot {
    /// The slot of an item, which is had by `/give` if none is carried.
    pub(crate) fn stock(&mut self, name: &str) -> Step<Option<usize>> {
        let registry = Registry::builtin();
        let item = registry.known_item(name);
        if self.slot_of(item).is_none() {
            self.make_room();
            let count = registry.item(item).max_stack.min(RATION).into();
            self.game.session().order(Order::Give { item, count });
            self.wait(1)?;
        }
        Ok(self.slot_of(item))
    }

    pub(crate) fn hold(&mut self, name: &str) -> Step {
        if let Some(slot) = self.stock(name)? {
            self.take_in_hand(slot);
        }
        Ok(())
    }

    /// One that holds something, if any does.
    pub(crate) fn any_slot(&mut self) -> Option<usize> {
        let slots = self.client().player.slots;
        self.random.choice(Vec::from_iter((0..INVENTORY_SLOTS).filter(|&it| slots[it].is_some())))
    }

    /// Throws some of whatever comes to hand.
    pub(crate) fn throw_something(&mut self, facing: Controls) -> Step {
        let Some(slot) = self.any_slot() else { return Ok(()) };
        self.take_in_hand(slot);
        let whole_stack = self.random.bool();
        self.act(Controls { throw: true, whole_stack, ..facing })?;
        self.wait(1)
    }

    pub(super) fn eat_if_hungry(&mut self) -> Step {
        if self.client().player.vitals.food < WELL_FED && self.client().walker().on_ground {
            self.hold("bread")?;
            let bite = Controls { use_item: true, ..self.facing(self.eye().with_y(1e3)) };
            (0..=MEAL_TICKS).try_for_each(|_| self.act(bite))?;
        }
        Ok(())
    }

    pub(super) fn wield_against(&mut self, block: StateId) -> Step {
        for tool in TOOLS {
            self.stock(tool)?;
        }
        let (registry, slots) = (Registry::builtin(), self.client().player.slots);
        let rate = |slot: usize| registry.mining_rate(block, slots[slot].map(|it| it.item), 1.0);
        // A change of tool starts the block again, so a tie keeps what is in hand.
        let better = |best, slot| if rate(slot) > rate(best) { slot } else { best };
        self.take_in_hand((0..INVENTORY_SLOTS).fold(self.controls.slot, better));
        Ok(())
    }

    fn slot_of(&self, item: ItemId) -> Option<usize> {
        self.client().player.slots.iter().position(|slot| slot.is_some_and(|it| it.item == item))
    }

    fn take_in_hand(&mut self, slot: usize) {
        self.controls.slot = slot % HOTBAR_SLOTS;
        if slot >= HOTBAR_SLOTS {
            self.request(Request::Click(Click::Hotbar(Slot::Carried(slot), self.controls.slot)));
        }
    }

    fn make_room(&mut self) {
        let free = self.client().player.slots.iter().filter(|slot| slot.is_none()).count();
        for _ in free..SPARE_SLOTS {
            if let Some(slot) = self.any_slot().map(Slot::Carried) {
                self.request(Request::Click(Click::Throw { slot, whole: true }));
            }
        }
    }
}
