//! A scenario, run to its end and framed.

use glam::DVec3;
use scree_physics::Aabb;
use scree_protocol::Cue;
use scree_render::{DrawnBody, DrawnDrop, Line, Puff, PuffKind, Scene};
use scree_scenario::{Run, Scenario};
use scree_sim::Notice;

use super::paths::{PLAYER_COLOUR, Paths};
use super::{Subject, framing};
use crate::cli::RenderOptions;

pub(super) fn stage(scenario: Scenario, options: &RenderOptions) -> Subject {
    let built = scenario.built_region().map(|region| region.bounds());
    let mut run = Run::new(scenario);
    let mut paths = Paths::default();
    let mut puffs = Vec::new();
    paths.note(&run.sim);
    run.sim.level.take_notices();
    while options.until.is_none_or(|last| run.sim.ticks() < last) && run.advance() {
        paths.note(&run.sim);
        follow_smoke(&mut puffs, run.sim.level.take_notices());
    }
    let sim = run.sim;

    let subject = subject_bounds(paths.extent, built);
    let size = subject.max - subject.min;
    let across_long_side = [if size.z > size.x { 62.0 } else { 152.0 }, 28.0];
    let mut scene = Scene {
        seconds: sim.ticks() as f64 / 20.0,
        puffs,
        ..framing::scene_of(subject, across_long_side, options)
    };
    scene.bodies.extend(sim.level.bodies().map(|body| DrawnBody {
        block: body.block,
        pos: body.position,
        fuse: body.fuse.map(f32::from),
    }));
    scene.moving_drops.extend(sim.level.items().drops().iter().map(|drop| DrawnDrop {
        id: drop.id.0,
        stack: drop.contents.stack,
        pos: drop.body.position(),
    }));
    if !options.no_paths {
        scene.lines.extend(paths.lines());
        for player in sim.players() {
            scene
                .lines
                .extend(Line::edges(player.walker.bounds(&sim.rules().tuning), PLAYER_COLOUR));
        }
    }
    let mut world = sim.level.world().clone();
    world.keep_lit();
    Subject { world, scene }
}

/// Ages `puffs` by one tick, and adds those that the tick has made.
fn follow_smoke(puffs: &mut Vec<Puff>, notices: Vec<Notice>) {
    puffs.retain_mut(|puff| {
        puff.age += 1.0 / 20.0;
        puff.age < 1.5
    });
    for notice in notices {
        let (kind, pos) = match notice {
            Notice::Cue { cue: Cue::Explosion, at, .. } => (PuffKind::Blast, at),
            Notice::Cue { cue: Cue::Fizz, at, .. } => (PuffKind::Steam, at),
            _ => continue,
        };
        puffs.push(Puff { kind, pos, age: 0.0 });
    }
}

/// What moved, and the blocks near it. A wide floor must not shrink the action to a speck.
fn subject_bounds(moved: Option<Aabb>, built: Option<Aabb>) -> Aabb {
    let Some(moved) = moved else { return built.unwrap_or(Aabb::UNIT) };
    let action = moved.swept(DVec3::Y * 1.8).grown(DVec3::new(1.0, 0.2, 1.0));
    let near = action.grown(DVec3::splat(1.5));
    let within_near = |corner: DVec3| corner.clamp(near.min, near.max);
    built.map_or(action, |built| {
        Aabb::new(action.min.min(within_near(built.min)), action.max.max(within_near(built.max)))
    })
}
