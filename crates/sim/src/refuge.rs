//! Places where a player, or what they carried, will come to no harm.

use std::collections::VecDeque;

use glam::{DVec3, IVec3, dvec3, ivec3};
use rustc_hash::FxHashSet;
use scree_blocks::Station;
use scree_physics::{Aabb, Direction, FluidKind, collides};
use scree_world::{BlockPos, MAX_Y, MIN_Y, Region, World};

use crate::containers::station_in;
use crate::vicinity::{cells_touching, is_loaded_around};

/// How far to look for one, sideways and downward. Upward it looks as far as the sky.
const SEARCH_RADIUS: i32 = 12;
/// How far spilled things can scatter and slide.
const SCATTER: i32 = 3;
const STEP: f64 = 0.6;
const BODY: Aabb = Aabb::new(dvec3(-0.3, 0.0, -0.3), dvec3(0.3, 1.8, 0.3));

/// Whether things let fall at `point` land on something, with nothing near that destroys them.
pub(crate) fn is_safe_to_spill(world: &World, point: DVec3) -> bool {
    let start = BlockPos::containing(point.with_y(point.y.min(MAX_Y.into())));
    let shafts =
        Region::between(start + ivec3(-SCATTER, 0, -SCATTER), start + ivec3(SCATTER, 0, SCATTER));
    shafts.cells().all(|top| {
        let mut shaft = (MIN_Y..=top.0.y).rev().map(|y| BlockPos(top.0.with_y(y)));
        let end = shaft.find(|&at| is_deadly(world, at) || is_floor(world, at));
        end.is_some_and(|at| !is_deadly(world, at))
    })
}

/// Whether a body is clear of blocks, and of all that hurts.
pub(crate) fn can_stand(world: &World, body: Aabb) -> bool {
    !collides(&world.terrain(), body) && !cells_touching(body).any(|at| is_deadly(world, at))
}

/// Whether all the land that a search from `point` could reach is loaded.
pub(crate) fn can_search_from(world: &World, point: DVec3) -> bool {
    is_loaded_around(world, BlockPos::containing(point), SEARCH_RADIUS)
}

/// Whether things let fall at one point could have come to the other.
pub(crate) fn is_same_spill(a: DVec3, b: DVec3) -> bool {
    (a - b).with_y(0.0).abs().max_element() <= f64::from(SCATTER)
}

/// The nearest dry floor with head room and with nothing deadly beside it. One that is open to
/// `point` comes before any behind a wall, and a bed is the last of those.
pub(crate) fn nearest(world: &World, point: DVec3) -> Option<DVec3> {
    let centre = BlockPos::containing(point.with_y(point.y.clamp(MIN_Y.into(), MAX_Y.into())));
    let room = Region::of_cell(centre).grown(SEARCH_RADIUS);
    let is_bed = |&at: &BlockPos| station_in(world, at) == Some(Station::Bed);
    let in_the_open = || open_cells(world, centre, room);
    let anywhere = Region::between(room.min, BlockPos(room.max.0.with_y(MAX_Y))).cells();
    let distance = |feet: &DVec3| BlockPos::containing(*feet).0.distance_squared(centre.0);
    (in_the_open().filter(|at| !is_bed(at)).find_map(|at| footing(world, at)))
        .or_else(|| in_the_open().find_map(|at| footing(world, at)))
        .or_else(|| anywhere.filter_map(|at| footing(world, at)).min_by_key(distance))
}

/// The cells of `room` that no wall parts from `start`, nearest first.
fn open_cells(world: &World, start: BlockPos, room: Region) -> impl Iterator<Item = BlockPos> {
    let (mut seen, mut queue) = (FxHashSet::from_iter([start]), VecDeque::from([start]));
    std::iter::from_fn(move || {
        let at = queue.pop_front()?;
        let is_open = |&next: &BlockPos| {
            room.intersection(Region::of_cell(next)).is_some() && lowness(world, next).is_some()
        };
        let around = Direction::ALL.into_iter().map(|side| at.beside(side));
        queue.extend(around.filter(is_open).filter(|&next| seen.insert(next)));
        Some(at)
    })
}

/// The height of what is in a cell, if it is low enough to step on: a carpet, a slab or nothing.
fn lowness(world: &World, at: BlockPos) -> Option<f64> {
    let parts = world.registry().cell(world.get(at)?).collision();
    Some(parts.iter().map(|part| part.max.y).fold(0.0, f64::max)).filter(|&top| top <= STEP)
}

/// Where to stand in a cell, if it is a refuge.
fn footing(world: &World, at: BlockPos) -> Option<DVec3> {
    let rise = lowness(world, at)?;
    let feet = at.corner() + DVec3::new(0.5, rise, 0.5);
    let is_dry = |at| world.get(at).is_some_and(|id| world.registry().cell(id).fluid().is_none());
    let is_refuge = (rise > 0.0 || is_floor(world, at.beside(Direction::Down)))
        && is_dry(at)
        && is_dry(at + IVec3::Y)
        && !collides(&world.terrain(), BODY.shifted(feet))
        && !Region::of_cell(at).grown(1).cells().any(|near| is_deadly(world, near));
    is_refuge.then_some(feet)
}

fn is_floor(world: &World, at: BlockPos) -> bool {
    let spans =
        |part: &Aabb| (part.max - part.min).with_y(1.0).cmpge(DVec3::ONE).all() && part.max.y > 0.8;
    world.get(at).is_some_and(|state| world.registry().cell(state).collision().iter().any(spans))
}

fn is_deadly(world: &World, at: BlockPos) -> bool {
    world.get(at).is_some_and(|state| {
        let fluid = world.registry().cell(state).fluid();
        world.registry().state(state).block.hazard().is_some()
            || fluid.is_some_and(|fluid| fluid.kind() == FluidKind::Lava)
    })
}
