//! `scree render`.

mod build;
mod framing;
mod landscape;
mod paths;
mod staging;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use glam::DVec3;
use scree_art::Theme;
use scree_physics::{Aabb, collides};
use scree_render::{Gpu, Renderer, Scene};
use scree_scenario::Scenario;
use scree_world::{ColumnPos, World};

use crate::cli::RenderOptions;
use crate::failure::{bad_input, of_build, tell};
use crate::headway::with_bar;
use crate::worlds;

/// What is to be drawn.
struct Subject {
    world: World,
    scene: Scene,
}

pub(crate) fn render(options: &RenderOptions, theme: &Theme) -> Result<()> {
    let out = &options.out;
    if out.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("png")) {
        return Err(bad_input(format_args!("--out must name a .png file, not {}", out.display())));
    }
    let Subject { world, mut scene } = subject(options)?;
    if let Some(tick) = options.time {
        scene.seconds = f64::from(tick) / 20.0;
        scene.day_time = f64::from(tick);
    }

    if collides(
        &world.terrain(),
        Aabb::new(scene.camera.eye, scene.camera.eye).grown(DVec3::splat(0.01)),
    ) {
        tell("the camera is inside a block; move it with --at");
    }

    let gpu = Gpu::headless()?;
    crate::crash::note_adapter(&gpu);
    let mut renderer =
        Renderer::new(&gpu, wgpu::TextureFormat::Rgba8Unorm, world.registry().clone());
    renderer.set_theme(theme);
    let here = ColumnPos::containing(scene.camera.eye);
    let reach = (scene.view_distance / 16.0) as i64 + 2;
    for (at, _) in world.columns().filter(|(at, _)| at.distance_squared(here) <= reach * reach) {
        renderer.column_loaded(at);
    }
    renderer.finish_terrain(&world, scene.camera.eye);

    let mut png = Vec::new();
    renderer.picture(options.size, &world, &scene)?.write_png(&mut png)?;
    fs::write(out, png).with_context(|| format!("cannot write {}", out.display()))
}

fn subject(options: &RenderOptions) -> Result<Subject> {
    let Some(path) = &options.path else { return landscape::of_seed(options) };
    let folder = if path.is_file() { None } else { worlds::locate(path) };
    let is_build = scree_builds::is_build(path);
    match folder {
        _ if options.until.is_some() && (folder.is_some() || is_build) => {
            Err(bad_input("--until is for scenarios; a world or a build is drawn as it was left"))
        }
        None if is_build => {
            let source = with_bar("Reading", |progress| scree_builds::open(path, progress));
            build::of_source(source.map_err(of_build)?, path, options)
        }
        Some(folder) => landscape::of_world(&folder, options),
        None if is_meant_as_world(path) => Err(worlds::no_such_world(path)),
        None => Ok(staging::stage(Scenario::read(path).map_err(bad_input)?, options)),
    }
}

fn is_meant_as_world(path: &Path) -> bool {
    path.is_dir() || path.extension().map_or(!path.exists(), |extension| extension == "redb")
}
