//! Java Edition's properties that several families share.

use scree_physics::Direction;

use crate::State;
use crate::property::Property;
use crate::tag::Tag;

pub(crate) const fn flag(name: &'static str) -> Property<bool> {
    Property { name, values: &[("false", false), ("true", true)] }
}

/// A number from `first`, which is its default, to `last`, which is at most 15.
pub(crate) const fn counter(name: &'static str, first: usize, last: usize) -> Property<u8> {
    #[rustfmt::skip]
    const NUMBERS: &[(&str, u8)] = &[
        ("0", 0), ("1", 1), ("2", 2), ("3", 3), ("4", 4), ("5", 5), ("6", 6), ("7", 7),
        ("8", 8), ("9", 9), ("10", 10), ("11", 11), ("12", 12), ("13", 13), ("14", 14), ("15", 15),
    ];
    Property { name, values: NUMBERS.split_at(last + 1).0.split_at(first).1 }
}

pub(crate) const OPEN: Property<bool> = flag("open");
pub(crate) const POWERED: Property<bool> = flag("powered");
pub(crate) const WATERLOGGED: Property<bool> = flag("waterlogged");

pub(crate) const FACING: Property<Direction> = Property {
    name: "facing",
    values: &[
        ("north", Direction::North),
        ("south", Direction::South),
        ("west", Direction::West),
        ("east", Direction::East),
    ],
};

/// Whether stairs or a trapdoor lie in the top of their cell.
pub(crate) const TOP_HALF: Property<bool> =
    Property { name: "half", values: &[("bottom", false), ("top", true)] };

/// Whether this is the upper of a block that is two cells high.
pub(crate) const UPPER_HALF: Property<bool> =
    Property { name: "half", values: &[("lower", false), ("upper", true)] };

/// The word for a direction, as a property's name or value.
pub(crate) const fn word(direction: Direction) -> &'static str {
    ["down", "up", "north", "south", "west", "east"][direction as usize]
}

/// Whether a fence, pane or vine reaches to this side.
pub(crate) const fn side(direction: Direction) -> Property<bool> {
    flag(word(direction))
}

/// Where the other half of a block that is two cells high is, and that half's state.
pub(crate) fn stacked_half(state: State<'_>) -> (Direction, State<'_>) {
    let upper = state.get(&UPPER_HALF);
    (if upper { Direction::Down } else { Direction::Up }, state.with(&UPPER_HALF, !upper))
}

/// `state`, reaching to exactly those level sides for which `reaches` holds.
pub(crate) fn with_sides(state: State<'_>, reaches: impl Fn(Direction) -> bool) -> State<'_> {
    (Direction::HORIZONTAL.into_iter()).fold(state, |state, to| state.with(&side(to), reaches(to)))
}

/// A door or trapdoor, opened if it was shut and shut if it was open, unless it is locked.
pub(crate) fn swung(state: State<'_>) -> Option<State<'_>> {
    (!state.block.has(Tag::Locked)).then(|| state.with(&OPEN, !state.get(&OPEN)))
}
