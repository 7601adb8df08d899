//! A build on a patch of grass, or the heart of a Java Edition world, framed.

use std::path::Path;

use anyhow::Result;
use glam::IVec3;
use scree_blocks::{Registry, StateId};
use scree_builds::Source;
use scree_render::Scene;
use scree_world::{BlockPos, Column, ColumnPos, MIN_Y, Region, SectionPos, World};
use scree_worldgen::{Generator, Preset, Seed};

use super::{Subject, framing};
use crate::cli::RenderOptions;
use crate::failure::tell;
use crate::signs;
use crate::tour::{Grounds, JavaLand, Land, MOST_COMPLAINTS};

/// From the front, but enough to one side that two walls show. In degrees.
const OBLIQUITY: f32 = 32.0;
const PITCH: f32 = 24.0;
/// The height of a camera from which a cloud could be in the way.
const CLEAR_ABOVE: f64 = 128.0;
/// In blocks. More of a scattered build than this would be specks in the fog.
const WIDEST_FRAME: i32 = 640;

pub(super) fn of_source(source: Source, path: &Path, options: &RenderOptions) -> Result<Subject> {
    let (mut world, scene, remarks) = match source {
        Source::Build(build) => on_grass(Grounds::lay_out(&build, path)?, options),
        Source::World(world) => from_above(&JavaLand::new(world), path, options)?,
    };
    remarks.into_iter().for_each(tell);
    world.keep_lit();
    // Neither a cloud nor the shadow of a wide roof may hide the subject.
    let has_clouds = scene.camera.eye.y < CLEAR_ABOVE;
    let inscriptions = signs::near(scene.camera.eye, &world);
    Ok(Subject { world, scene: Scene { has_clouds, inscriptions, brightness: 1.0, ..scene } })
}

fn on_grass(grounds: Grounds, options: &RenderOptions) -> (World, Scene, Vec<String>) {
    let Grounds { world: plots, bounds, spawn, remarks, .. } = grounds;
    let centre = options.at.map_or(BlockPos::containing(spawn.feet), BlockPos::containing);
    let is_vast = (bounds.max.0 - bounds.min.0).max_element() > WIDEST_FRAME;
    let near = Region::of_cell(centre).grown(WIDEST_FRAME / 2).intersection(bounds);
    let bounds = near.filter(|_| is_vast).unwrap_or(bounds);
    let margin = (bounds.max.0 - bounds.min.0 + 1).as_dvec3() * 0.04;
    let scene =
        framing::scene_of(bounds.bounds().grown(margin), [spawn.yaw - OBLIQUITY, PITCH], options);

    let registry = Registry::builtin();
    let meadow = Generator::new(&registry, Seed(0), Preset::Flat);
    let mut world = World::empty(registry);
    for at in columns_around(ColumnPos::containing(scene.camera.eye), scene.view_distance) {
        world.insert_column(at, plots.column(at).cloned().unwrap_or_else(|| meadow.column(at)));
    }
    (world, scene, remarks)
}

fn from_above(
    land: &JavaLand,
    path: &Path,
    options: &RenderOptions,
) -> Result<(World, Scene, Vec<String>)> {
    let spot = options.at.map_or_else(|| land.spawn(path).map(|spawn| spawn.feet), Ok)?;
    let centre = ColumnPos::containing(spot);
    let (mut world, mut remarks) = (World::empty(Registry::builtin()), land.remarks_around(centre));
    let mut faults = Vec::new();
    for at in columns_around(centre, f32::from(options.distance) * 16.0) {
        match land.column(at) {
            Ok(column) => column.into_iter().for_each(|column| world.insert_column(at, column)),
            Err(error) => faults.push(format!("a chunk is left empty: {error}")),
        }
    }
    if let more @ 1.. = faults.len().saturating_sub(MOST_COMPLAINTS) {
        faults.splice(MOST_COMPLAINTS.., [format!("so are {more} more")]);
    }
    remarks.extend(faults);
    let tops = world.columns().flat_map(|(at, column)| skyline(at, column));
    let bounds = tops.map(Region::of_cell).reduce(Region::union);
    // The margin takes in the thickness of a floor.
    let bounds = bounds.unwrap_or(Region::of_cell(BlockPos(IVec3::Y * MIN_Y))).grown(2);
    let mut scene = framing::scene_of(bounds.bounds(), [180.0 - OBLIQUITY, 40.0], options);
    if options.at.is_some() {
        scene.view_distance = f32::from(options.distance) * 16.0;
    }
    Ok((world, scene, remarks))
}

/// The highest block at each x and z that has one.
fn skyline(at: ColumnPos, column: &Column) -> impl Iterator<Item = BlockPos> {
    (0..256).filter_map(move |spot| {
        let levels = SectionPos::LEVELS.rev().filter(|&level| column.section(level).is_some());
        let mut downward = levels.flat_map(|level| {
            let foot = at.section(level).origin() + IVec3::new(spot % 16, 0, spot / 16);
            (0..16).rev().map(move |y| foot + IVec3::Y * y)
        });
        downward.find(|&cell| column.get(cell) != StateId::AIR)
    })
}

/// Those within `reach` blocks, and a ring more.
fn columns_around(centre: ColumnPos, reach: f32) -> impl Iterator<Item = ColumnPos> {
    centre.disc((reach / 16.0) as i32 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_skyline_has_the_top_of_each_stack_in_whatever_section() {
        let (mut column, stone) = (Column::default(), Registry::builtin().known_state("stone"));
        let tops = [BlockPos::new(-16, 65, 32), BlockPos::new(-3, -20, 40)];
        tops.into_iter().chain([BlockPos::new(-16, 3, 32)]).for_each(|at| column.set(at, stone));
        assert_eq!(skyline(ColumnPos { x: -1, z: 2 }, &column).collect::<Vec<_>>(), tops);
    }
}
