//! The numbers that give bodies their feel.

use crate::MAX_BODY_SIZE;
use crate::limits::bounded;

/// The numbers that give bodies their feel. Start from a preset and change its fields.
///
/// Lengths are in blocks and times in ticks. A value outside its range is brought into it.
///
/// ```
/// use scree_physics::Tuning;
///
/// let mut hen = Tuning::JAVA;
/// hen.walker = hen.walker.resized(0.4, 0.7);
/// hen.walker.walk_speed = 0.06;
/// assert!(hen.walker.crouching.height < 0.7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// For a [`Walker`](crate::Walker).
    pub walker: WalkerTuning,
    /// For [`Drops`](crate::Drops).
    pub drops: DropTuning,
}

/// The size and gait of a [`Walker`](crate::Walker).
///
/// Each pose has a height of its own, so use [`resized`](Self::resized) for another creature.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WalkerTuning {
    /// The width of its box in every pose.
    pub width: f32,
    /// Its height when standing.
    pub standing: Stature,
    /// Its height when crouching.
    pub crouching: Stature,
    /// Its height when swimming or crawling.
    pub flat: Stature,
    /// The highest ledge that it walks up, and the deepest drop that it sneaks off.
    pub step_height: f32,
    /// What it gains in a tick of walking on plain ground, before friction.
    pub walk_speed: f32,
    /// The upward speed of a jump.
    pub jump_speed: f32,
    /// The downward speed that it gains each tick.
    pub gravity: f64,
    /// How its feet hold the ground.
    pub traction: Traction,
}

/// How tall a body is in one pose.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stature {
    /// The height of its box.
    pub height: f32,
    /// The height of its eye above its feet.
    pub eye: f32,
}

impl Stature {
    /// A body `height` tall, with its eye `eye` above its feet.
    pub const fn new(height: f32, eye: f32) -> Self {
        Self { height, eye }
    }
}

/// How a walker gains and loses speed on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Traction {
    /// Java Edition's: it pushes each tick, and the floor's friction takes a share back.
    Friction,
    /// It gains speed evenly, up to the top speed of its gait, and glides when no key is held.
    Glide {
        /// The speed gained each tick.
        acceleration: f64,
        /// The share of speed left after each tick of gliding.
        kept: f64,
    },
}

/// How drops move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DropTuning {
    /// The downward speed that a drop gains each tick.
    pub gravity: f64,
    /// The share of its speed left after each tick, from 0 to 1.
    pub drag: f64,
    /// How far a buried drop slides in a tick, from 0.001 to 1.
    pub escape_speed: f64,
    /// A drop below this height is destroyed.
    pub void_below: f64,
}

impl Tuning {
    /// Java Edition's feel.
    pub const JAVA: Self = Self {
        walker: WalkerTuning {
            width: 0.6,
            standing: Stature { height: 1.8, eye: 1.62 },
            crouching: Stature { height: 1.5, eye: 1.27 },
            flat: Stature { height: 0.6, eye: 0.4 },
            step_height: 0.6,
            walk_speed: 0.1,
            jump_speed: 0.42,
            gravity: 0.08,
            traction: Traction::Friction,
        },
        drops: DropTuning { gravity: 0.04, drag: 0.98, escape_speed: 0.15, void_below: -128.0 },
    };

    /// A softer feel: the walker glides, and drops drift down at 3.167 blocks a second at most.
    pub const FLOATY: Self = Self {
        walker: WalkerTuning {
            traction: Traction::Glide { acceleration: 0.025, kept: 0.941_192 },
            ..Self::JAVA.walker
        },
        drops: DropTuning {
            gravity: 0.022_582,
            drag: 0.857_375,
            escape_speed: 0.95 / 12.0,
            ..Self::JAVA.drops
        },
    };
}

impl Default for Tuning {
    fn default() -> Self {
        Self::JAVA
    }
}

impl WalkerTuning {
    /// The same gait for a body `width` wide that stands `height` tall. Its other poses and its eye
    /// keep their proportions. It steps and jumps as high as before.
    #[must_use]
    pub fn resized(self, width: f32, height: f32) -> Self {
        let scaled = |length: f32| length / self.standing.height * height;
        let stature = |pose: Stature| Stature::new(scaled(pose.height), scaled(pose.eye));
        Self {
            width,
            standing: Stature::new(height, scaled(self.standing.eye)),
            crouching: stature(self.crouching),
            flat: stature(self.flat),
            ..self
        }
    }

    /// Bounds the lengths, which decide how many cells a tick reads. Speeds are bounded where
    /// they meet the body.
    #[inline]
    pub(crate) fn sanitised(self) -> Self {
        // `max` and `min` pass over NaN.
        let length = |value: f32, least: f32| value.max(least).min(MAX_BODY_SIZE as f32);
        let stature =
            |s: Stature| Stature { height: length(s.height, 0.01), eye: length(s.eye, 0.0) };
        Self {
            width: length(self.width, 0.01),
            standing: stature(self.standing),
            crouching: stature(self.crouching),
            flat: stature(self.flat),
            step_height: length(self.step_height, 0.0),
            ..self
        }
    }
}

impl DropTuning {
    pub(crate) fn sanitised(self) -> Self {
        Self {
            gravity: bounded(self.gravity, -16.0, 16.0),
            drag: bounded(self.drag, 0.0, 1.0),
            escape_speed: bounded(self.escape_speed, 0.001, 1.0),
            ..self
        }
    }
}
