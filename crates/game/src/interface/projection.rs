//! Where a place in the world is on the screen.

use egui::emath::Rot2;
use egui::{Rect, Vec2, vec2};
use glam::DVec3;
use scree_physics::look_direction;
use scree_render::Camera;

/// In blocks. Anything nearer counts as behind the camera.
const NEAREST: f32 = 0.05;

/// From the middle of `screen` to `place`, unless that is behind the camera.
pub(super) fn offset_of(place: DVec3, camera: &Camera, screen: Rect) -> Option<Vec2> {
    let (ahead, right) = (look_direction(camera.yaw, camera.pitch), rightward(camera));
    let [x, y, depth] =
        [right, ahead.cross(right), ahead].map(|axis| axis.dot(place - camera.eye) as f32);
    let focus = screen.height() / 2.0 / (camera.fov.to_radians() / 2.0).tan();
    let offset = Rot2::from_angle(-camera.roll.to_radians()) * vec2(x, y);
    (depth > NEAREST).then(|| offset * focus / depth)
}

pub(super) fn rightward(camera: &Camera) -> DVec3 {
    look_direction(camera.yaw + 90.0, 0.0)
}
