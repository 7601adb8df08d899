//! A chain, which runs along the axis of the face that it was placed on.

use glam::vec2;

use super::given;
use super::log::{Log, laid};
use super::prelude::*;

const LINKS: Measured = [6.5, 0.0, 6.5, 9.5, 16.0, 9.5];

pub(super) struct Chain;

impl Family for Chain {
    fn name(&self) -> &'static str {
        "chain"
    }

    fn properties(&self) -> Vec<TextProperty> {
        [Log.properties(), properties![WATERLOGGED]].concat()
    }

    fn collision(&self, state: State<'_>) -> Vec<Aabb> {
        given::moved(vec![part(LINKS)], laid(state))
    }

    /// One sheet shows the texture's first three columns, and the other the next three.
    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        let mut model = Model::cross(part(LINKS), state.block.texture("all"));
        for (sheet, column) in model.quads.chunks_mut(2).zip([0.0, 3.0]) {
            let shift = vec2((column - LINKS[0]) / 16.0, 0.0);
            sheet.iter_mut().for_each(|quad| quad.uvs = quad.uvs.map(|uv| uv + shift));
        }
        model.warped(laid(state))
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        Log.placed(state, placement)
    }
}
