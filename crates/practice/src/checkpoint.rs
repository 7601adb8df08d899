//! A place and a facing to come back to.

use scree_physics::{Terrain, Tuning, Walker};
use scree_protocol::Spot;

use crate::motion::is_on_ladder;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Checkpoint {
    pub spot: Spot,
    /// Yaw and pitch, in degrees.
    pub look: [f32; 2],
}

impl Checkpoint {
    /// `None` where nothing holds `walker` up, since every return would begin with a fall.
    pub fn at(
        walker: &Walker,
        look: [f32; 2],
        tuning: &Tuning,
        terrain: &impl Terrain,
    ) -> Option<Self> {
        let spot = Spot { feet: walker.position, flying: walker.flying };
        // A walker counts as on the ground for one tick after it has run off an edge.
        let mut returned = *walker;
        spot.receive(&mut returned, tuning, terrain);
        let is_held = returned.on_ground || walker.flying || walker.is_in_water();
        (is_held || is_on_ladder(walker, tuning, terrain)).then_some(Self { spot, look })
    }
}
