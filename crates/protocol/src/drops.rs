//! The drops near a player, as they are told of them.

use glam::DVec3;
use scree_blocks::Stack;
use scree_physics::{DropId, Escape};
use scree_world::ColumnPos;
use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// What has changed in one tick, to be applied in the order of the fields. A drop that is in no
/// list stays as it was.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DropUpdates {
    /// The client forgets the drops that it has in these columns.
    pub cleared: Vec<ColumnPos>,
    /// They have ended, or left the client's range. It may never have known them.
    pub gone: Vec<DropId>,
    pub resting: Vec<DropState>,
    pub moving: Vec<DropState>,
    /// For show: what players picked up.
    pub collected: Vec<(DropState, PlayerId)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DropState {
    pub id: DropId,
    pub stack: Stack,
    pub position: DVec3,
    pub escape: Option<Escape>,
}

/// In the whole world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DropCounts {
    pub awake: usize,
    pub asleep: usize,
}
