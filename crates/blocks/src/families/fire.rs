//! A flame on the ground. It does not spread.

use super::cross::Cross;
use super::prelude::*;

pub(super) struct Fire;

impl Family for Fire {
    fn name(&self) -> &'static str {
        "fire"
    }

    fn collision(&self, _state: State<'_>) -> Vec<Aabb> {
        Vec::new()
    }

    fn outline(&self, _state: State<'_>) -> Vec<Aabb> {
        parts(&[[0, 0, 0, 16, 1, 16]])
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        Cross.model(state)
    }

    fn is_supported(&self, _state: State<'_>, around: Surroundings<'_>) -> bool {
        around.has_firm_face(Down)
    }
}
