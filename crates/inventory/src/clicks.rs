//! What each click does, as in Java Edition.

use scree_protocol::{
    Click, FURNACE_FUEL, FURNACE_INPUT, FURNACE_OUTPUT, HOTBAR_SLOTS, INVENTORY_SLOTS, Slot,
    SlotSet,
};

use crate::Desk;
use crate::transfer::{Place, pour, room, split, transfer};

const HOTBAR: std::ops::Range<usize> = 0..HOTBAR_SLOTS;
const BACKPACK: std::ops::Range<usize> = HOTBAR_SLOTS..INVENTORY_SLOTS;

impl Desk<'_> {
    pub(crate) fn click(&mut self, click: Click) {
        let portion = |whole| if whole { u8::MAX } else { 1 };
        match click {
            Click::Primary(Slot::Product) | Click::Secondary(Slot::Product) => {
                self.craft_to_cursor();
            }
            Click::Shift(Slot::Product) => self.craft_all_that_fit(),
            Click::Hotbar(Slot::Product, key) => self.craft_to_hotbar(key),
            Click::Throw { slot: Slot::Product, whole } => self.craft_and_throw(whole),

            Click::Primary(slot) => self.exchange(slot, false),
            Click::Secondary(slot) => self.exchange(slot, true),
            Click::Shift(slot) => self.with(slot, |desk, stack| desk.send_across(slot, stack)),
            Click::Spread { slots, one_each } => self.spread(slots, one_each),
            Click::Gather => self.gather(),
            Click::Hotbar(slot, key) => self.swap_with_hotbar(slot, key),
            Click::Throw { slot, whole } => {
                self.with(slot, |desk, stack| desk.thrown.extend(split(stack, portion(whole))));
            }
            Click::ThrowCursor { whole } => self.thrown.extend(split(self.cursor, portion(whole))),
            Click::Copy(slot) => {
                let copy = self
                    .peek(slot)
                    .and_then(|stack| stack.with_count(self.registry.item(stack.item).max_stack));
                *self.cursor = self.cursor.or(copy);
            }
        }
    }

    /// From the right of the hotbar, and then from the bottom of the rest.
    pub(crate) fn stow(&mut self, stack: &mut Place) {
        pour(stack, self.carried, BACKPACK.chain(HOTBAR).rev(), self.registry);
    }

    fn exchange(&mut self, slot: Slot, is_secondary: bool) {
        self.with(slot, |desk, stack| match (*desk.cursor, *stack) {
            (None, Some(there)) => {
                let half = there.count.div_ceil(2);
                *desk.cursor = split(stack, if is_secondary { half } else { there.count });
            }
            // A slot that only gives still tops up the cursor.
            (held, _) if !desk.accepts(slot, held) => {
                transfer(stack, desk.cursor, u8::MAX, desk.registry);
            }
            (Some(held), Some(there)) if !held.is_like(there) => std::mem::swap(desk.cursor, stack),
            _ => {
                transfer(desk.cursor, stack, if is_secondary { 1 } else { u8::MAX }, desk.registry);
            }
        });
    }

    fn send_across(&mut self, from: Slot, stack: &mut Place) {
        let (Some(offered), registry) = (*stack, self.registry) else { return };
        let station = self.menu.station();
        let furnace = station.filter(|station| station.smelts());
        let index = match from {
            Slot::Carried(index) => index,
            Slot::Menu(FURNACE_OUTPUT) if furnace.is_some() => return self.stow(stack),
            _ if furnace.is_some() || self.menu.grid_width().is_some() => {
                return pour(stack, self.carried, BACKPACK.chain(HOTBAR), registry);
            }
            _ => return self.stow(stack),
        };
        let just = |slot: usize| Some(slot..slot + 1);
        let menu_slots = match furnace {
            Some(furnace) if registry.smelted(offered.item, furnace).is_some() => {
                just(FURNACE_INPUT)
            }
            Some(_) if self.accepts(Slot::Menu(FURNACE_FUEL), *stack) => just(FURNACE_FUEL),
            Some(_) => None,
            None => station.map(|_| 0..self.menu.slots.len()),
        };
        match menu_slots {
            Some(slots) => pour(stack, &mut self.menu.slots, slots, registry),
            None if HOTBAR.contains(&index) => pour(stack, self.carried, BACKPACK, registry),
            None => pour(stack, self.carried, HOTBAR, registry),
        }
    }

    fn spread(&mut self, slots: SlotSet, one_each: bool) {
        let Some(held) = *self.cursor else { return };
        let takes_some = |&slot: &Slot| {
            self.accepts(slot, Some(held)) && room(self.peek(slot), held, self.registry) > 0
        };
        let slots: Vec<_> = slots.iter().filter(takes_some).take(held.count.into()).collect();
        for &slot in &slots {
            let share = if one_each { 1 } else { held.count / slots.len() as u8 };
            self.with(slot, |desk, stack| {
                transfer(desk.cursor, stack, share, desk.registry);
            });
        }
    }

    /// Full stacks are broken into last.
    fn gather(&mut self) {
        let Some(held) = *self.cursor else { return };
        let full = self.registry.item(held.item).max_stack;
        for takes_from_full in [false, true] {
            for slot in self.slots() {
                self.with(slot, |desk, stack| {
                    if stack.is_some_and(|stack| takes_from_full || stack.count < full) {
                        transfer(stack, desk.cursor, u8::MAX, desk.registry);
                    }
                });
            }
        }
    }

    fn swap_with_hotbar(&mut self, slot: Slot, key: usize) {
        if HOTBAR.contains(&key)
            && slot != Slot::Carried(key)
            && self.accepts(slot, self.carried[key])
        {
            self.with(slot, |desk, stack| std::mem::swap(stack, &mut desk.carried[key]));
        }
    }
}
