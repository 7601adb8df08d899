//! How a body carries itself as it moves: its footfalls, and a torso that trails the head.

use glam::{DVec3, FloatExt};

/// How far the head turns before the body follows, in degrees.
const NECK: f32 = 50.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gait {
    /// Goes up by 1 with each footfall.
    pub stride: f64,
    /// How fast the legs are going, from 0 to 1.
    pub pace: f64,
    /// The way that the torso faces, in degrees.
    pub yaw: f32,
}

impl Gait {
    pub(crate) fn facing(yaw: f32) -> Self {
        Self { yaw, ..Self::default() }
    }

    /// A tick later, in which the feet have moved by `shift`. The torso lines up with the head,
    /// slowly at rest and soon on the move.
    #[must_use]
    pub(crate) fn after(self, shift: DVec3, head_yaw: f32) -> Self {
        let speed = shift.with_y(0.0).length();
        let pace = self.pace.lerp((speed * 4.0).min(1.0), 0.4);
        let twist = turn(head_yaw, self.yaw).clamp(-NECK, NECK) * (0.9 - 0.35 * pace as f32);
        Self { stride: self.stride + speed.min(0.3) * 0.6, pace, yaw: head_yaw + twist }
    }

    #[must_use]
    pub(crate) fn lerp(self, to: Self, progress: f64) -> Self {
        Self {
            stride: self.stride.lerp(to.stride, progress),
            pace: self.pace.lerp(to.pace, progress),
            yaw: self.yaw + turn(self.yaw, to.yaw) * progress as f32,
        }
    }
}

/// The short way round from one yaw to another, in degrees.
pub(crate) fn turn(from: f32, to: f32) -> f32 {
    (to % 360.0 - from + 180.0).rem_euclid(360.0) - 180.0
}
