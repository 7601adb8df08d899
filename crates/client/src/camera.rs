//! How the view follows the body: gliding over steps and poses, widening with speed, and bobbing.
//!
//! It moves on the tick and is interpolated on the frame, so it is the same at any frame rate.

use std::f64::consts::PI;

use glam::{DVec2, DVec3, FloatExt};
use scree_physics::{Outcome, Tuning, Walker};

use crate::Gait;

/// In blocks. The view jumps over a longer correction.
const LONGEST_GLIDE: f64 = 8.0;
/// The share of a correction that is still to be made up after each tick.
const DRIFT_KEPT: f64 = 0.7;

/// Where to draw a frame from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub feet: DVec3,
    pub eye: DVec3,
    /// Multiplies the field of view.
    pub zoom: f64,
    /// The sway of walking, in blocks: to the right, and up.
    pub bob: DVec2,
    /// Goes up by 1 with each footfall.
    pub stride: f64,
    /// How fast the legs are going, from 0 to 1.
    pub pace: f64,
}

#[derive(Clone, Copy)]
struct Pose {
    feet: DVec3,
    /// From the feet to where they are drawn, which trails behind a correction.
    drift: DVec3,
    /// The eye's height above the feet. It trails behind a crouch or a step.
    eye_height: f64,
    zoom: f64,
    gait: Gait,
    bob_size: f64,
}

#[derive(Clone)]
pub struct CameraRig {
    previous: Pose,
    current: Pose,
}

impl CameraRig {
    pub fn new(walker: &Walker, tuning: &Tuning) -> Self {
        let eye_height = walker.eye(tuning).y - walker.position.y;
        let pose = Pose {
            feet: walker.position,
            drift: DVec3::ZERO,
            eye_height,
            zoom: 1.0,
            gait: Gait::default(),
            bob_size: 0.0,
        };
        Self { previous: pose, current: pose }
    }

    pub fn follow(&mut self, walker: &Walker, outcome: &Outcome, tuning: &Tuning) {
        let last = self.current;
        let pace = (walker.position - last.feet).with_y(0.0).length();
        let eye_height = walker.eye(tuning).y - walker.position.y;
        let zoom =
            if walker.is_sprinting() { 1.15 } else { 1.0 } * if walker.flying { 1.1 } else { 1.0 };
        let is_walking = walker.on_ground && !walker.is_swimming();
        self.previous = last;
        self.current = Pose {
            feet: walker.position,
            drift: last.drift * DRIFT_KEPT,
            // A step lifts the feet at once. The eye stays behind, and then makes up the height.
            eye_height: (last.eye_height - outcome.stepped_up).lerp(eye_height, 0.45).max(0.2),
            zoom: last.zoom.lerp(zoom, 0.4),
            gait: last.gait.after(walker.position - last.feet, 0.0),
            bob_size: last
                .bob_size
                .lerp(if is_walking { (pace * 0.3).min(0.07) } else { 0.0 }, 0.4),
        };
    }

    /// Stays where it is through a tick that is skipped.
    pub(crate) fn hold(&mut self) {
        self.previous = self.current;
    }

    /// Hears that the feet are really at `feet`. It glides there over the next ticks, unless they
    /// have been teleported.
    pub(crate) fn correct(&mut self, feet: DVec3, is_teleport: bool) {
        if feet == self.current.feet {
            return;
        }
        self.current.drift += self.current.feet - feet;
        self.current.feet = feet;
        if is_teleport || self.current.drift.length() > LONGEST_GLIDE {
            self.current.drift = DVec3::ZERO;
            self.hold();
        }
    }

    /// `progress` is how far it is from the last tick to the next.
    pub fn viewpoint(&self, progress: f64) -> Viewpoint {
        let between =
            |read: fn(&Pose) -> f64| read(&self.previous).lerp(read(&self.current), progress);
        let drawn = |pose: &Pose| pose.feet + pose.drift;
        let feet = drawn(&self.previous).lerp(drawn(&self.current), progress);
        let Gait { stride, pace, .. } = self.previous.gait.lerp(self.current.gait, progress);
        let (sway, dip) = (stride * PI).sin_cos();
        Viewpoint {
            feet,
            eye: feet + DVec3::Y * between(|pose| pose.eye_height),
            zoom: between(|pose| pose.zoom),
            stride,
            pace,
            bob: DVec2::new(sway * 0.5, dip.abs() - 1.0) * between(|pose| pose.bob_size),
        }
    }
}
