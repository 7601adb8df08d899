//! What a player's body did in one tick.

use glam::DVec3;
use scree_physics::{Input, Keys, Outcome, Terrain, Tuning, Walker};
use scree_protocol::Stride;

#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    pub before: Walker,
    pub after: Walker,
    pub input: Input,
    pub outcome: Outcome,
    /// Whether they were put here, and did not come from where the last tick left them.
    pub is_teleport: bool,
}

impl Motion {
    /// A tick in which `walker` stays as it is.
    pub(crate) fn still(walker: Walker, input: Input) -> Self {
        Self { before: walker, after: walker, input, ..Self::default() }
    }

    /// Makes `stride` again, to learn what came of it.
    pub(crate) fn retraced(stride: &Stride, tuning: &Tuning, terrain: &impl Terrain) -> Self {
        let mut motion = Self::still(stride.walker, stride.input);
        motion.outcome = motion.after.step(stride.input, tuning, terrain);
        motion
    }

    /// Notes whether it carries on from `feet`.
    #[must_use]
    pub(crate) fn following(self, feet: DVec3) -> Self {
        Self { is_teleport: self.before.position != feet, ..self }
    }

    /// How far they moved, in blocks.
    pub fn shift(&self) -> DVec3 {
        self.after.position - self.before.position
    }

    /// Over the ground, in blocks a tick.
    pub fn speed(&self) -> f64 {
        self.shift().with_y(0.0).length()
    }
}

/// Whether a ladder or a vine would hold `walker`: out of fluids, nothing else lets a body that
/// hangs there rise by holding jump.
pub(crate) fn is_on_ladder(walker: &Walker, tuning: &Tuning, terrain: &impl Terrain) -> bool {
    let mut probe = Walker::new(walker.position);
    probe.step(Input::new(Keys::JUMP, 0.0, 0.0), tuning, terrain);
    probe.velocity.y > 0.0 && !probe.is_in_water() && !probe.is_in_lava()
}
