//! Turning and mirroring block states, as when a build is pasted.

use scree_physics::Direction;

use crate::properties::word;
use crate::{Registry, State, StateId};

/// The properties whose values name directions, as `east`, `ascending_east` and `up_east` do.
const DIRECTED: [&str; 3] = ["facing", "shape", "orientation"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    /// A quarter turn, clockwise as seen from above.
    Clockwise,
    /// Swaps east and west.
    MirrorX,
    /// Swaps north and south.
    MirrorZ,
}

impl Transform {
    fn apply(self, side: Direction) -> Direction {
        match (self, side.axis()) {
            (Self::Clockwise, _) => side.clockwise(),
            (Self::MirrorX, 0) | (Self::MirrorZ, 2) => side.opposite(),
            _ => side,
        }
    }

    /// `state` with each direction in the value of `property` turned.
    fn redirected<'a>(self, state: State<'a>, property: &str) -> Option<State<'a>> {
        let image = |text| {
            let side = Direction::HORIZONTAL.into_iter().find(|&side| word(side) == text);
            side.map_or(text, |side| word(self.apply(side)))
        };
        let value = state.text(property)?;
        let Some((first, second)) = value.split_once('_') else {
            return state.with_text(property, image(value));
        };
        // A rail names its two ends in one order only.
        let joined = |a, b| state.with_text(property, &format!("{}_{}", image(a), image(b)));
        joined(first, second).or_else(|| joined(second, first))
    }

    /// `state` with its sixteenths of a turn changed. They count clockwise, from north or south.
    fn rotated(self, state: State<'_>) -> Option<State<'_>> {
        let steps: i32 = state.text("rotation")?.parse().ok()?;
        let image = match self {
            Self::Clockwise => steps + 4,
            Self::MirrorX => -steps,
            Self::MirrorZ => 8 - steps,
        };
        state.with_text("rotation", &image.rem_euclid(16).to_string())
    }
}

impl Registry {
    /// The state whose shapes are those of `state`, turned or mirrored.
    ///
    /// Java Edition names directions the same way in every block, so those properties are handled
    /// here. A family only says how it swaps left for right.
    pub fn transformed(&self, state: StateId, transform: Transform) -> StateId {
        let old = self.state(state);
        let mut new = transform.rotated(old).unwrap_or(old);
        for property in DIRECTED {
            new = transform.redirected(new, property).unwrap_or(new);
        }
        let mut set = |name, value| new = new.with_text(name, value).unwrap_or(new);
        for side in Direction::HORIZONTAL {
            if let Some(reach) = old.text(word(side)) {
                set(word(transform.apply(side)), reach);
            }
        }
        match (transform, old.text("axis")) {
            (Transform::Clockwise, Some("x")) => set("axis", "z"),
            (Transform::Clockwise, Some("z")) => set("axis", "x"),
            (Transform::Clockwise, _) => {}
            _ => new = new.block.family.other_handed(new),
        }
        new.id
    }
}
