//! Redstone dust. It joins up as in Java Edition, though it carries no power.

use super::facing::DIODE;
use super::pointing::OBSERVER;
use super::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Arm {
    None,
    Level,
    /// It also climbs the block on that side.
    Climbing,
}

const fn arm(to: Direction) -> Property<Arm> {
    Property {
        name: word(to),
        values: &[("none", Arm::None), ("side", Arm::Level), ("up", Arm::Climbing)],
    }
}

const POWER: Property<u8> = counter("power", 0, 15);

pub(super) struct Wire;

fn reaches(state: State<'_>, to: Direction) -> bool {
    state.get(&arm(to)) != Arm::None
}

/// Whether dust runs to `other`, which is on this side of it.
fn takes_wire(other: State<'_>, to: Direction) -> bool {
    match other.facing() {
        _ if other.block.is_of(&Wire) || other.block.has(Tag::Wired) => true,
        Some(facing) if other.block.is_of(&DIODE) => facing.axis() == to.axis(),
        Some(facing) if other.block.is_of(&OBSERVER) => facing == to,
        _ => false,
    }
}

fn arm_to(to: Direction, around: Surroundings<'_>) -> Arm {
    let is_dust = |step| around.toward(to).beside(step).block.is_of(&Wire);
    let cuts = |side| around.registry.optics()[around.beside(side).id.index()].is_opaque();
    if is_dust(Up) && !cuts(Up) {
        if around.has_firm_face(to) { Arm::Climbing } else { Arm::Level }
    } else if takes_wire(around.beside(to), to) || (is_dust(Down) && !cuts(to)) {
        Arm::Level
    } else {
        Arm::None
    }
}

impl Family for Wire {
    fn name(&self) -> &'static str {
        "wire"
    }

    fn properties(&self) -> Vec<TextProperty> {
        properties![arm(North), arm(East), arm(South), arm(West), POWER]
    }

    fn collision(&self, _state: State<'_>) -> Vec<Aabb> {
        Vec::new()
    }

    fn outline(&self, state: State<'_>) -> Vec<Aabb> {
        let [north, east, south, west] =
            Direction::HORIZONTAL.map(|to| if reaches(state, to) { 0 } else { 3 });
        parts(&[[west, 0, north, 16 - east, 1, 16 - south]])
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        let roles =
            if state.get(&POWER) > 0 { ["powered_line", "powered_dot"] } else { ["line", "dot"] };
        let [line, dot] = roles.map(|role| state.block.texture(role));
        let mut model = Model::default();
        // Each layer lies a little above the last, so that none flickers where they cross.
        for (way, lift) in [(North, 0.25), (East, 0.3125)] {
            let [ahead, behind] =
                [way, way.opposite()].map(|to| 8.0 * f32::from(reaches(state, to)));
            if ahead + behind > 0.0 {
                let strip = part([4.0, 0.0, 8.0 - ahead, 12.0, lift, 8.0 + behind]);
                model = model.and(Model::face(strip, Up, line).turned(way));
            }
        }
        let reach = Direction::HORIZONTAL.map(|to| reaches(state, to));
        if !matches!(reach, [true, false, true, false] | [false, true, false, true]) {
            model = model.and(Model::face(part([4.0, 0.0, 4.0, 12.0, 0.375, 12.0]), Up, dot));
        }
        let climbs =
            Direction::HORIZONTAL.into_iter().filter(|&to| state.get(&arm(to)) == Arm::Climbing);
        let upright =
            |to| Model::face(part([4.0, 0.0, 0.0, 12.0, 16.0, 0.25]), South, line).turned(to);
        climbs.map(upright).fold(model, Model::and)
    }

    fn placed<'a>(&self, state: State<'a>, _placement: &Placement<'a>) -> Option<State<'a>> {
        Some(Direction::HORIZONTAL.into_iter().fold(state, |it, to| it.with(&arm(to), Arm::Level)))
    }

    fn is_supported(&self, _state: State<'_>, around: Surroundings<'_>) -> bool {
        around.has_firm_rim()
    }

    /// With one neighbour it runs straight on. With none it is a cross, unless it was a dot.
    fn joined<'a>(&self, state: State<'a>, around: Surroundings<'a>) -> State<'a> {
        let arms = Direction::HORIZONTAL.map(|to| (to, arm_to(to, around)));
        if arms.iter().all(|&(to, new)| new == Arm::None && !reaches(state, to)) {
            return state;
        }
        let is_crossed = |way: Direction| {
            arms.iter().any(|&(to, new)| new != Arm::None && to.axis() != way.axis())
        };
        arms.into_iter().fold(state, |state, (to, new)| {
            state.with(&arm(to), if new == Arm::None && !is_crossed(to) { Arm::Level } else { new })
        })
    }

    fn joins_over_steps(&self) -> bool {
        true
    }
}
