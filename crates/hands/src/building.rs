//! The use button: working a door, or placing the held block.

use scree_blocks::{Click, Edit};
use scree_physics::{Aabb, Direction, Keys};
use scree_world::{BlockPos, World};

use crate::{Actor, Cost, Deed, Handiwork};

pub(crate) fn use_target(
    actor: Actor<'_>,
    world: &World,
    mut bodies: impl Iterator<Item = Aabb>,
) -> Option<Deed> {
    let registry = world.registry();
    let (hit, clicked) = actor.target(world)?;
    let (at, input) = (BlockPos(hit.cell), actor.controls.movement);
    let click = Click {
        face: hit.face,
        point: hit.point - at.corner(),
        look: actor.look(),
        facing: facing(input.yaw),
        sneaking: input.keys.contains(Keys::SNEAK),
    };
    let lookup = |offset| world.get(at + offset);
    let work = |edits: Vec<Edit>, cost| {
        let blocks: Vec<_> = edits.iter().map(|edit| (at + edit.offset, edit.state)).collect();
        (!blocks.is_empty()).then_some(Handiwork { blocks, cost, harvest: None })
    };

    // Sneaking is how to build against a door without opening it.
    if !click.sneaking || actor.held.is_none() {
        if let Some(station) = registry.state(clicked).block.station() {
            return Some(Deed::Visit(at, station));
        }
        if let Some(worked) = work(registry.operate(clicked, click.facing, &lookup), Cost::Free) {
            return Some(Deed::Work(worked));
        }
    }

    let held = actor.held?;
    let cost = registry.remainder(held).map_or(Cost::Placed, Cost::Exchanged);
    let built = work(registry.place(held, click, &lookup), cost)?;
    let is_built_into = |body: Aabb| {
        built.blocks.iter().any(|&(at, state)| {
            let mut parts = registry.cell(state).collision().iter();
            parts.any(|part| part.shifted(at.corner()).overlaps(&body.shrunk(1e-7)))
        })
    };
    (!bodies.any(is_built_into)).then_some(Deed::Work(built))
}

/// The level direction nearest to `yaw`.
fn facing(yaw: f32) -> Direction {
    let quarter_turns = (yaw / 90.0 + 0.5).floor() as i64;
    [Direction::South, Direction::West, Direction::North, Direction::East]
        [quarter_turns.rem_euclid(4) as usize]
}
