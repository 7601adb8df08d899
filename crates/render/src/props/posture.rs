//! The angles of a figure's joints.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec3, vec3};
use scree_physics::Pose;

use crate::Figure;

/// A leg is two of these.
pub(super) const SHIN: f32 = 0.35;

/// In radians. Pairs are the right and then the left.
pub(super) struct Posture {
    /// Where the legs meet the torso.
    pub hips: Vec3,
    pub lean: f32,
    pub arms: [f32; 2],
    /// How far the arms are held out from the sides.
    pub spread: f32,
    pub thighs: [f32; 2],
    pub knees: [f32; 2],
}

impl Posture {
    /// On its back, with its head toward −z.
    const ASLEEP: Self = Self {
        hips: vec3(0.0, 0.12, -2.0 * SHIN),
        lean: -FRAC_PI_2,
        arms: [0.0; 2],
        spread: 0.06,
        thighs: [-FRAC_PI_2; 2],
        knees: [0.0; 2],
    };

    pub(super) fn of(figure: &Figure) -> Self {
        let pace = figure.pace.clamp(0.0, 1.0);
        let (apart, passing) = (figure.stride * PI).sin_cos();
        let steps =
            |middle: f32, reach: f32| [1.0, -1.0].map(|it| middle + it * reach * apart * pace);
        // A knee bends as its leg comes forward.
        let knees = |least: f32, lift: f32| {
            [1.0, -1.0].map(|it: f32| least + lift * pace * (it * (passing - 0.6 * apart)).max(0.0))
        };
        match figure.pose {
            _ if figure.is_asleep => Self::ASLEEP,
            Pose::Crouching => Self {
                hips: vec3(0.0, 0.5, -0.17),
                lean: 0.55,
                arms: steps(-0.5, 0.8),
                spread: 0.1,
                thighs: steps(-0.95, -0.7),
                knees: knees(1.5, 0.3),
            },
            Pose::Flat => Self {
                hips: vec3(0.0, 0.22, -0.45),
                lean: FRAC_PI_2,
                arms: steps(-2.95, 0.25),
                spread: 0.15 + 0.45 * pace * (1.0 + passing),
                thighs: steps(FRAC_PI_2 - 0.08, -0.3),
                knees: knees(0.1, 0.4),
            },
            _ => Self {
                hips: Vec3::Y * SHIN * (1.0 + (0.7 * apart * pace).cos()),
                lean: 0.1 * pace * pace,
                arms: steps(0.0, 0.9),
                spread: 0.05,
                thighs: steps(-0.1 * pace, -0.75),
                knees: knees(0.0, 0.85),
            },
        }
    }
}
