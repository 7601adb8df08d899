//! The shapes that a data entry gives, before a family turns them.

use glam::Vec3;

use super::prelude::*;

/// An entry that gives no shape at all is a cube.
pub(super) fn collision(state: State<'_>) -> Vec<Aabb> {
    match state.given_boxes() {
        [] if state.block.entry.outline.is_none() => vec![Aabb::UNIT],
        boxes => parts(boxes),
    }
}

pub(super) fn outline(state: State<'_>) -> Vec<Aabb> {
    state.block.entry.outline.as_deref().map_or_else(|| collision(state), parts)
}

pub(super) fn model(state: State<'_>) -> Model<'_> {
    let boxes = state.given_model().map_or_else(|| outline(state), parts);
    let details = state.given_details().map(|detail| detail.model(state.block));
    details.fold(Model::of_boxes(&boxes, state.block.skin()), Model::and)
}

/// Whether it has the floor that its entry asks for, if it asks for one.
pub(super) fn is_supported(state: State<'_>, around: Surroundings<'_>) -> bool {
    !state.block.has(Tag::Grounded) || around.has_firm_centre(Down) || around.has_firm_rim()
}

/// `boxes` after a `turn` by right angles.
pub(super) fn moved(mut boxes: Vec<Aabb>, turn: impl Fn(Vec3) -> Vec3) -> Vec<Aabb> {
    for part in &mut boxes {
        let [a, b] = [part.min, part.max].map(|corner| turn(corner.as_vec3()).as_dvec3());
        *part = Aabb::new(a.min(b), a.max(b));
    }
    boxes
}
