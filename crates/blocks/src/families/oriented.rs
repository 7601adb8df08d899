//! A cube whose front and top each look one way, such as a jigsaw block.

use super::pointing::most_looked_toward;
use super::prelude::*;

/// The front and the top.
const ORIENTATION: Property<[Direction; 2]> = Property {
    name: "orientation",
    values: &[
        ("north_up", [North, Up]),
        ("east_up", [East, Up]),
        ("south_up", [South, Up]),
        ("west_up", [West, Up]),
        ("up_north", [Up, North]),
        ("up_east", [Up, East]),
        ("up_south", [Up, South]),
        ("up_west", [Up, West]),
        ("down_north", [Down, North]),
        ("down_east", [Down, East]),
        ("down_south", [Down, South]),
        ("down_west", [Down, West]),
    ],
};

pub(super) struct Oriented;

impl Family for Oriented {
    fn name(&self) -> &'static str {
        "oriented"
    }

    fn properties(&self) -> Vec<TextProperty> {
        properties![ORIENTATION]
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        let ([front, top], skin) = (state.get(&ORIENTATION), state.block.skin());
        Model::of_boxes(&[Aabb::UNIT], Skin::plain(skin.side))
            .edit(front, |quad| quad.texture = skin.front)
            .edit(top, |quad| quad.texture = skin.top)
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        let front = most_looked_toward(placement.click).opposite();
        let top = match front {
            Up => placement.click.facing,
            Down => placement.click.facing.opposite(),
            _ => Up,
        };
        Some(state.with(&ORIENTATION, [front, top]))
    }

    fn showcase<'a>(&self, state: State<'a>) -> State<'a> {
        state.with(&ORIENTATION, [South, Up])
    }
}
