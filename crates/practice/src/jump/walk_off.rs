//! A fall that no jump began.

use scree_physics::{Terrain, Tuning, Walker};

use super::{Jump, Landing};
use crate::Motion;
use crate::motion::is_on_ladder;

#[derive(Clone)]
pub(super) struct WalkOff(Jump);

impl WalkOff {
    pub(super) fn beginning(
        motion: &Motion,
        tuning: &Tuning,
        terrain: &impl Terrain,
    ) -> Option<Self> {
        let Motion { before, after, .. } = motion;
        let lets_go = is_adrift(after, tuning, terrain)
            && (before.on_ground || is_on_ladder(before, tuning, terrain));
        lets_go.then(|| Self(Jump::opening(motion, Landing::NoJump)))
    }

    /// Gives its figures so far, once it is more than a step down.
    pub(super) fn follow(&mut self, motion: &Motion, tuning: &Tuning) -> Option<Jump> {
        let Self(fall) = self;
        (fall.end, fall.air_ticks) = (motion.after.position, fall.air_ticks + 1);
        (-fall.rise() > f64::from(tuning.walker.step_height)).then_some(*fall)
    }
}

/// Whether nothing holds `walker` up.
pub(super) fn is_adrift(walker: &Walker, tuning: &Tuning, terrain: &impl Terrain) -> bool {
    let is_afloat = walker.flying || walker.is_in_water() || walker.is_in_lava();
    !(walker.on_ground || is_afloat || is_on_ladder(walker, tuning, terrain))
}
