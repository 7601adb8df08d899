//! Buttons, levers and grindstones, which are fixed to a floor, a wall or a ceiling. The data
//! describes them on the floor, facing north.

use glam::{Vec3, vec3};

use super::given;
use super::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Face {
    Wall,
    Floor,
    Ceiling,
}

const FACE: Property<Face> = Property {
    name: "face",
    values: &[("wall", Face::Wall), ("floor", Face::Floor), ("ceiling", Face::Ceiling)],
};

pub(super) struct Switch {
    name: &'static str,
    /// Whether it has a handle, which a hand can throw.
    is_lever: bool,
}

pub(super) const SWITCH: Switch = Switch { name: "switch", is_lever: false };
pub(super) const LEVER: Switch = Switch { name: "lever", is_lever: true };

fn turn(state: State<'_>) -> impl Fn(Vec3) -> Vec3 {
    let (face, facing) = (state.get(&FACE), state.get(&FACING));
    move |p| {
        let tipped = match face {
            Face::Floor => p,
            Face::Wall => vec3(p.x, p.z, 1.0 - p.y),
            Face::Ceiling => vec3(1.0 - p.x, 1.0 - p.y, p.z),
        };
        turned_point(tipped, facing)
    }
}

fn handle(state: State<'_>) -> Model<'_> {
    let lean = if state.get(&POWERED) { -0.6 } else { 0.6 };
    Model::of_boxes(&[part([7, 1, 7, 9, 10, 9])], Skin::plain(state.block.texture("handle")))
        .warped(|p| p + Vec3::Z * lean * (p.y - 1.0 / 16.0))
}

impl Family for Switch {
    fn name(&self) -> &'static str {
        self.name
    }

    fn properties(&self) -> Vec<TextProperty> {
        if self.is_lever { properties![FACE, FACING, POWERED] } else { properties![FACE, FACING] }
    }

    fn collision(&self, state: State<'_>) -> Vec<Aabb> {
        given::moved(given::collision(state), turn(state))
    }

    fn outline(&self, state: State<'_>) -> Vec<Aabb> {
        given::moved(given::outline(state), turn(state))
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        let handle = if self.is_lever { handle(state) } else { Model::default() };
        given::model(state).and(handle).warped(turn(state))
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        placement.attach(|to| {
            let (face, facing) = match to {
                Down => (Face::Floor, placement.click.facing),
                Up => (Face::Ceiling, placement.click.facing),
                wall => (Face::Wall, wall.opposite()),
            };
            Some(state.with(&FACE, face).with(&FACING, facing))
        })
    }

    fn is_supported(&self, state: State<'_>, around: Surroundings<'_>) -> bool {
        let holder = match state.get(&FACE) {
            Face::Floor => Down,
            Face::Ceiling => Up,
            Face::Wall => state.get(&FACING).opposite(),
        };
        state.block.has(Tag::Unfixed) || around.has_firm_face(holder)
    }

    fn operated<'a>(&self, state: State<'a>, _facing: Direction) -> Option<State<'a>> {
        self.is_lever.then(|| state.with(&POWERED, !state.get(&POWERED)))
    }

    fn showcase<'a>(&self, state: State<'a>) -> State<'a> {
        state.with(&FACE, Face::Floor)
    }
}
