//! Puts the camera where a subject fills the picture.

use glam::DVec3;
use scree_physics::{Aabb, look_direction};
use scree_render::{Camera, Scene};

use crate::cli::RenderOptions;

/// Narrower than in play, so that shapes keep their proportions.
const FIELD_OF_VIEW: f32 = 45.0;

/// With the fog beyond `subject`. The yaw and pitch are `look`, unless the options give others.
pub(super) fn scene_of(subject: Aabb, look: [f32; 2], options: &RenderOptions) -> Scene {
    let camera = camera_on(subject, look, options);
    let farthest = camera.eye.distance(subject.centre()) + (subject.max - subject.min).length();
    let view_distance =
        (f32::from(options.distance) * 16.0).max((1.5 * farthest as f32).min(1024.0));
    Scene { camera, view_distance, ..Scene::default() }
}

/// From just far enough back to take it all in.
fn camera_on(subject: Aabb, look: [f32; 2], options: &RenderOptions) -> Camera {
    let half = (subject.max - subject.min) / 2.0;
    let toward_subject = |eye: DVec3| {
        let way = subject.centre() - eye;
        let pitch = (-way.y).atan2(way.with_y(0.0).length());
        [(-way.x).atan2(way.z), pitch].map(|radians| radians.to_degrees() as f32)
    };
    let [yaw, pitch] = options.look.or(options.at.map(toward_subject)).unwrap_or(look);

    let forward = look_direction(yaw, pitch);
    let (right, up) = (look_direction(yaw + 90.0, 0.0), look_direction(yaw, pitch - 90.0));
    let tall = f64::from(FIELD_OF_VIEW / 2.0).to_radians().tan();
    let wide = tall * f64::from(options.size[0]) / f64::from(options.size[1]);
    let corners = [0, 1, 2, 3, 4, 5, 6, 7].map(|i| {
        half * DVec3::from_array([1, 2, 4].map(|bit| if i & bit == 0 { -1.0 } else { 1.0 }))
    });
    // Where two opposite sides of the view meet, when each just touches the subject.
    let fit = |across: DVec3, slope: f64| {
        let reach = |side: DVec3| {
            corners.iter().map(|c| c.dot(side) - slope * c.dot(forward)).fold(f64::MIN, f64::max)
        };
        let (ahead, behind) = (reach(across), reach(-across));
        (across * (ahead - behind) / 2.0, (ahead + behind) / (2.0 * slope))
    };
    let ((sideways, back_for_width), (upward, back_for_height)) = (fit(right, wide), fit(up, tall));
    let framing =
        subject.centre() + sideways + upward - forward * back_for_width.max(back_for_height);
    let eye = options.at.unwrap_or(framing);
    Camera { eye, yaw, pitch, roll: 0.0, fov: FIELD_OF_VIEW }
}
