//! Holds back a remote client's ticks, where it could only predict them wrongly.

use glam::DVec3;
use scree_protocol::LONGEST_LEAD;
use scree_world::{ColumnPos, World};

/// In blocks. The server may have land that the client has not, and then the two would walk apart.
const LAND_NEEDED: f64 = 6.0;
/// In ticks. Some land never comes, and the player must be able to walk away from it.
const LONGEST_WAIT_FOR_LAND: u32 = 60;

#[derive(Default)]
pub(crate) struct Restraint {
    /// For how many due ticks some land has been missing.
    landless: u32,
}

impl Restraint {
    /// Call once for each due tick.
    pub(crate) fn allows_tick(&mut self, lead: usize, feet: DVec3, world: &World) -> bool {
        let has_land = has_land_around(feet, world);
        self.landless = if has_land { 0 } else { self.landless.saturating_add(1) };
        lead < LONGEST_LEAD && (has_land || self.landless > LONGEST_WAIT_FOR_LAND)
    }
}

fn has_land_around(feet: DVec3, world: &World) -> bool {
    [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].into_iter().all(|(x, z)| {
        let at = ColumnPos::containing(feet + DVec3::new(x, 0.0, z) * LAND_NEEDED);
        world.column(at).is_some() || !at.is_in_world()
    })
}
