//! A build on level grass, and a place to see it from.

use std::path::Path;

use anyhow::Result;
use glam::{DVec3, IVec3};
use scree_blocks::Registry;
use scree_builds::{Air, Build, Placing, Stance, Strangers};
use scree_physics::Direction;
use scree_world::{BlockPos, MAX_Y, Region, World};
use scree_worldgen::{Generator, Preset, Seed, Spawn};

use crate::failure::bad_input;

/// The player starts far enough back to take in the build, within these distances.
const STANDING_BACK: [f64; 2] = [5.0, 32.0];

pub(crate) struct Grounds {
    /// Only the columns that the build stands in.
    pub world: World,
    /// The least box that holds its blocks.
    pub bounds: Region,
    pub spawn: Spawn,
    /// What is not as the file has it.
    pub remarks: Vec<String>,
}

impl Grounds {
    /// Its lowest block rests on the grass, and each has the x and z that it has in the file.
    pub(crate) fn lay_out(build: &Build, path: &Path) -> Result<Self> {
        let registry = Registry::builtin();
        let meadow = Generator::new(&registry, Seed(0), Preset::Flat);
        let is_block: Vec<_> = build.palette().iter().map(|state| !state.is_air()).collect();
        let blocks = || build.cells().filter(|&(_, place)| is_block[usize::from(place)]);
        let extent =
            blocks().map(|(cell, _)| Region::of_cell(BlockPos(cell))).reduce(Region::union);
        let extent = extent.ok_or_else(|| {
            bad_input(format_args!("{path:?} holds only air; there is nothing to see"))
        })?;

        let lift = IVec3::Y * (meadow.spawn().feet.y as i32 - extent.min.0.y);
        let placing =
            Placing { corner: BlockPos(lift), stance: Stance::default(), air: Air::Spares };
        let patch = placing.patch(build, &registry);
        let mut world = World::new(registry.clone());
        patch
            .sections()
            .for_each(|at| world.insert_column(at.column(), meadow.column(at.column())));
        world.apply(&patch);

        let mut bounds = Region { min: extent.min + lift, max: extent.max + lift };
        let strangers = Strangers::in_build(build, &registry);
        let mut remarks = Vec::from_iter((!strangers.is_empty()).then(|| strangers.to_string()));
        if let excess @ 1.. = bounds.max.0.y - MAX_Y {
            remarks.push(format!("Its top {excess} layers are above the world, and are left out"));
            bounds.max.0.y = MAX_Y;
        }
        if let count @ 1.. = build.entities.len() {
            remarks.push(format!("Entities, such as paintings and animals, are left out: {count}"));
        }
        let spawn = stand_before(&world, bounds, front_of(build, extent));
        Ok(Self { world, bounds, spawn, remarks })
    }
}

/// The side that a low door is nearest to, or else a long one.
fn front_of(build: &Build, extent: Region) -> Direction {
    let door_axis = |state: &scree_builds::BlockState| match state.property("facing")? {
        _ if !state.name().ends_with("_door") => None,
        "east" | "west" => Some(0),
        _ => Some(2),
    };
    let axes: Vec<_> = build.palette().iter().map(door_axis).collect();
    let doors = build.cells().filter_map(|(cell, place)| Some((cell, axes[usize::from(place)]?)));
    let ways_out = doors.flat_map(|(cell, axis)| {
        let sides = Direction::HORIZONTAL.into_iter().filter(move |side| side.axis() == axis);
        sides.map(move |side| (depth(extent, side, cell) + 2 * cell.y, side))
    });
    let size = extent.max.0 - extent.min.0;
    let long_side = if size.x >= size.z { Direction::South } else { Direction::East };
    ways_out.min_by_key(|&(distance, _)| distance).map_or(long_side, |(_, side)| side)
}

/// How far `cell` is within that side of `region`.
fn depth(region: Region, side: Direction, cell: IVec3) -> i32 {
    let inward = |corner: BlockPos| (corner.0 - cell).dot(side.offset());
    inward(region.min).max(inward(region.max))
}

fn stand_before(world: &World, bounds: Region, front: Direction) -> Spawn {
    let (outward, whole) = (front.offset().as_dvec3(), bounds.bounds());
    let size = whole.max - whole.min;
    let mut edge = whole.centre() + outward * size / 2.0;
    // Scattered parts may leave nothing to see from the middle of the side.
    let outermost = (world.columns().filter_map(|(at, _)| at.region().intersection(bounds)))
        .filter(|part| depth(bounds, front, part.min.0).min(depth(bounds, front, part.max.0)) == 0);
    let distance = |point: &DVec3| (*point - edge).with_y(0.0).length();
    let parts = outermost.map(|part| edge.clamp(part.bounds().min, part.bounds().max));
    let nearest_part = parts.min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let gap = world.columns().map(|(at, _)| distance(&at.region().bounds().centre()));
    if gap.fold(f64::MAX, f64::min) > STANDING_BACK[1] {
        edge = nearest_part.unwrap_or(edge);
    }

    let width = size[2 - front.axis()];
    let back = (0.55 * width).max(1.5 * size.y).clamp(STANDING_BACK[0], STANDING_BACK[1]);
    let feet = ((edge + outward * back).floor() + 0.5).with_y(whole.min.y);
    Spawn { feet, yaw: outward.x.atan2(-outward.z).to_degrees() as f32 }
}
