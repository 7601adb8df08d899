//! A player's 36 slots. Items move in and out; nothing here makes or loses one.

use scree_blocks::{ItemId, Registry, Stack};
use scree_protocol::{HOTBAR_SLOTS, INVENTORY_SLOTS, Slots};

#[derive(Clone, Debug, PartialEq)]
pub struct Inventory {
    pub(crate) slots: Slots,
    selected: usize,
}

impl Default for Inventory {
    fn default() -> Self {
        Self::new([None; INVENTORY_SLOTS])
    }
}

impl Inventory {
    pub fn new(slots: Slots) -> Self {
        Self { slots, selected: 0 }
    }

    pub fn slots(&self) -> &Slots {
        &self.slots
    }

    pub fn stacks(&self) -> impl Iterator<Item = Stack> {
        self.slots.iter().flatten().copied()
    }

    /// The item in the selected slot.
    pub fn held(&self) -> Option<ItemId> {
        self.slots[self.selected].map(|stack| stack.item)
    }

    /// The hotbar slot that is in hand.
    pub fn selected(&self) -> usize {
        self.selected
    }

    pub(crate) fn select(&mut self, slot: usize) {
        self.selected = slot.min(HOTBAR_SLOTS - 1);
    }

    pub(crate) fn has_room_for(&self, item: ItemId, registry: &Registry) -> bool {
        let most = registry.item(item).max_stack;
        self.slots.iter().any(|slot| slot.is_none_or(|s| s.item == item && s.count < most))
    }

    /// Takes as much of `offered` as fits, and returns how many that was. It tops up the held
    /// stack, then the others, and only then starts a new one.
    pub(crate) fn add(&mut self, offered: Stack, registry: &Registry) -> u8 {
        let most = registry.item(offered.item).max_stack;
        let mut left = offered.count;
        for index in std::iter::once(self.selected).chain(0..INVENTORY_SLOTS) {
            if let Some(stack) = self.slots[index].as_mut().filter(|s| s.item == offered.item) {
                let moved = left.min(most.saturating_sub(stack.count));
                stack.count += moved;
                left -= moved;
            }
        }
        while let Some(empty) = self.slots.iter_mut().find(|slot| slot.is_none() && left > 0) {
            let moved = left.min(most);
            *empty = Some(Stack { count: moved, ..offered });
            left -= moved;
        }
        offered.count - left
    }

    /// Takes up to `count` out of the selected slot.
    pub(crate) fn take_held(&mut self, count: u8) -> Option<Stack> {
        let slot = &mut self.slots[self.selected];
        let held = (*slot)?;
        let taken = count.min(held.count);
        *slot = (held.count > taken).then_some(Stack { count: held.count - taken, ..held });
        Some(Stack { count: taken, ..held })
    }

    /// Spends one of the held item. Its `remainder`, such as an empty bucket, takes its place.
    pub(crate) fn use_up_held(&mut self, remainder: Option<ItemId>) {
        self.take_held(1);
        let slot = &mut self.slots[self.selected];
        *slot = slot.or(remainder.map(|item| Stack { item, count: 1 }));
    }
}
