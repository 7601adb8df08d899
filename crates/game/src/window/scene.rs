//! Tells the renderer what the client knows.

use glam::{DVec3, IVec3};
use scree_client::{Client, MovingBody, TICK, Viewpoint};
use scree_physics::{Aabb, DROP_SIZE, Escape, RayHit, Terrain, look_direction, raycast};
use scree_protocol::Cue;
use scree_protocol::Sleep;
use scree_render::{Camera, DrawnBody, DrawnDrop, Line, Marker, Puff, PuffKind};
use scree_world::{BlockPos, ColumnPos, Region, World};

use super::companions;
use crate::session::drawn;

pub(super) const BODY_COLOUR: [u8; 4] = [255, 214, 64, 255];

pub(super) fn camera(view: &Viewpoint, [yaw, pitch]: [f32; 2], fov: f32, bobs: bool) -> Camera {
    let bob = if bobs { view.bob } else { glam::DVec2::ZERO };
    let eye = view.eye + look_direction(yaw + 90.0, 0.0) * bob.x + DVec3::Y * bob.y;
    Camera { eye, yaw, pitch, roll: bob.x as f32 * 5.0, fov: fov * view.zoom as f32 }
}

/// The block under the crosshair.
pub(super) fn target(client: &Client, eye: DVec3, yaw: f32, pitch: f32) -> Option<RayHit> {
    raycast(&client.world.terrain(), eye, look_direction(yaw, pitch), client.player.mode.reach())
        .filter(|hit| BlockPos(hit.cell).is_in_world())
}

pub(super) fn moving_drops(client: &Client, view: &Viewpoint, progress: f64) -> Vec<DrawnDrop> {
    // To the waist, so that a drop never flies through the camera.
    let waist = view.feet.lerp(view.eye, 0.35);
    let other = |player| client.company.figure(player, progress).as_ref().map(companions::waist);
    let place_of = |player| if player == client.id() { Some(waist) } else { other(player) };
    let flying = client.drops.flying(progress, place_of);
    client.drops.moving(progress).chain(flying).map(drawn).collect()
}

pub(super) fn body(MovingBody { block, position, fuse }: MovingBody) -> DrawnBody {
    DrawnBody { block, pos: position, fuse }
}

/// Of a cue with its place, and its age in ticks.
pub(super) fn puff((cue, pos, ticks): (Cue, DVec3, f64)) -> Puff {
    let kind = if cue == Cue::Explosion { PuffKind::Blast } else { PuffKind::Steam };
    Puff { kind, pos, age: ticks as f32 * TICK.as_secs_f32() }
}

/// For each buried drop, a red cube on its cell and a line along its way out.
pub(super) fn escapes(client: &Client, progress: f64) -> impl Iterator<Item = (Marker, Line)> {
    const LIFT: DVec3 = DVec3::new(0.0, DROP_SIZE / 2.0, 0.0);
    client.drops.moving(progress).filter_map(|drop| {
        let from = drop.position + LIFT;
        let to = if let Escape::To(spot) = drop.escape? { spot + LIFT } else { from + DVec3::Y };
        let cell = Region::of_cell(BlockPos::containing(from)).bounds();
        let line = Line { from, to, colour: [255, 240, 90, 255], width: 4.0, through_walls: true };
        Some((Marker { bounds: cell, colour: [255, 40, 40, 80] }, line))
    })
}

/// The collision boxes of the blocks near `feet`.
pub(super) fn block_boxes(world: &World, feet: DVec3) -> Vec<Line> {
    const REACH: IVec3 = IVec3::new(4, 3, 4);
    let (terrain, here) = (world.terrain(), BlockPos::containing(feet));
    let mut lines = Vec::new();
    for at in Region::between(here + -REACH, here + REACH).cells() {
        for part in terrain.cell(at.0).into_iter().flat_map(|cell| cell.collision()) {
            lines.extend(Line::edges(part.shifted(at.corner()), [90, 225, 255, 220]));
        }
    }
    lines
}

/// Those of the blocks near the player, and the boxes of all bodies in sight.
pub(super) fn collision_boxes(client: &Client, view: &Viewpoint, progress: f64) -> Vec<Line> {
    const DROP_REACH_COLUMNS: i32 = 2;
    const MOST_DROPS: usize = 5000;

    let mut lines = block_boxes(&client.world, view.feet);
    let body = client.walker().bounds(&client.tuning).shifted(view.feet - client.walker().position);
    lines.extend(Line::edges(body, BODY_COLOUR));

    let span = -DROP_REACH_COLUMNS..=DROP_REACH_COLUMNS;
    let near = ColumnPos::containing(view.feet);
    let columns = span.clone().flat_map(|x| span.clone().map(move |z| near.offset(x, z)));
    let resting = columns.flat_map(|column| client.drops.resting_in(column));
    for drop in client.drops.moving(progress).chain(resting).take(MOST_DROPS) {
        lines.extend(Line::edges(Aabb::standing_at(drop.position, DROP_SIZE, DROP_SIZE), [255; 4]));
    }
    lines
}

/// Lowers a sleeper's eye onto the bed, and turns it to the ceiling.
pub(super) fn in_bed(standing: Camera, sleep: Sleep, progress: f64) -> Camera {
    const TICKS_TO_LIE_DOWN: f64 = 12.0;
    let share = ((f64::from(sleep.ticks) + progress) / TICKS_TO_LIE_DOWN).min(1.0);
    let eased = share * share * (3.0 - 2.0 * share);
    let eye = standing.eye.lerp(sleep.bed.corner() + DVec3::new(0.5, 0.85, 0.5), eased);
    Camera { eye, pitch: standing.pitch + (-35.0 - standing.pitch) * eased as f32, ..standing }
}
