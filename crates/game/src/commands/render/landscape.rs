//! A seed's terrain or a saved world, seen from the spawn, by the player or from a chosen place.

use std::path::Path;

use anyhow::Result;
use glam::DVec3;
use scree_blocks::Registry;
use scree_physics::{Tuning, Walker};
use scree_render::{Camera, DrawnBody, DrawnDrop, Scene};
use scree_sim::{ColumnRecord, DropRecord};
use scree_storage::{Store, Stored};
use scree_world::{ColumnPos, World};
use scree_worldgen::{Generator, Seed};

use super::Subject;
use crate::cli::RenderOptions;
use crate::failure::tell;

const FIELD_OF_VIEW: f32 = 70.0;

/// Where the camera is unless the options say otherwise.
struct Viewpoint {
    eye: DVec3,
    look: [f32; 2],
}

impl Viewpoint {
    fn at_spawn(generator: &Generator) -> Self {
        let spawn = generator.spawn();
        Self { eye: Walker::new(spawn.feet).eye(&Tuning::JAVA), look: [spawn.yaw, 0.0] }
    }
}

pub(super) fn of_seed(options: &RenderOptions) -> Result<Subject> {
    let seed = options.seed.unwrap_or(Seed(0));
    let generator = Generator::new(&Registry::builtin(), seed, options.preset.into());
    survey(Viewpoint::at_spawn(&generator), options, |at| Ok(generator.column(at).into()))
}

/// Land that was never stored is drawn as a player would find it.
pub(super) fn of_world(folder: &Path, options: &RenderOptions) -> Result<Subject> {
    let store = Store::open_to_read(folder)?;
    let (setup, sim) = (store.setup(), store.sim()?);
    let generator = Generator::new(&Registry::builtin(), setup.seed, setup.preset);
    let viewpoint = match sim.as_ref().and_then(|sim| sim.players.first()) {
        Some(player) => {
            Viewpoint { eye: player.walker.eye(&setup.rules().tuning), look: player.look }
        }
        None => Viewpoint::at_spawn(&generator),
    };
    let mut subject = survey(viewpoint, options, |at| {
        match store.column(at)? {
            Stored::Found(column) => return Ok(column),
            Stored::Damaged(why) => {
                tell(format_args!(
                    "column {},{} is damaged, and is drawn as new: {why}",
                    at.x, at.z
                ));
            }
            Stored::Missing => {}
        }
        Ok(generator.column(at).into())
    })?;
    let scene = &mut subject.scene;
    scene.day_time = sim.as_ref().map_or(setup.start_time, |sim| sim.time) as f64;
    scene.seconds = sim.as_ref().map_or(0, |sim| sim.ticks) as f64 / 20.0;
    scene.moving_drops.extend(sim.iter().flat_map(|sim| &sim.strays).map(drawn));
    Ok(subject)
}

fn survey(
    viewpoint: Viewpoint,
    options: &RenderOptions,
    column_at: impl Fn(ColumnPos) -> Result<ColumnRecord>,
) -> Result<Subject> {
    let eye = options.at.unwrap_or(viewpoint.eye);
    let [yaw, pitch] = options.look.unwrap_or(viewpoint.look);
    let mut scene = Scene {
        camera: Camera { eye, yaw, pitch, roll: 0.0, fov: FIELD_OF_VIEW },
        view_distance: f32::from(options.distance) * 16.0,
        ..Scene::default()
    };

    // A column is drawn only when its neighbours are there too.
    let radius = i32::from(options.distance) + 2;
    let registry = Registry::builtin();
    let mut world = World::new(registry.clone());
    world.keep_lit();
    for at in ColumnPos::containing(eye).disc(radius) {
        let ColumnRecord { mut blocks, drops, bodies, .. } = column_at(at)?;
        blocks.light_up(&registry);
        world.insert_column(at, blocks);
        scene.moving_drops.extend(drops.iter().map(drawn));
        scene.bodies.extend(bodies.iter().map(|body| DrawnBody {
            block: body.block,
            pos: body.position,
            fuse: body.fuse.map(f32::from),
        }));
    }
    Ok(Subject { world, scene })
}

fn drawn(drop: &DropRecord) -> DrawnDrop {
    DrawnDrop { id: drop.id.0, stack: drop.stack, pos: drop.body.position() }
}
