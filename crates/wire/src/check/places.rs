//! Places and directions, with which no sum may overflow.

use glam::DVec3;
use scree_blocks::Registry;
use scree_physics::MAX_COORDINATE;
use scree_protocol::MOST_FILLED;
use scree_world::{BlockPos, ColumnPos, Region, SectionPos};

use super::Check;
use crate::Fault;
use crate::bytes::ensure;

/// Bodies can leave the world, and things can happen beside them.
const FURTHEST: f64 = MAX_COORDINATE + 1024.0;
/// In degrees. A yaw is not brought back to 0 after a full turn.
const WIDEST_ANGLE: f32 = 1e9;

pub(crate) fn is_within_reach(point: DVec3) -> bool {
    point.abs().cmple(DVec3::splat(FURTHEST)).all()
}

pub(crate) fn check_look(look: [f32; 2]) -> Result<(), Fault> {
    ensure(look.iter().all(|angle| angle.abs() <= WIDEST_ANGLE), "a look in no direction")
}

/// It may reach outside the world, where setting a block does nothing.
pub(crate) fn check_edited(region: Region) -> Result<(), Fault> {
    let (min, max) = (region.min.corner(), region.max.corner());
    let is_box = is_within_reach(min) && is_within_reach(max) && min.cmple(max).all();
    let volume = (max - min + 1.0).element_product();
    ensure(is_box && volume <= MOST_FILLED as f64, "too many blocks at once")
}

impl Check for DVec3 {
    fn check(&self, _: &Registry) -> Result<(), Fault> {
        ensure(is_within_reach(*self), "a place far outside the world")
    }
}

impl Check for ColumnPos {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        (DVec3::new(self.x.into(), 0.0, self.z.into()) * 16.0).check(registry)
    }
}

impl Check for SectionPos {
    fn check(&self, _: &Registry) -> Result<(), Fault> {
        let is_inside = self.column().is_in_world() && Self::LEVELS.contains(&self.0.y);
        ensure(is_inside, "blocks outside the world")
    }
}

impl Check for BlockPos {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        self.section().check(registry)
    }
}

impl Check for Region {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        (self.min, self.max).check(registry)?;
        ensure(self.min.0.cmple(self.max.0).all(), "a box that is inside out")
    }
}
