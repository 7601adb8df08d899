//! Boxes in sixteenths of a block, and turning them. Families describe shapes facing north.

use glam::{DVec3, Vec3, vec3};
use scree_physics::{Aabb, Direction};

/// A box as (x0, y0, z0, x1, y1, z1), in sixteenths of a block.
pub(crate) type Sixteenths = [u8; 6];

/// The same, where a part of a sixteenth may be needed.
pub(crate) type Measured = [f32; 6];

pub(crate) fn part<T: Into<f64>>(sixteenths: [T; 6]) -> Aabb {
    let [x0, y0, z0, x1, y1, z1] = sixteenths.map(|value| value.into() / 16.0);
    Aabb::new(DVec3::new(x0, y0, z0), DVec3::new(x1, y1, z1))
}

pub(crate) fn parts<T: Copy + Into<f64>>(boxes: &[[T; 6]]) -> Vec<Aabb> {
    boxes.iter().copied().map(part).collect()
}

/// `boxes`, which face north, turned about the cell's upright axis to face `facing`.
pub(crate) fn turned<T: Copy + Into<f64>>(boxes: &[[T; 6]], facing: Direction) -> Vec<Aabb> {
    let quarter_turn = |[x0, y0, z0, x1, y1, z1]: [f64; 6]| [16.0 - z1, y0, x0, 16.0 - z0, y1, x1];
    let turn = |start| (0..quarter_turns(facing)).fold(start, |shape, _| quarter_turn(shape));
    boxes.iter().map(|shape| shape.map(T::into)).map(turn).map(part).collect()
}

/// Where a point of a block that faces north goes when the block faces `facing`.
pub(crate) fn turned_point(point: Vec3, facing: Direction) -> Vec3 {
    (0..quarter_turns(facing)).fold(point, |p, _| vec3(1.0 - p.z, p.y, p.x))
}

/// The number of clockwise quarter turns from north to `facing`.
fn quarter_turns(facing: Direction) -> usize {
    Direction::HORIZONTAL.iter().position(|&side| side == facing).unwrap_or(0)
}

pub(crate) fn upside_down([x0, y0, z0, x1, y1, z1]: Sixteenths) -> Sixteenths {
    [x0, 16 - y1, z0, x1, 16 - y0, z1]
}

/// A post, and the northward `arm` turned to each side for which `reaches` holds.
pub(crate) fn post_and_arms(
    post: Sixteenths,
    arm: &[Sixteenths],
    reaches: impl Fn(Direction) -> bool,
) -> Vec<Aabb> {
    let sides = Direction::HORIZONTAL.into_iter().filter(|&side| reaches(side));
    std::iter::once(part(post)).chain(sides.flat_map(|side| turned(arm, side))).collect()
}
