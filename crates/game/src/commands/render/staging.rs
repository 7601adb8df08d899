//! A scenario, run to its end and framed.

use glam::DVec3;
use scree_physics::{Aabb, look_direction};
use scree_protocol::Cue;
use scree_render::{Camera, DrawnBody, DrawnDrop, Line, Puff, PuffKind, Scene};
use scree_scenario::{Run, Scenario};
use scree_sim::Notice;

use super::Subject;
use super::paths::{PLAYER_COLOUR, Paths};
use crate::cli::RenderOptions;

/// Narrower than in play, so that shapes keep their proportions.
const FIELD_OF_VIEW: f32 = 45.0;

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
    let camera = camera_on(subject, options);
    let farthest = camera.eye.distance(subject.centre()) + (subject.max - subject.min).length();
    let mut scene = Scene {
        camera,
        view_distance: (f32::from(options.distance) * 16.0)
            .max((1.5 * farthest as f32).min(1024.0)),
        seconds: sim.ticks() as f64 / 20.0,
        puffs,
        ..Scene::default()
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

/// Looks across the subject's long side, from just far enough back to take it all in.
fn camera_on(subject: Aabb, options: &RenderOptions) -> Camera {
    let half = (subject.max - subject.min) / 2.0;
    let toward_subject = |eye: DVec3| {
        let way = subject.centre() - eye;
        let pitch = (-way.y).atan2(way.with_y(0.0).length());
        [(-way.x).atan2(way.z), pitch].map(|radians| radians.to_degrees() as f32)
    };
    let across = [if half.z > half.x { 62.0 } else { 152.0 }, 28.0];
    let [yaw, pitch] = options.look.or(options.at.map(toward_subject)).unwrap_or(across);

    let forward = look_direction(yaw, pitch);
    let (right, up) = (look_direction(yaw + 90.0, 0.0), look_direction(yaw, pitch - 90.0));
    let tall = f64::from(FIELD_OF_VIEW / 2.0).to_radians().tan();
    let wide = tall * f64::from(options.size[0]) / f64::from(options.size[1]);
    let corners = [0, 1, 2, 3, 4, 5, 6, 7].map(|i| {
        half * DVec3::from_array([1, 2, 4].map(|bit| if i & bit == 0 { -1.0 } else { 1.0 }))
    });
    // Where two opposite sides of the view meet, when each just touches the subject.
    let fit = |across: DVec3, slope: f64| {
        let reach = |side: DVec3| {
            corners.iter().map(|c| c.dot(side) - slope * c.dot(forward)).fold(f64::MIN, f64::max)
        };
        let (ahead, behind) = (reach(across), reach(-across));
        (across * (ahead - behind) / 2.0, (ahead + behind) / (2.0 * slope))
    };
    let ((sideways, back_for_width), (upward, back_for_height)) = (fit(right, wide), fit(up, tall));
    let framing =
        subject.centre() + sideways + upward - forward * back_for_width.max(back_for_height);
    let eye = options.at.unwrap_or(framing);
    Camera { eye, yaw, pitch, roll: 0.0, fov: FIELD_OF_VIEW }
}
