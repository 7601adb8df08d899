//! The view from outside the player, and the body that it shows.

use glam::DVec3;
use scree_client::Viewpoint;
use scree_physics::{Aabb, Pose, Terrain, collides, look_direction};
use scree_render::{Camera, Figure, Hand};
use scree_world::BlockPos;

/// How far the camera stands from the eye, where there is room.
const BOOM: f64 = 4.0;
const STEP: f64 = 0.02;
/// A wall can push the camera nearer than this, and then the body would fill the view.
pub(super) const NEAREST_VIEW_OF_SELF: f64 = 0.9;
/// How far the head turns before the body follows, in degrees.
const NECK: f32 = 50.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Perspective {
    #[default]
    FirstPerson,
    FromBehind,
    FromInFront,
}

impl Perspective {
    #[must_use]
    pub(crate) fn next(self) -> Self {
        match self {
            Self::FirstPerson => Self::FromBehind,
            Self::FromBehind => Self::FromInFront,
            Self::FromInFront => Self::FirstPerson,
        }
    }

    /// Moves a camera that is at the player's eye. It stops short of any block.
    pub(super) fn place(self, mut camera: Camera, terrain: &impl Terrain) -> Camera {
        match self {
            Self::FirstPerson => return camera,
            Self::FromBehind => {}
            Self::FromInFront => (camera.yaw, camera.pitch) = (camera.yaw + 180.0, -camera.pitch),
        }
        draw_back(camera, BOOM, terrain)
    }
}

/// Looks down on a sleeper, from the side that the player turns to.
pub(super) fn over_bed(camera: Camera, bed: BlockPos, terrain: &impl Terrain) -> Camera {
    let eye = bed.corner() + DVec3::new(0.5, 1.1, 0.5);
    draw_back(Camera { eye, pitch: 45.0, ..camera }, BOOM * 0.75, terrain)
}

/// Moves `camera` straight back by `distance`, or as far as blocks allow.
pub(super) fn draw_back(camera: Camera, distance: f64, terrain: &impl Terrain) -> Camera {
    let back = -look_direction(camera.yaw, camera.pitch) * STEP;
    let places = (0..=(distance / STEP) as u32).map(|step| camera.eye + back * f64::from(step));
    let is_free = |&eye: &DVec3| !collides(terrain, Aabb::new(eye - 0.12, eye + 0.12));
    Camera { eye: places.take_while(is_free).last().unwrap_or(camera.eye), ..camera }
}

/// The way that the body faces: it trails the head, and lines up with it on the move.
#[derive(Default)]
pub(super) struct Torso {
    yaw: f32,
}

impl Torso {
    pub(super) fn follow(&mut self, head_yaw: f32, pace: f64, seconds: f32) {
        let twist = (self.yaw - head_yaw + 180.0).rem_euclid(360.0) - 180.0;
        self.yaw = head_yaw + twist.clamp(-NECK, NECK) * (-10.0 * pace as f32 * seconds).exp();
    }

    pub(super) fn figure(
        &self,
        pose: Pose,
        view: &Viewpoint,
        look: [f32; 2],
        hand: Hand,
    ) -> Figure {
        Figure {
            feet: view.feet,
            body_yaw: self.yaw,
            head_yaw: look[0],
            head_pitch: look[1],
            pose,
            stride: (view.stride % 2.0) as f32,
            pace: view.pace as f32,
            swing: hand.swing,
            held: hand.item,
            shirt: hand.shirt,
            ..Figure::default()
        }
    }
}
