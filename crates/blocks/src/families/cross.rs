//! Two crossed sheets that need no support and stop nothing, such as a cobweb.

use super::prelude::*;

pub(super) struct Cross;

impl Family for Cross {
    fn name(&self) -> &'static str {
        "cross"
    }

    fn collision(&self, _state: State<'_>) -> Vec<Aabb> {
        Vec::new()
    }

    fn outline(&self, state: State<'_>) -> Vec<Aabb> {
        state.block.entry.outline.as_deref().map_or(vec![Aabb::UNIT], parts)
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        let on_wall = state.block.entry.on_wall.as_deref();
        let Some(on_wall) = on_wall.and_then(|name| placement.around.registry.block_named(name))
        else {
            return Some(state);
        };
        let face = placement.click.face;
        Some(if face.axis() == 1 { state } else { on_wall.default_state().with(&FACING, face) })
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        Model::cross(Aabb::UNIT, state.block.texture("all"))
    }
}
