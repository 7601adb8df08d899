//! Blocks that have come loose.

use glam::DVec3;
use scree_blocks::StateId;

/// Falling sand, or lit TNT.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodyState {
    pub id: u64,
    pub block: StateId,
    /// The centre of its bottom face.
    pub position: DVec3,
    /// The ticks until it explodes.
    pub fuse: Option<u16>,
}
