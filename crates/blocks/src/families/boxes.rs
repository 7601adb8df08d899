//! A block whose shapes are given by its data entry, such as a cauldron or soul sand.

use super::given;
use super::prelude::*;

pub(super) struct Boxes;

impl Family for Boxes {
    fn name(&self) -> &'static str {
        "boxes"
    }

    fn collision(&self, state: State<'_>) -> Vec<Aabb> {
        given::collision(state)
    }

    fn outline(&self, state: State<'_>) -> Vec<Aabb> {
        given::outline(state)
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        given::model(state)
    }

    fn is_supported(&self, state: State<'_>, around: Surroundings<'_>) -> bool {
        given::is_supported(state, around)
    }
}
