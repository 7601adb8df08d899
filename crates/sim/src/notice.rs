//! What the sim tells whoever runs it.

use glam::DVec3;
use scree_blocks::StateId;
use scree_physics::DropId;
use scree_protocol::{Cue, DropState, PlayerId};
use scree_world::{BlockPos, Region};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    BlocksSet {
        region: Region,
        state: StateId,
    },
    /// Any of these cells may have changed, each in its own way.
    Patched(Region),
    BlockBroken {
        at: BlockPos,
        state: StateId,
    },
    DropFellAsleep(DropState),
    /// Its items are elsewhere: it has merged into another, been picked up or been rescued.
    DropGone {
        id: DropId,
        position: DVec3,
    },
    /// Its items have left the world.
    DropDestroyed(DropState),
    /// The stack in `drop` is the part that was picked up: by a player, or else by a hopper.
    Collected {
        drop: DropState,
        by: Option<PlayerId>,
    },
    /// A player who `foresaw` it has shown it already, by prediction.
    Cue {
        cue: Cue,
        at: DVec3,
        foresaw: Option<PlayerId>,
    },
    /// Something for one player to read.
    Told(PlayerId, &'static str),
}
