//! How the view follows the body: gliding over steps and poses, widening with speed, and bobbing.
//!
//! It moves on the tick and is interpolated on the frame, so it is the same at any frame rate.

use std::f64::consts::PI;

use glam::{DVec2, DVec3, FloatExt};
use scree_physics::{Outcome, Tuning, Walker};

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
    /// The eye's height above the feet. It trails behind a crouch or a step.
    eye_height: f64,
    zoom: f64,
    /// Goes up by 1 with each footfall.
    stride: f64,
    pace: f64,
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
            eye_height,
            zoom: 1.0,
            stride: 0.0,
            pace: 0.0,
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
            // A step lifts the feet at once. The eye stays behind, and then makes up the height.
            eye_height: (last.eye_height - outcome.stepped_up).lerp(eye_height, 0.45).max(0.2),
            zoom: last.zoom.lerp(zoom, 0.4),
            stride: last.stride + pace.min(0.3) * 0.6,
            pace: last.pace.lerp((pace * 4.0).min(1.0), 0.4),
            bob_size: last
                .bob_size
                .lerp(if is_walking { (pace * 0.3).min(0.07) } else { 0.0 }, 0.4),
        };
    }

    /// Moves to where the server says that the feet are.
    pub(crate) fn correct(&mut self, feet: DVec3) {
        const LONGEST_GLIDE: f64 = 8.0;
        self.current.feet = feet;
        if self.previous.feet.distance(feet) > LONGEST_GLIDE {
            self.previous.feet = feet;
        }
    }

    /// `progress` is how far it is from the last tick to the next.
    pub fn viewpoint(&self, progress: f64) -> Viewpoint {
        let between =
            |read: fn(&Pose) -> f64| read(&self.previous).lerp(read(&self.current), progress);
        let feet = self.previous.feet.lerp(self.current.feet, progress);
        let (sway, dip) = (between(|pose| pose.stride) * PI).sin_cos();
        Viewpoint {
            feet,
            eye: feet + DVec3::Y * between(|pose| pose.eye_height),
            zoom: between(|pose| pose.zoom),
            stride: between(|pose| pose.stride),
            pace: between(|pose| pose.pace),
            bob: DVec2::new(sway * 0.5, dip.abs() - 1.0) * between(|pose| pose.bob_size),
        }
    }
}
