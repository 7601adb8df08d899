//! What the sim tells whoever runs it.

use scree_blocks::StateId;
use scree_protocol::{DropState, GoneDrop, PlayerId};
use scree_world::{BlockPos, Region};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    BlocksSet {
        region: Region,
        state: StateId,
    },
    BlockBroken {
        at: BlockPos,
        state: StateId,
    },
    DropFellAsleep(DropState),
    /// It has merged into another, or was emptied by a pickup.
    DropGone(GoneDrop),
    /// Its items have left the world.
    DropDestroyed(DropState),
    /// The stack in `drop` is the part that was picked up.
    Collected {
        drop: DropState,
        by: PlayerId,
    },
}
