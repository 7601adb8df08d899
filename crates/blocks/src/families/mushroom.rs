//! A block of a huge mushroom, which shows its flesh wherever it has touched another.

use super::prelude::*;

pub(super) struct Mushroom;

const fn skin(to: Direction) -> Property<bool> {
    Property { name: word(to), values: &[("true", true), ("false", false)] }
}

impl Family for Mushroom {
    fn name(&self) -> &'static str {
        "mushroom"
    }

    fn properties(&self) -> Vec<TextProperty> {
        Direction::ALL.map(|to| skin(to).untyped()).to_vec()
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        let role = |to| if state.get(&skin(to)) { "all" } else { "inside" };
        let face = |to| Model::face(Aabb::UNIT, to, state.block.texture(role(to)));
        Direction::ALL.into_iter().map(face).fold(Model::default(), Model::and)
    }

    fn joined<'a>(&self, state: State<'a>, around: Surroundings<'a>) -> State<'a> {
        let touching =
            Direction::ALL.into_iter().filter(|&to| around.beside(to).is_same_block(state));
        touching.fold(state, |state, to| state.with(&skin(to), false))
    }
}
