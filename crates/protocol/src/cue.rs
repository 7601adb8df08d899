//! Things that happen at a place and leave no trace, for a client to sound or show.

use scree_blocks::{ItemId, StateId};
use serde::{Deserialize, Serialize};

use crate::Harm;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cue {
    /// A player has put this block there.
    Placed(StateId),
    /// A player has changed a block, as by opening a door, tilling or filling a bucket.
    Worked {
        from: StateId,
        to: StateId,
    },
    /// A player has opened or shut this container.
    Opened(StateId),
    Shut(StateId),
    Hurt(Harm),
    /// One mouthful of this food.
    Bite(ItemId),
    ToolBroke(ItemId),
    /// This block has fallen and come to rest.
    Landed(StateId),
    /// TNT has been lit.
    Fuse,
    Explosion,
    /// Water has met lava or fire.
    Fizz,
}
