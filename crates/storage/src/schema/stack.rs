//! Stacks, and rows of slots that may hold one.

use scree_blocks::Stack;
use serde::{Deserialize, Serialize};

use super::palette::{Ids, Namer};
use crate::Fault;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedStack {
    item: u16,
    count: u8,
    #[serde(default, skip_serializing_if = "is_unworn")]
    wear: u16,
}

pub(super) type SavedSlots = Vec<Option<SavedStack>>;

impl SavedStack {
    pub(super) fn new(Stack { item, count, wear }: Stack, namer: &mut Namer<'_>) -> Self {
        Self { item: namer.item(item), count, wear }
    }

    pub(super) fn restore(self, ids: &Ids) -> Result<Stack, Fault> {
        if self.count == 0 {
            return Err(Fault::damaged("a stack is empty"));
        }
        Ok(Stack { item: ids.item(self.item)?, count: self.count, wear: self.wear })
    }
}

pub(super) fn save_slots(slots: &[Option<Stack>], namer: &mut Namer<'_>) -> SavedSlots {
    slots.iter().map(|slot| slot.map(|stack| SavedStack::new(stack, namer))).collect()
}

/// Fills `slots` from the start.
pub(super) fn restore_slots(
    saved: SavedSlots,
    slots: &mut [Option<Stack>],
    ids: &Ids,
) -> Result<(), Fault> {
    if saved.len() > slots.len() {
        return Err(Fault::damaged("there are more stacks than slots"));
    }
    for (slot, saved) in slots.iter_mut().zip(saved) {
        *slot = saved.map(|stack| stack.restore(ids)).transpose()?;
    }
    Ok(())
}

fn is_unworn(wear: &u16) -> bool {
    *wear == 0
}
