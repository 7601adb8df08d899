//! A cube with a grain, which runs along the axis of the face that it was placed on.

use glam::{Vec3, vec3};

use super::prelude::*;

const AXIS: Property<usize> = Property { name: "axis", values: &[("y", 1), ("x", 0), ("z", 2)] };

pub(super) struct Log;

/// Where a point of the upright block goes when the block lies along the axis of `state`.
pub(super) fn laid(state: State<'_>) -> fn(Vec3) -> Vec3 {
    match state.get(&AXIS) {
        0 => |p| vec3(p.y, 1.0 - p.x, p.z),
        2 => |p| vec3(p.x, 1.0 - p.z, p.y),
        _ => |p| p,
    }
}

impl Family for Log {
    fn name(&self) -> &'static str {
        "log"
    }

    fn properties(&self) -> Vec<TextProperty> {
        properties![AXIS]
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        Model::of_boxes(&[Aabb::UNIT], state.block.skin()).warped(laid(state))
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        Some(state.with(&AXIS, placement.click.face.axis()))
    }
}
