//! The slots that a player has open beside their own, and the clicks that move items among them.

use scree_blocks::{ItemId, Registry, Stack, StateId, Station};
use serde::{Deserialize, Serialize};

use crate::INVENTORY_SLOTS;

/// The slots of a furnace.
pub const FURNACE_INPUT: usize = 0;
pub const FURNACE_FUEL: usize = 1;
pub const FURNACE_OUTPUT: usize = 2;

/// Those of a double chest.
pub const MOST_MENU_SLOTS: usize = 54;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Menu {
    /// The block that is open. With none, the slots are the player's own 2 × 2 crafting grid.
    pub block: Option<(Station, StateId)>,
    /// Row by row.
    pub slots: Vec<Option<Stack>>,
    /// What a crafting grid would make.
    pub product: Option<Stack>,
    /// How much of a furnace's burning fuel is left, from 0 to 1.
    pub flame: f32,
    /// How far it is through smelting one item, from 0 to 1.
    pub progress: f32,
}

impl Default for Menu {
    fn default() -> Self {
        Self { block: None, slots: vec![None; 4], product: None, flame: 0.0, progress: 0.0 }
    }
}

impl Menu {
    pub fn station(&self) -> Option<Station> {
        self.block.map(|(station, _)| station)
    }

    /// The side of the crafting grid, if the slots are one.
    pub fn grid_width(&self) -> Option<usize> {
        match self.station() {
            None => Some(2),
            Some(Station::Table) => Some(3),
            Some(_) => None,
        }
    }

    /// Whether it has as many slots as its block gives it.
    pub fn has_its_slots(&self) -> bool {
        let count = self.slots.len();
        match self.station() {
            None | Some(Station::Table) => {
                self.grid_width().is_some_and(|side| count == side * side)
            }
            Some(chest @ Station::Chest) => count == chest.slots() || count == 2 * chest.slots(),
            Some(Station::Bed) => false,
            Some(station) => count == station.slots(),
        }
    }

    /// Whether a player may put `item` in `slot`.
    pub fn accepts(&self, slot: Slot, item: ItemId, registry: &Registry) -> bool {
        let is_furnace = self.station().is_some_and(Station::smelts);
        match slot {
            Slot::Carried(index) => index < INVENTORY_SLOTS,
            Slot::Menu(FURNACE_FUEL) if is_furnace => registry.item(item).fuel_ticks.is_some(),
            Slot::Menu(FURNACE_OUTPUT) if is_furnace => false,
            Slot::Menu(index) => index < self.slots.len(),
            Slot::Product => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    /// One of the player's own 36, hotbar first.
    Carried(usize),
    Menu(usize),
    /// The result of a crafting grid.
    Product,
}

/// Each is as in Java Edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Click {
    /// Picks up a stack, or puts down the one on the cursor, or swaps the two.
    Primary(Slot),
    /// Picks up half, or puts down one.
    Secondary(Slot),
    /// Sends a stack across to the other part of the screen, or crafts as many as fit.
    Shift(Slot),
    /// Shares the cursor's stack evenly among slots, or gives them one each.
    Spread {
        slots: SlotSet,
        one_each: bool,
    },
    /// Tops up the cursor's stack from every slot, as a double click does.
    Gather,
    /// Swaps a slot with one in the hotbar.
    Hotbar(Slot, usize),
    Throw {
        slot: Slot,
        whole: bool,
    },
    ThrowCursor {
        whole: bool,
    },
    /// In creative mode, fills an empty cursor with a slot's item.
    Copy(Slot),
}

/// It cannot hold [`Slot::Product`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlotSet(u128);

impl SlotSet {
    pub fn insert(&mut self, slot: Slot) {
        self.0 |= Self::bit(slot);
    }

    pub fn contains(self, slot: Slot) -> bool {
        self.0 & Self::bit(slot) != 0
    }

    /// A menu's slots come first.
    pub fn iter(self) -> impl Iterator<Item = Slot> {
        let all =
            (0..MOST_MENU_SLOTS).map(Slot::Menu).chain((0..INVENTORY_SLOTS).map(Slot::Carried));
        all.filter(move |&slot| self.contains(slot))
    }

    fn bit(slot: Slot) -> u128 {
        match slot {
            Slot::Carried(index) if index < INVENTORY_SLOTS => 1 << index,
            Slot::Menu(index) if index < MOST_MENU_SLOTS => 1 << (INVENTORY_SLOTS + index),
            _ => 0,
        }
    }
}

impl FromIterator<Slot> for SlotSet {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        Self(slots.into_iter().fold(0, |bits, slot| bits | Self::bit(slot)))
    }
}
