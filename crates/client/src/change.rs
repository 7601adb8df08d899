//! What whoever draws or sounds the world must hear of.

use glam::DVec3;
use scree_blocks::StateId;
use scree_protocol::Cue;
use scree_world::{BlockPos, ColumnPos, Region};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    ColumnLoaded(ColumnPos),
    ColumnUnloaded(ColumnPos),
    Blocks(Region),
    Light(Region),
    BlockBroken(BlockPos, StateId),
    RestingDrops(ColumnPos),
    /// The player placed, used or threw something.
    Acted,
    Cue(Cue, DVec3),
    /// The player has come down from a fall of this many blocks, as predicted.
    Fell(f64),
    /// Somebody has picked up a drop that lay here.
    Collected(DVec3),
}
