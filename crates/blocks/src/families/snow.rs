//! Layers of snow. Feet sink through the top one.

use super::prelude::*;
use crate::support::covers;

const LAYERS: Property<u8> = counter("layers", 1, 8);

pub(super) struct Snow;

impl Family for Snow {
    fn name(&self) -> &'static str {
        "snow"
    }

    fn properties(&self) -> Vec<TextProperty> {
        properties![LAYERS]
    }

    fn collision(&self, state: State<'_>) -> Vec<Aabb> {
        match state.get(&LAYERS) {
            1 => Vec::new(),
            layers => parts(&[[0, 0, 0, 16, 2 * (layers - 1), 16]]),
        }
    }

    fn outline(&self, state: State<'_>) -> Vec<Aabb> {
        parts(&[[0, 0, 0, 16, 2 * state.get(&LAYERS), 16]])
    }

    fn merged<'a>(&self, old: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        let layers = old.get(&LAYERS);
        (layers < 8 && (!placement.in_clicked_cell || placement.click.face == Up))
            .then(|| old.with(&LAYERS, layers + 1))
    }

    fn is_replaceable(&self, state: State<'_>) -> bool {
        state.get(&LAYERS) == 1
    }

    fn is_supported(&self, _state: State<'_>, around: Surroundings<'_>) -> bool {
        let below = around.beside(Down);
        if below.block.has(Tag::ShedsSnow) {
            return false;
        }
        around.has_firm_face(Down)
            || covers(around.collision_beside(Down), Up, &Aabb::UNIT)
            || (below.block.is_of(self) && below.get(&LAYERS) == 8)
    }
}
