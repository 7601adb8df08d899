//! A stack that lies in the world.

use scree_physics::{DropBody, DropId};
use scree_sim::DropRecord;
use serde::{Deserialize, Serialize};

use super::palette::{Ids, Namer};
use super::stack::SavedStack;
use crate::Fault;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedDrop {
    id: u64,
    body: DropBody,
    stack: SavedStack,
    born: u64,
    delay: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    spilled: bool,
}

impl SavedDrop {
    pub(super) fn new(drop: &DropRecord, namer: &mut Namer<'_>) -> Self {
        let &DropRecord { id, body, stack, born, delay, is_spilled } = drop;
        Self {
            id: id.0,
            body,
            stack: SavedStack::new(stack, namer),
            born,
            delay,
            spilled: is_spilled,
        }
    }

    pub(super) fn restore(self, ids: &Ids) -> Result<DropRecord, Fault> {
        let Self { id, body, stack, born, delay, spilled } = self;
        Ok(DropRecord {
            id: DropId(id),
            body,
            stack: stack.restore(ids)?,
            born,
            delay,
            is_spilled: spilled,
        })
    }
}
