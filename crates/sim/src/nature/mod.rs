//! SKELETON: the signatures that the rest of the sim calls. `nature` fills them in.

use glam::DVec3;
use scree_physics::{Aabb, Tuning};
use scree_protocol::BodyState;
use scree_world::BlockPos;

use crate::Level;

/// What an explosion does to one of the bodies that were given.
pub(crate) struct Blow {
    /// Its place among them.
    pub body: usize,
    /// In half-hearts.
    pub damage: f32,
    pub push: DVec3,
}

impl Level {
    /// One tick of all that the world does by itself. `players` are their boxes.
    pub(crate) fn run_nature(&mut self, _players: &[Aabb], _tuning: &Tuning) -> Vec<Blow> {
        Vec::new()
    }

    /// Lights the TNT at `at`.
    pub(crate) fn ignite(&mut self, _at: BlockPos) {}

    /// Falling blocks and lit TNT.
    pub fn bodies(&self) -> impl Iterator<Item = BodyState> {
        std::iter::empty()
    }
}
