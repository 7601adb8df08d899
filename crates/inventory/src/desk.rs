//! All the places that one click can reach, laid side by side.

use scree_blocks::{Registry, Stack};
use scree_protocol::{Click, GameMode, INVENTORY_SLOTS, Menu, Request, Slot, Slots};

use crate::transfer::Place;

pub struct Desk<'a> {
    pub carried: &'a mut Slots,
    pub cursor: &'a mut Place,
    /// A copy, to be written back to wherever its slots are kept.
    pub menu: &'a mut Menu,
    /// What has left by being thrown.
    pub thrown: &'a mut Vec<Stack>,
    pub registry: &'a Registry,
}

impl Desk<'_> {
    /// Carries out a request that moves items among these places. Any other does nothing, and nor
    /// does one that `mode` does not allow.
    pub fn grant(&mut self, request: Request, mode: GameMode) {
        let registry = self.registry;
        let most = |item| registry.item(item).max_stack;
        match request {
            Request::Click(Click::Copy(_))
            | Request::Conjure { .. }
            | Request::ConjureCursor(_)
                if mode != GameMode::Creative => {}
            Request::Click(click) => self.click(click),
            Request::FillGrid { recipe, most } => {
                if let Some(recipe) = registry.recipes().get(recipe.index()) {
                    self.fill_grid(recipe, most);
                }
            }
            Request::SwapSlots(a, b) if a.max(b) < INVENTORY_SLOTS => self.carried.swap(a, b),
            Request::Conjure { slot, item } if slot < INVENTORY_SLOTS => {
                self.carried[slot] = item.map(|item| Stack::new(item, most(item)));
            }
            Request::ConjureCursor(stack) => {
                *self.cursor =
                    stack.and_then(|stack| stack.with_count(stack.count.min(most(stack.item))));
            }
            _ => {}
        }
    }

    /// Every slot that holds items, the menu's first.
    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        (0..self.menu.slots.len()).map(Slot::Menu).chain((0..INVENTORY_SLOTS).map(Slot::Carried))
    }

    /// Lends `work` the stack in `slot`, and keeps there whatever it leaves. It does nothing if
    /// there is no such slot.
    pub(crate) fn with(&mut self, slot: Slot, work: impl FnOnce(&mut Self, &mut Place)) {
        let Some(mut stack) = self.place(slot).map(Option::take) else { return };
        work(self, &mut stack);
        let place = self.place(slot).expect("slots do not come and go");
        assert!(place.is_none(), "a slot that is on loan must be left alone");
        *place = stack;
    }

    pub(crate) fn peek(&mut self, slot: Slot) -> Place {
        *self.place(slot)?
    }

    /// Whether `stack` may be put in `slot`. Nothing at all always may.
    pub(crate) fn accepts(&self, slot: Slot, stack: Place) -> bool {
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
