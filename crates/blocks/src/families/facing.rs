//! Blocks that face one of the four level ways. The data describes them facing north.

use glam::Vec3;

use super::given;
use super::prelude::*;

pub(super) struct Facing {
    name: &'static str,
    /// The way that it faces, given the way that the player who places it does.
    aim: fn(Direction) -> Direction,
    /// Whether the data describes it facing south instead.
    is_reversed: bool,
}

/// Its front is turned toward the player, as a furnace's is.
pub(super) const TOWARD: Facing =
    Facing { name: "facing", aim: Direction::opposite, is_reversed: false };
/// It faces the way that the player does, as a campfire does.
pub(super) const AWAY: Facing = Facing { name: "away", aim: |facing| facing, is_reversed: false };
/// A repeater or a comparator, whose textures Java Edition draws with the back to the north.
pub(super) const DIODE: Facing = Facing { name: "diode", is_reversed: true, ..TOWARD };

/// It has its back to a wall, as a wall sign has.
pub(super) struct Mounted;

impl Facing {
    fn turn(&self, state: State<'_>) -> impl Fn(Vec3) -> Vec3 {
        let facing = state.get(&FACING);
        let facing = if self.is_reversed { facing.opposite() } else { facing };
        move |point| turned_point(point, facing)
    }
}

impl Family for Facing {
    fn name(&self) -> &'static str {
        self.name
    }

    fn properties(&self) -> Vec<TextProperty> {
        properties![FACING]
    }

    fn collision(&self, state: State<'_>) -> Vec<Aabb> {
        given::moved(given::collision(state), self.turn(state))
    }

    fn outline(&self, state: State<'_>) -> Vec<Aabb> {
        given::moved(given::outline(state), self.turn(state))
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        given::model(state).warped(self.turn(state))
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        Some(state.with(&FACING, (self.aim)(placement.click.facing)))
    }

    fn is_supported(&self, state: State<'_>, around: Surroundings<'_>) -> bool {
        given::is_supported(state, around)
    }
}

impl Family for Mounted {
    fn name(&self) -> &'static str {
        "mounted"
    }

    fn properties(&self) -> Vec<TextProperty> {
        TOWARD.properties()
    }

    fn collision(&self, state: State<'_>) -> Vec<Aabb> {
        TOWARD.collision(state)
    }

    fn outline(&self, state: State<'_>) -> Vec<Aabb> {
        TOWARD.outline(state)
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        TOWARD.model(state)
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        placement.attach(|wall| (wall.axis() != 1).then(|| state.with(&FACING, wall.opposite())))
    }

    fn is_supported(&self, state: State<'_>, around: Surroundings<'_>) -> bool {
        state.block.has(Tag::Unfixed) || around.has_solid(state.get(&FACING).opposite())
    }
}
