//! A few blocks around the origin, and the checks that the tests run on them.

use glam::{DVec3, IVec3};
use scree_blocks::{Click, Edit, Reaction, Registry, StateId};
use scree_physics::Direction;

pub(crate) type At = [i32; 3];
/// Cells and their states. The rest is air.
pub(crate) type Blocks<'a> = &'a [(At, &'a str)];

pub(crate) const HERE: At = [0, 0, 0];
pub(crate) const ABOVE: At = [0, 1, 0];
pub(crate) const BELOW: At = [0, -1, 0];
pub(crate) const NORTH: At = [0, 0, -1];
pub(crate) const SOUTH: At = [0, 0, 1];
pub(crate) const WEST: At = [-1, 0, 0];
pub(crate) const EAST: At = [1, 0, 0];

/// A click on the block in `cell`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aim {
    cell: At,
    pub(crate) click: Click,
}

/// A click in the middle of a face. The player faces the block, or north if it is a top or bottom.
pub(crate) fn on(cell: At, face: Direction) -> Aim {
    let outward = face.offset().as_dvec3();
    let facing = if face.axis() == 1 { Direction::North } else { face.opposite() };
    let click = Click { face, point: 0.5 + outward / 2.0, look: -outward, facing, sneaking: false };
    Aim { cell, click }
}

/// A click on the top of the block under the origin.
pub(crate) fn on_floor() -> Aim {
    on(BELOW, Direction::Up)
}

impl Aim {
    pub(crate) fn facing(mut self, facing: Direction) -> Self {
        self.click.facing = facing;
        self.click.look += facing.offset().as_dvec3() / 2.0;
        self
    }

    /// Moves the hit to `point`, in the clicked cell's own coordinates.
    pub(crate) fn at(mut self, point: [f64; 3]) -> Self {
        self.click.point = DVec3::from_array(point);
        self
    }

    pub(crate) fn sneaking(mut self) -> Self {
        self.click.sneaking = true;
        self
    }
}

fn state(text: &str) -> StateId {
    Registry::builtin().known_state(text)
}

fn printed(id: StateId) -> String {
    Registry::builtin().state(id).to_string()
}

fn lookup(blocks: Blocks<'_>, origin: At) -> impl Fn(IVec3) -> Option<StateId> {
    move |offset| {
        let cell = (IVec3::from_array(origin) + offset).to_array();
        Some(blocks.iter().find(|(at, _)| *at == cell).map_or(StateId::AIR, |b| state(b.1)))
    }
}

#[track_caller]
fn check_edits(edits: &[Edit], origin: At, expected: Blocks<'_>) {
    let cell = |edit: &Edit| (IVec3::from_array(origin) + edit.offset).to_array();
    let found: Vec<_> = edits.iter().map(|edit| (cell(edit), printed(edit.state))).collect();
    let expected: Vec<_> = expected.iter().map(|&(at, text)| (at, printed(state(text)))).collect();
    assert_eq!(found, expected);
}

/// Placing `item` among `blocks` sets exactly `expected`.
#[track_caller]
pub(crate) fn check_place(blocks: Blocks<'_>, item: &str, aim: Aim, expected: Blocks<'_>) {
    let registry = Registry::builtin();
    let edits = registry.place(registry.known_item(item), aim.click, &lookup(blocks, aim.cell));
    check_edits(&edits, aim.cell, expected);
}

/// Using `tool` among `blocks` sets exactly `expected`.
#[track_caller]
pub(crate) fn check_tool(blocks: Blocks<'_>, tool: &str, aim: Aim, expected: Blocks<'_>) {
    let registry = Registry::builtin();
    let edit = registry.apply_tool(registry.known_item(tool), aim.click, &lookup(blocks, aim.cell));
    check_edits(edit.as_slice(), aim.cell, expected);
}

/// Using the block at the origin sets exactly `expected`.
#[track_caller]
pub(crate) fn check_use(blocks: Blocks<'_>, facing: Direction, expected: Blocks<'_>) {
    let lookup = lookup(blocks, HERE);
    let edits = Registry::builtin().operate(lookup(IVec3::ZERO).unwrap(), facing, &lookup);
    check_edits(&edits, HERE, expected);
}

/// `block`, at the origin among `neighbours`, becomes the state `expected`, "breaks" or "vanishes".
#[track_caller]
pub(crate) fn check_reaction(block: &str, neighbours: Blocks<'_>, expected: &str) {
    let found = match Registry::builtin().react(state(block), &lookup(neighbours, HERE)) {
        Reaction::Become(new) => printed(new),
        Reaction::Break => "breaks".to_owned(),
        Reaction::Vanish => "vanishes".to_owned(),
    };
    let expected = match expected {
        "breaks" | "vanishes" => expected.to_owned(),
        text => printed(state(text)),
    };
    assert_eq!(found, expected, "{block} among {neighbours:?}");
}
