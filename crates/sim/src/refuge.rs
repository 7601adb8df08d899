//! Places where a player, or what they carried, will come to no harm.

use glam::{DVec3, IVec3, ivec3};
use scree_physics::{Aabb, Direction, FluidKind, collides};
use scree_world::{BlockPos, MAX_Y, MIN_Y, Region, World};

/// How far to look for one, sideways and downward. Upward it looks as far as the sky.
const SEARCH_RADIUS: i32 = 12;
/// How far spilled things can scatter and slide.
const SCATTER: i32 = 3;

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
    let cells = Region::between(BlockPos::containing(body.min), BlockPos::containing(body.max));
    !collides(&world.terrain(), body) && !cells.cells().any(|at| is_deadly(world, at))
}

pub(crate) fn is_loaded_around(world: &World, point: DVec3) -> bool {
    let mut columns = Region::of_cell(BlockPos::containing(point)).grown(SEARCH_RADIUS).columns();
    columns.all(|at| !at.is_in_world() || world.column(at).is_some())
}

/// The nearest dry floor with head room and with nothing deadly beside it.
pub(crate) fn nearest(world: &World, point: DVec3) -> Option<DVec3> {
    let centre = BlockPos::containing(point.with_y(point.y.clamp(MIN_Y.into(), MAX_Y.into())));
    let Region { min, max } = Region::of_cell(centre).grown(SEARCH_RADIUS);
    let cells = Region::between(min, BlockPos(max.0.with_y(MAX_Y))).cells();
    let refuges = cells.filter(|&at| is_refuge(world, at));
    let nearest = refuges.min_by_key(|at| at.0.distance_squared(centre.0))?;
    Some(nearest.corner() + DVec3::new(0.5, 0.0, 0.5))
}

fn is_refuge(world: &World, at: BlockPos) -> bool {
    let is_clear = |at| {
        let cell = world.get(at).map(|state| world.registry().cell(state));
        cell.is_some_and(|cell| cell.collision().is_empty() && cell.fluid().is_none())
    };
    is_floor(world, at.beside(Direction::Down))
        && is_clear(at)
        && is_clear(at + IVec3::Y)
        && !Region::of_cell(at).grown(1).cells().any(|near| is_deadly(world, near))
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
