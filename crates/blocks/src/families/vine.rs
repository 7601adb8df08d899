//! Vines and lichen, which cling to any of the faces around their cell.

use super::prelude::*;
use crate::support::covers;

pub(super) struct Vine {
    name: &'static str,
    sides: &'static [Direction],
    /// Whether a side can hang from the same side of the block above.
    trails: bool,
}

pub(super) const VINE: Vine =
    Vine { name: "vine", sides: &[Up, North, East, South, West], trails: true };
pub(super) const LICHEN: Vine = Vine { name: "lichen", sides: &Direction::ALL, trails: false };

fn layer(to: Direction) -> Aabb {
    match to {
        Up => part([0, 15, 0, 16, 16, 16]),
        Down => part([0, 0, 0, 16, 1, 16]),
        wall => turned(&[[0, 0, 0, 16, 16, 1]], wall)[0],
    }
}

impl Vine {
    fn grown_sides(&self, state: State<'_>) -> impl Iterator<Item = Direction> {
        self.sides.iter().copied().filter(move |&to| state.get(&side(to)))
    }

    /// The sides that are drawn. One that was given none shows them all, so that it can be seen.
    fn shown_sides(&self, state: State<'_>) -> Vec<Direction> {
        let grown: Vec<_> = self.grown_sides(state).collect();
        if grown.is_empty() { self.sides.to_vec() } else { grown }
    }

    fn can_cling(&self, to: Direction, around: Surroundings<'_>) -> bool {
        let above = around.beside(Up);
        // Collision, and not firmness, so that vines grow on leaves.
        covers(around.collision_beside(to), to.opposite(), &Aabb::UNIT)
            || (self.trails && to != Up && above.block.is_of(self) && above.get(&side(to)))
    }
}

impl Family for Vine {
    fn name(&self) -> &'static str {
        self.name
    }

    fn properties(&self) -> Vec<TextProperty> {
        self.sides.iter().map(|&to| side(to).untyped()).collect()
    }

    fn collision(&self, _state: State<'_>) -> Vec<Aabb> {
        Vec::new()
    }

    fn outline(&self, state: State<'_>) -> Vec<Aabb> {
        self.shown_sides(state).into_iter().map(layer).collect()
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        let sheet =
            |to: Direction| Model::sheet(layer(to), to.opposite(), state.block.texture("all"));
        self.shown_sides(state).into_iter().map(sheet).fold(Model::default(), Model::and)
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        placement.attach(|to| {
            (self.sides.contains(&to)
                && !state.get(&side(to))
                && self.can_cling(to, placement.around))
            .then(|| state.with(&side(to), true))
        })
    }

    fn merged<'a>(&self, old: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        self.placed(old, placement)
    }

    fn is_supported(&self, state: State<'_>, around: Surroundings<'_>) -> bool {
        self.grown_sides(state).any(|to| self.can_cling(to, around))
    }

    fn joined<'a>(&self, state: State<'a>, around: Surroundings<'a>) -> State<'a> {
        self.grown_sides(state)
            .fold(state, |state, to| state.with(&side(to), self.can_cling(to, around)))
    }
}
