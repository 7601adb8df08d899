//! What a player's body did in one tick.

use glam::{DVec3, IVec3};
use scree_physics::{Climbable, Input, Outcome, Terrain, Tuning, Walker, cell_at};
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

/// Whether `walker` is where a ladder or a vine would hold it.
pub(crate) fn is_on_ladder(walker: &Walker, terrain: &impl Terrain) -> bool {
    let climbable = |at| terrain.cell(at)?.climbable();
    let feet = cell_at(walker.position);
    climbable(feet).is_some_and(|kind| match kind {
        Climbable::Hatch(facing) => climbable(feet - IVec3::Y) == Some(Climbable::Ladder(facing)),
        _ => true,
    })
}
