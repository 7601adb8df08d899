//! What a player carries: 36 slots, a stack on the cursor, and a crafting grid.

use scree_blocks::{ItemId, Registry, Stack};
use scree_protocol::{HOTBAR_SLOTS, INVENTORY_SLOTS, Slots};

use crate::transfer::{Place, pour, room, split, transfer};

/// Those of a crafting table. The player's own grid uses the first four.
pub const GRID_SLOTS: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Inventory {
    pub slots: Slots,
    pub cursor: Option<Stack>,
    pub grid: [Option<Stack>; GRID_SLOTS],
    selected: usize,
}

impl Default for Inventory {
    fn default() -> Self {
        Self::new([None; INVENTORY_SLOTS])
    }
}

impl Inventory {
    pub fn new(slots: Slots) -> Self {
        Self { slots, cursor: None, grid: [None; GRID_SLOTS], selected: 0 }
    }

    /// All of them, those on the cursor and in the grid too.
    pub fn stacks(&self) -> impl Iterator<Item = Stack> {
        self.slots.iter().chain([&self.cursor]).chain(&self.grid).flatten().copied()
    }

    /// The item in the selected slot.
    pub fn held(&self) -> Option<ItemId> {
        self.slots[self.selected].map(|stack| stack.item)
    }

    /// The hotbar slot that is in hand.
    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn select(&mut self, slot: usize) {
        self.selected = slot.min(HOTBAR_SLOTS - 1);
    }

    pub fn has_room_for(&self, stack: Stack, registry: &Registry) -> bool {
        self.slots.iter().any(|&slot| room(slot, stack, registry) > 0)
    }

    /// Takes in as much of `offered` as fits. It tops up the held stack, then the others, and only
    /// then starts a new one.
    pub fn take_in(&mut self, offered: &mut Place, registry: &Registry) {
        if let held @ Some(_) = &mut self.slots[self.selected] {
            transfer(offered, held, u8::MAX, registry);
        }
        pour(offered, &mut self.slots, 0..INVENTORY_SLOTS, registry);
    }

    /// Takes up to `count` out of the selected slot.
    pub fn take_held(&mut self, count: u8) -> Place {
        split(&mut self.slots[self.selected], count)
    }

    /// Gives `item` for one that is held, as a bucket is filled or emptied. It goes in the hand if
    /// that is now free. Returns it if there is no room for it.
    pub fn receive_in_hand(&mut self, item: ItemId, registry: &Registry) -> Place {
        let mut received = Some(Stack::new(item, 1));
        transfer(&mut received, &mut self.slots[self.selected], 1, registry);
        self.take_in(&mut received, registry);
        received
    }

    /// Wears the held tool. Returns it if that was the end of it.
    pub fn wear_held(&mut self, wear: u16, registry: &Registry) -> Place {
        let slot = &mut self.slots[self.selected];
        let tool = slot.as_mut()?;
        let durability = registry.item(tool.item).durability?;
        tool.wear = tool.wear.saturating_add(wear);
        slot.take_if(|tool| tool.wear >= durability)
    }

    /// Moves the cursor's stack and the grid's into the slots. Returns what does not fit.
    pub fn put_away(&mut self, registry: &Registry) -> Vec<Stack> {
        let loose = [self.cursor.take()].into_iter().chain(std::mem::take(&mut self.grid));
        let take_in = |mut stack| {
            self.take_in(&mut stack, registry);
            stack
        };
        loose.filter_map(take_in).collect()
    }

    pub fn take_all(&mut self) -> Vec<Stack> {
        let stacks = self.stacks().collect();
        *self = Self { selected: self.selected, ..Self::default() };
        stacks
    }
}
