//! The names over the other players' heads.

use egui::{Align2, vec2};
use glam::DVec3;
use scree_client::Companion;
use scree_physics::{Pose, Terrain, is_line_clear};

use super::Readings;
use super::pen::Pen;
use super::projection::offset_of;

/// All are in blocks. A name fades out over the last quarter of its reach.
const REACH: f64 = 64.0;
const CROUCHING_REACH: f64 = 24.0;
/// Further off than this, it is written small.
const NEAR: f64 = 7.0;
/// Anyone nearer is in the camera's way, and needs no naming.
const NEAREST: f64 = 0.8;
/// From the top of the head to the name.
const LIFT: f64 = 0.2;

const DIMMED: f32 = 0.55;

pub(super) fn draw(pen: &Pen, readings: &Readings<'_>) {
    let (camera, terrain) = (&readings.camera, readings.client.world.terrain());
    let figures = readings.client.company.figures(readings.sights_progress);
    let mut named: Vec<_> = figures.filter(|figure| !figure.name.is_empty()).collect();
    let distance = |figure: &Companion<'_>| crown(figure).distance(camera.eye);
    named.sort_by(|a, b| distance(b).total_cmp(&distance(a)));
    for figure in named {
        let crown = crown(&figure);
        let Some(offset) = offset_of(crown + DVec3::Y * LIFT, camera, pen.screen()) else {
            continue;
        };
        let opacity = opacity(crown, figure.pose == Pose::Crouching, camera.eye, &terrain);
        if opacity > 0.0 {
            let pen = if distance(&figure) < NEAR { pen.clone() } else { pen.fine() };
            let point = pen.exact_centre() + offset - vec2(0.0, 2.0);
            pen.label(point, Align2::CENTER_BOTTOM, figure.name, opacity);
        }
    }
}

/// The top of the head.
fn crown(figure: &Companion<'_>) -> DVec3 {
    match (figure.bed, figure.pose) {
        (Some(bed), _) => bed.corner() + DVec3::new(0.5, 1.0, 0.5),
        (None, Pose::Flat) => figure.feet + DVec3::Y * 0.6,
        (None, Pose::Crouching) => figure.feet + DVec3::Y * 1.5,
        (None, _) => figure.feet + DVec3::Y * 1.8,
    }
}

/// A name shows dimly through a wall, unless its owner crouches.
fn opacity(crown: DVec3, crouches: bool, eye: DVec3, terrain: &impl Terrain) -> f32 {
    let (distance, reach) = (crown.distance(eye), if crouches { CROUCHING_REACH } else { REACH });
    if !(NEAREST..reach).contains(&distance) {
        return 0.0;
    }
    let strength = match (is_line_clear(terrain, eye, crown - DVec3::Y * 0.2), crouches) {
        (true, false) => 1.0,
        (false, true) => 0.0,
        _ => DIMMED,
    };
    strength * (4.0 * (1.0 - distance / reach)).min(1.0) as f32
}

#[cfg(test)]
mod tests {
    use glam::dvec3;
    use scree_blocks::Registry;
    use scree_world::{BlockPos, Region, World};

    use super::*;

    #[test]
    fn a_wall_dims_a_name_and_hides_that_of_one_who_crouches() {
        let mut world = World::empty(Registry::builtin());
        let wall = Region::between(BlockPos::new(-2, 0, 4), BlockPos::new(2, 3, 4));
        world.fill(wall, world.registry().known_state("stone"));
        let seen = |z, crouches| {
            opacity(dvec3(0.5, 1.8, z), crouches, dvec3(0.5, 1.6, 0.5), &world.terrain())
        };
        assert_eq!([seen(3.0, false), seen(3.0, true)], [1.0, DIMMED]);
        assert_eq!([seen(9.0, false), seen(9.0, true)], [DIMMED, 0.0]);
        assert_eq!([seen(-30.0, false), seen(-30.0, true), seen(-70.0, false)], [1.0, 0.0, 0.0]);
    }
}
