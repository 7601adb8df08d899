//! Sleeping drops that a player cannot take are looked at once, and not again until something has
//! changed. So standing by a vast heap costs nothing.

use glam::DVec3;
use scree_physics::Aabb;
use scree_protocol::{PlayerId, Slots};

/// All about a player that decides what they can take.
#[derive(Clone, PartialEq)]
pub(super) struct Grasp {
    pub player: PlayerId,
    pub reach: Aabb,
    /// A drop must be in sight of one of these.
    pub lookouts: [DVec3; 3],
    pub slots: Slots,
}

/// The grasps that have drops in reach, and can take none of them. One at most for each player.
#[derive(Clone, Default)]
pub(super) struct Leavings(Vec<Grasp>);

impl Leavings {
    pub(super) fn is_in_vain(&self, grasp: &Grasp) -> bool {
        self.0.contains(grasp)
    }

    pub(super) fn note_in_vain(&mut self, grasp: Grasp) {
        self.0.push(grasp);
    }

    pub(super) fn forget_player(&mut self, player: PlayerId) {
        self.0.retain(|grasp| grasp.player != player);
    }

    /// Call when a drop has fallen asleep in `bounds`, or its blocks have changed.
    pub(super) fn forget_near(&mut self, bounds: Aabb) {
        // A fence stands into the cell above its own.
        self.0.retain(|grasp| !grasp.reach.grown(DVec3::ONE).overlaps(&bounds));
    }
}
