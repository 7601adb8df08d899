//! All the places that one click can reach, laid side by side.

use scree_blocks::{Registry, Stack};
use scree_protocol::{INVENTORY_SLOTS, Menu, Slot, Slots};

use crate::transfer::Place;

pub(crate) struct Desk<'a> {
    pub carried: &'a mut Slots,
    pub cursor: &'a mut Place,
    /// A copy, to be written back to wherever its slots are kept.
    pub menu: &'a mut Menu,
    /// What has left by being thrown.
    pub thrown: &'a mut Vec<Stack>,
    pub registry: &'a Registry,
}

impl Desk<'_> {
    /// Every slot that holds items, the menu's first.
    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        (0..self.menu.slots.len()).map(Slot::Menu).chain((0..INVENTORY_SLOTS).map(Slot::Carried))
    }

    /// Lends `work` the stack in `slot`, and keeps there whatever it leaves. It does nothing if
    /// there is no such slot.
    pub(super) fn with(&mut self, slot: Slot, work: impl FnOnce(&mut Self, &mut Place)) {
        let Some(mut stack) = self.place(slot).map(Option::take) else { return };
        work(self, &mut stack);
        let place = self.place(slot).expect("slots do not come and go");
        assert!(place.is_none(), "a slot that is on loan must be left alone");
        *place = stack;
    }

    pub(super) fn peek(&mut self, slot: Slot) -> Place {
        *self.place(slot)?
    }

    /// Whether `stack` may be put in `slot`. Nothing at all always may.
    pub(super) fn accepts(&self, slot: Slot, stack: Place) -> bool {
        stack.is_none_or(|stack| self.menu.accepts(slot, stack.item, self.registry))
    }

    fn place(&mut self, slot: Slot) -> Option<&mut Place> {
        match slot {
            Slot::Carried(index) => self.carried.get_mut(index),
            Slot::Menu(index) => self.menu.slots.get_mut(index),
            Slot::Product => None,
        }
    }
}
