//! Stacks, and the drops that hold them.

use scree_blocks::Stack;
use scree_physics::{DropBody, DropId};
use scree_sim::DropRecord;
use serde::{Deserialize, Serialize};

use super::palette::{Ids, Namer};
use crate::Fault;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedStack {
    item: u16,
    count: u8,
}

impl SavedStack {
    pub(super) fn new(stack: Stack, namer: &mut Namer<'_>) -> Self {
        Self { item: namer.item(stack.item), count: stack.count }
    }

    pub(super) fn restore(self, ids: &Ids) -> Result<Stack, Fault> {
        if self.count == 0 {
            return Err(Fault::damaged("a stack is empty"));
        }
        Ok(Stack { item: ids.item(self.item)?, count: self.count })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedDrop {
    id: u64,
    body: DropBody,
    stack: SavedStack,
    born: u64,
    delay: u32,
}

impl SavedDrop {
    pub(super) fn new(drop: &DropRecord, namer: &mut Namer<'_>) -> Self {
        let &DropRecord { id, body, stack, born, delay } = drop;
        Self { id: id.0, body, stack: SavedStack::new(stack, namer), born, delay }
    }

    pub(super) fn restore(self, ids: &Ids) -> Result<DropRecord, Fault> {
        let Self { id, body, stack, born, delay } = self;
        Ok(DropRecord { id: DropId(id), body, stack: stack.restore(ids)?, born, delay })
    }
}
