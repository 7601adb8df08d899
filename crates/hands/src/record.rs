//! What hands remember, as plain data for saving.

use scree_blocks::{ItemId, StateId};
use scree_world::BlockPos;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HandsRecord {
    /// Ticks until a held throw key repeats. 0 while it is up.
    pub throw_wait: u8,
    /// The same for the use button.
    pub use_wait: u8,
    pub attack_held: bool,
    /// Ticks until the next block can be started.
    pub mining_pause: u8,
    pub mining: Option<MiningJob>,
    /// The block breaks at 1.
    pub mining_progress: f32,
}

/// If any of this changes, mining starts again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MiningJob {
    pub at: BlockPos,
    pub state: StateId,
    pub held: Option<ItemId>,
}
