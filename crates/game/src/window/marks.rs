//! The lines that practice draws in a world: a checkpoint, a jump's footprints, and a path.

use glam::{DVec3, dvec3};
use scree_physics::{Tuning, look_direction};
use scree_practice::{Checkpoint, Jump, Landing, Waypoint};
use scree_render::Line;

type Colour = [u8; 4];

const GOLD: Colour = [255, 206, 92, 255];
/// It stands out against the sky.
const PINK: Colour = [255, 64, 176, 255];
/// It shows on quartz, on ice and on deepslate.
const BLUE: Colour = [48, 116, 255, 255];
const GREEN: Colour = [130, 235, 90, 255];
const RED: Colour = [255, 96, 80, 255];

/// Just off the floor, which would otherwise hide half of a line.
const LIFT: DVec3 = dvec3(0.0, 0.02, 0.0);
/// How many ticks of a path are drawn, before the present one and after it.
const PAST_TICKS: usize = 600;
const COMING_TICKS: usize = 200;

/// An arrow on the ground that faces its way and, for an `eye` that is elsewhere, a flag.
pub(super) fn checkpoint(checkpoint: &Checkpoint, eye: DVec3) -> Vec<Line> {
    let (feet, yaw) = (checkpoint.spot.feet + LIFT, checkpoint.look[0]);
    let [ahead, right] = [yaw, yaw + 90.0].map(|yaw| look_direction(yaw, 0.0) * 0.3);
    let (tip, tail) = (feet + ahead, feet - ahead * 0.4);
    let mut lines = joined(&[tip, feet - ahead + right, tail, feet - ahead - right, tip], PINK);
    if (eye - feet).with_y(0.0).length() > 1.5 {
        let (top, across) = (feet + DVec3::Y * 2.0, (eye - feet).cross(DVec3::Y).normalize() * 0.6);
        let flag = joined(&[feet, top, top + across - DVec3::Y * 0.25, top - DVec3::Y * 0.5], PINK);
        lines.extend(flag.iter().map(|&line| Line { through_walls: true, ..faint(line) }));
        lines.extend(flag);
    }
    lines
}

/// The bottom of the player's box as they took off, and as the jump was decided.
pub(super) fn jump(jump: &Jump, tuning: &Tuning) -> Vec<Line> {
    let (end, colour) = match jump.landing {
        Landing::Made(margin) => (margin.feet, GREEN),
        Landing::Missed(margin) => (margin.feet, RED),
        Landing::HitSide => (jump.end, RED),
        Landing::Plain | Landing::Ladder | Landing::Splash => (jump.end, BLUE),
        Landing::Falling | Landing::Fell | Landing::CutShort | Landing::NoJump => {
            return footprint(jump.take_off, BLUE, tuning);
        }
    };
    [footprint(jump.take_off, BLUE, tuning), footprint(end, colour, tuning)].concat()
}

fn footprint(feet: DVec3, colour: Colour, tuning: &Tuning) -> Vec<Line> {
    let half = f64::from(tuning.walker.width / 2.0);
    let corners = [(-half, -half), (half, -half), (half, half), (-half, half), (-half, -half)];
    joined(&corners.map(|(x, z)| feet + LIFT + dvec3(x, 0.0, z)), colour)
}

/// Gold on the ground and pink in the air, with a notch for each tick, and faint after `tick`.
pub(super) fn path(path: &[Waypoint], tick: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for index in tick.saturating_sub(PAST_TICKS).max(1)..path.len().min(tick + COMING_TICKS) {
        let (from, to) = (path[index - 1], path[index]);
        if !to.is_teleport && from.feet != to.feet {
            let colour = if from.on_ground && to.on_ground { GOLD } else { PINK };
            let points = [from.feet, to.feet, to.feet + DVec3::Y * 0.07].map(|point| point + LIFT);
            let stretch = joined(&points, colour).into_iter();
            lines.extend(stretch.map(|line| if index > tick { faint(line) } else { line }));
        }
    }
    lines
}

fn joined(points: &[DVec3], colour: Colour) -> Vec<Line> {
    let line = |ends: &[DVec3]| Line {
        from: ends[0],
        to: ends[1],
        colour,
        width: 3.0,
        through_walls: false,
    };
    points.windows(2).map(line).collect()
}

fn faint(line: Line) -> Line {
    let [red, green, blue, _] = line.colour;
    Line { colour: [red, green, blue, 140], width: 2.0, ..line }
}
