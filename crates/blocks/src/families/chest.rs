//! A chest, which joins one beside it that faces the same way into a double chest.

use super::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Single,
    Left,
    Right,
}

const PART: Property<Part> = Property {
    name: "type",
    values: &[("single", Part::Single), ("left", Part::Left), ("right", Part::Right)],
};

pub(super) struct Chest;

impl State<'_> {
    /// The side on which the other half of a double chest is. `None` for any other block.
    pub fn chest_partner(self) -> Option<Direction> {
        self.block.is_of(&Chest).then(|| partner_side(self))?
    }
}

fn partner_side(state: State<'_>) -> Option<Direction> {
    match state.get(&PART) {
        Part::Single => None,
        Part::Left => Some(state.get(&FACING).clockwise()),
        Part::Right => Some(state.get(&FACING).counter_clockwise()),
    }
}

/// `state` as a half whose neighbour passes `is_partner`, or else as a single chest.
fn paired<'a>(
    state: State<'a>,
    around: Surroundings<'a>,
    is_partner: impl Fn(Direction, State<'a>) -> bool,
) -> State<'a> {
    let halves = [Part::Left, Part::Right].map(|part| state.with(&PART, part));
    let found = halves.into_iter().find(|&half| {
        partner_side(half).is_some_and(|side| {
            let other = around.beside(side);
            other.is_same_block(state)
                && other.get(&FACING) == state.get(&FACING)
                && is_partner(side, other)
        })
    });
    found.unwrap_or(state.with(&PART, Part::Single))
}

impl Family for Chest {
    fn name(&self) -> &'static str {
        "chest"
    }

    fn properties(&self) -> Vec<TextProperty> {
        properties![FACING, PART, WATERLOGGED]
    }

    fn collision(&self, state: State<'_>) -> Vec<Aabb> {
        let body = match state.get(&PART) {
            Part::Single => [1, 0, 1, 15, 14, 15],
            Part::Left => [1, 0, 1, 16, 14, 15],
            Part::Right => [0, 0, 1, 15, 14, 15],
        };
        turned(&[body], state.get(&FACING))
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        let block = state.block;
        let latch = |shape| Model::of_boxes(&[part(shape)], Skin::plain(block.texture("latch")));
        let model = if state.get(&PART) == Part::Single {
            Model::of_boxes(&[part([1, 0, 1, 15, 14, 15])], block.skin())
                .and(latch([7, 7, 0, 9, 11, 1]))
        } else {
            let (top, wide) = (block.texture("wide_top"), block.texture("wide_side"));
            let skin = Skin { top, bottom: top, front: wide, ..block.skin() };
            Model::of_boxes(&[part([1, 0, 1, 16, 14, 15])], skin)
                .edit(South, |quad| quad.texture = wide)
                .see_through()
                .and(latch([15, 7, 0, 16, 11, 1]))
                .mirrored_if(state.get(&PART) == Part::Right)
        };
        model.turned(state.get(&FACING))
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        let click = placement.click;
        // Sneaking keeps a chest single, unless it is placed against the side of a single chest.
        // Then it turns to match that one, whichever way the player faces.
        let against = placement.around.beside(click.face.opposite());
        let matched = (click.sneaking && click.face.axis() != 1 && against.is_same_block(state))
            .then(|| against.get(&FACING))
            .filter(|facing| facing.axis() != click.face.axis() && partner_side(against).is_none());
        let state = state.with(&FACING, matched.unwrap_or(click.facing.opposite()));
        Some(paired(state, placement.around, |side, other| {
            other.get(&PART) == Part::Single && (!click.sneaking || side == click.face.opposite())
        }))
    }

    fn joined<'a>(&self, state: State<'a>, around: Surroundings<'a>) -> State<'a> {
        let chosen = partner_side(state);
        paired(state, around, |side, other| match partner_side(other) {
            Some(back) => back == side.opposite() && chosen.is_none_or(|chosen| chosen == side),
            // A chest that has just been placed is ahead of its partner, which will follow.
            None => chosen == Some(side),
        })
    }

    fn other_handed<'a>(&self, state: State<'a>) -> State<'a> {
        match state.get(&PART) {
            Part::Single => state,
            Part::Left => state.with(&PART, Part::Right),
            Part::Right => state.with(&PART, Part::Left),
        }
    }
}
