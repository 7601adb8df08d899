//! A Java Edition world as land, and where in it to start.

use std::path::Path;

use anyhow::Result;
use glam::{DVec3, IVec2, IVec3};
use scree_blocks::{Registry, StateId};
use scree_builds::{BuildError, ChunkImporter, JavaWorld, Strangers};
use scree_world::{BlockPos, Column, ColumnPos, MAX_Y, MIN_Y, SectionPos};
use scree_worldgen::Spawn;

use super::{Land, MOST_COMPLAINTS};
use crate::failure::{bad_input, of_build};

/// If so many chunks in a row are only half made, one of those will do to start in.
const MOST_CHUNKS_TRIED: usize = 256;
/// A spawn that is further above the ground than this was never a place to stand.
const LONGEST_DROP: i32 = 4;
/// In chunks around the spawn.
const SURVEYED: i32 = 2;

pub(crate) struct JavaLand {
    world: JavaWorld,
    importer: ChunkImporter,
}

impl Land for JavaLand {
    fn column(&self, at: ColumnPos) -> Result<Option<Column>, BuildError> {
        let chunk = self.world.chunk(at.x, at.z)?;
        Ok(chunk.map(|chunk| self.importer.column(&chunk)))
    }

    fn places(&self) -> Vec<ColumnPos> {
        let places = self.world.chunks().map(|at| ColumnPos { x: at.x, z: at.y });
        places.filter(|at| at.is_in_world()).collect()
    }
}

impl JavaLand {
    pub(crate) fn new(world: JavaWorld) -> Self {
        Self { world, importer: ChunkImporter::new(Registry::builtin()) }
    }

    /// The world's own spawn if there is ground there, or else the nearest ground to it, or to the
    /// middle of the land.
    pub(crate) fn spawn(&self, path: &Path) -> Result<Spawn> {
        let mut places = self.places();
        let wish = self.world.spawn().map(BlockPos).filter(|at| at.column().is_in_world());
        let wish = wish.unwrap_or_else(|| middle_of(&places));
        places.sort_by_key(|at| at.distance_squared(wish.column()));

        let (mut second_best, mut first_fault) = (None, None);
        for (tried, at) in places.into_iter().enumerate() {
            match self.world.chunk(at.x, at.z) {
                _ if tried >= MOST_CHUNKS_TRIED && second_best.is_some() => break,
                Ok(None) => {}
                Ok(Some(chunk)) => match footing(&self.importer.column(&chunk), at, wish) {
                    Some(feet) if chunk.is_finished => return Ok(Spawn { feet, yaw: 0.0 }),
                    feet => second_best = second_best.or(feet),
                },
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        let no_ground = || bad_input(format_args!("{path:?} holds no blocks to stand on"));
        let feet = second_best.ok_or_else(|| first_fault.map_or_else(no_ground, of_build))?;
        Ok(Spawn { feet, yaw: 0.0 })
    }

    /// What is not as the files have it, near `centre`. To survey it all could take minutes.
    pub(crate) fn remarks_around(&self, centre: ColumnPos) -> Vec<String> {
        let (registry, mut strangers) = (Registry::builtin(), Strangers::default());
        let mut is_too_tall = false;
        let span = -SURVEYED..=SURVEYED;
        for at in span.clone().flat_map(|x| span.clone().map(move |z| centre.offset(x, z))) {
            let Ok(Some(chunk)) = self.world.chunk(at.x, at.z) else { continue };
            strangers.add_chunk(&chunk, &registry);
            is_too_tall |= chunk.sections.iter().any(|it| !SectionPos::LEVELS.contains(&it.y));
        }
        let lacking = format!("{strangers}. That is near the spawn; scree inspect counts them all");
        let cut = format!("Blocks below y = {MIN_Y} and above y = {MAX_Y} are left out");
        let remarks = [(!strangers.is_empty(), lacking), (is_too_tall, cut)];
        let remarks = remarks.into_iter().filter_map(|(applies, text)| applies.then_some(text));
        let unreadable = self.world.unreadable().iter().take(MOST_COMPLAINTS);
        remarks.chain(unreadable.map(|error| format!("A file is left out: {error}"))).collect()
    }
}

/// High above the chunk that is most surrounded by others.
fn middle_of(places: &[ColumnPos]) -> BlockPos {
    let median = |axis: fn(&ColumnPos) -> i32| {
        let mut values: Vec<_> = places.iter().map(axis).collect();
        values.sort_unstable();
        values.get(values.len() / 2).map_or(0, |chunk| chunk * 16 + 8)
    };
    BlockPos::new(median(|at| at.x), MAX_Y + 1, median(|at| at.z))
}

/// Where to stand in one column: at `wish` if that is a place to stand, even indoors, or else on
/// top of the nearest ground, and on dry ground if there is any.
fn footing(column: &Column, at: ColumnPos, wish: BlockPos) -> Option<DVec3> {
    let registry = Registry::builtin();
    let cell = |at: IVec3| registry.cell(column.get(BlockPos(at)));
    let floor_below = |from: IVec3, depth: i32| {
        let mut cells = (1..=depth).map(|down| from - IVec3::Y * down);
        cells.find(|&at| !cell(at).collision().is_empty() || cell(at).fluid().is_some())
    };
    let feet_on = |floor: IVec3| {
        let height = cell(floor).collision().iter().map(|part| part.max.y).reduce(f64::max);
        floor.as_dvec3() + DVec3::new(0.5, height.unwrap_or(1.0), 0.5)
    };

    let start = wish.0.with_y(wish.0.y.clamp(MIN_Y, MAX_Y + 1));
    let has_headroom = [start, start + IVec3::Y].iter().all(|&at| cell(at).collision().is_empty());
    let own = floor_below(start, LONGEST_DROP).filter(|_| has_headroom && wish.column() == at);
    let corner = at.region().min.0;
    let tops =
        (0..256).map(|index| IVec3::new(corner.x + index % 16, MAX_Y + 1, corner.z + index / 16));
    let rank = |&floor: &IVec3| {
        let is_leafy = registry.state(column.get(BlockPos(floor))).block.name().ends_with("leaves");
        let offset = IVec2::new(floor.x - wish.0.x, floor.z - wish.0.z).as_i64vec2();
        (cell(floor).fluid().is_some(), is_leafy, offset.length_squared())
    };
    let ground_under = |top| {
        let surface = floor_below(top, MAX_Y + 1 - MIN_Y)?;
        let is_roof = registry.state(column.get(BlockPos(surface))).block.name() == "bedrock";
        let mut below = (MIN_Y..surface.y).rev().map(|y| surface.with_y(y)).filter(|_| is_roof);
        let is_open = |at: IVec3| column.get(BlockPos(at)) == StateId::AIR;
        // The Nether has a roof of bedrock.
        let cavern = below.find(|&at| is_open(at) && is_open(at + IVec3::Y));
        cavern.and_then(|at| floor_below(at, at.y - MIN_Y)).or(Some(surface))
    };
    let open = || tops.filter_map(ground_under).min_by_key(rank);
    own.or_else(open).map(feet_on)
}
