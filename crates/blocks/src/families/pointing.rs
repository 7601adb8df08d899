//! Blocks that point any of six ways, such as a barrel. The data describes them pointing up.

use glam::{Vec3, vec3};

use super::given;
use super::prelude::*;
use crate::Click;

pub(super) struct Pointing {
    name: &'static str,
    facing: Property<Direction>,
    aim: fn(Click) -> Direction,
}

const fn way(direction: Direction) -> (&'static str, Direction) {
    (word(direction), direction)
}

pub(super) const AT_PLAYER: Pointing = Pointing {
    name: "pointing",
    facing: Property {
        name: "facing",
        values: &[way(North), way(East), way(South), way(West), way(Up), way(Down)],
    },
    aim: |click| most_looked_toward(click).opposite(),
};

pub(super) const OBSERVER: Pointing = Pointing {
    name: "observer",
    facing: Property {
        name: "facing",
        values: &[way(South), way(North), way(East), way(West), way(Up), way(Down)],
    },
    aim: most_looked_toward,
};

pub(super) const ROD: Pointing = Pointing {
    name: "rod",
    facing: Property {
        name: "facing",
        values: &[way(Up), way(North), way(East), way(South), way(West), way(Down)],
    },
    aim: |click| click.face,
};

pub(super) fn most_looked_toward(click: Click) -> Direction {
    let toward = |side: Direction| side.offset().as_dvec3().dot(click.look);
    let nearer = |best, side| if toward(side) > toward(best) { side } else { best };
    Direction::ALL.into_iter().fold(click.facing, nearer)
}

/// Where a point of the upright block goes when the block points to `facing`.
fn tipped(p: Vec3, facing: Direction) -> Vec3 {
    match facing {
        Up => p,
        Down => vec3(p.x, 1.0 - p.y, 1.0 - p.z),
        North => vec3(1.0 - p.x, 1.0 - p.z, 1.0 - p.y),
        South => vec3(p.x, 1.0 - p.z, p.y),
        West => vec3(1.0 - p.y, 1.0 - p.z, p.x),
        East => vec3(p.y, 1.0 - p.z, 1.0 - p.x),
    }
}

impl Family for Pointing {
    fn name(&self) -> &'static str {
        self.name
    }

    fn properties(&self) -> Vec<TextProperty> {
        properties![self.facing]
    }

    fn collision(&self, state: State<'_>) -> Vec<Aabb> {
        let facing = state.get(&self.facing);
        given::moved(given::collision(state), |point| tipped(point, facing))
    }

    fn outline(&self, state: State<'_>) -> Vec<Aabb> {
        let facing = state.get(&self.facing);
        given::moved(given::outline(state), |point| tipped(point, facing))
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        let facing = state.get(&self.facing);
        given::model(state).warped(|point| tipped(point, facing))
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        Some(state.with(&self.facing, (self.aim)(placement.click)))
    }

    fn showcase<'a>(&self, state: State<'a>) -> State<'a> {
        state.with(&self.facing, Up)
    }
}
