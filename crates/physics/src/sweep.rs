//! Moving a box through terrain: the one sweep that every body uses.

use glam::DVec3;

use crate::limits::{is_sane_box, sane_velocity};
use crate::obstacles::Obstacles;
use crate::terrain::block;
use crate::{Aabb, Terrain};

/// Java Edition's tolerance: boxes that overlap by no more than this only touch.
pub(crate) const EPSILON: f64 = 1e-7;

/// Further than any gait goes in a tick. Searches for ledges and edges are cut short beyond it.
pub(crate) const LONG_MOVE: f64 = 8.0;

/// How much of `motion` the box `body` can make before the terrain stops it.
///
/// It moves one axis at a time, as in Java Edition: y, then the longer of x and z, then the other.
/// Nothing is skipped at any speed. A box that already overlaps a block may move out of it.
///
/// A `body` that is not finite or exceeds [`MAX_BODY_SIZE`](crate::MAX_BODY_SIZE) does not move.
///
/// ```
#[doc = hidden_plain!()]
/// use scree_physics::{Aabb, glam::dvec3, sweep};
///
/// // It falls 2 blocks to the ground, and slides along it.
/// let barrel = Aabb::standing_at(dvec3(0.5, 2.0, 0.5), 1.0, 1.0);
/// assert_eq!(sweep(&Plain, barrel, dvec3(3.0, -500.0, 0.0)), dvec3(3.0, -2.0, 0.0));
/// ```
pub fn sweep(terrain: &impl Terrain, body: Aabb, motion: DVec3) -> DVec3 {
    if is_sane_box(&body) { clip(terrain, body, sane_velocity(motion)) } else { DVec3::ZERO }
}

/// Whether `body` overlaps a collision box or an unloaded cell by more than 1e-7.
///
/// A `body` that is not finite or exceeds [`MAX_BODY_SIZE`](crate::MAX_BODY_SIZE) collides.
pub fn collides(terrain: &impl Terrain, body: Aabb) -> bool {
    !is_sane_box(&body) || terrain.obstruct(&body.shrunk(EPSILON))
}

/// [`sweep`], for a box and a motion that are known to be within the limits.
#[inline]
pub(crate) fn clip(obstacles: &impl Obstacles, body: Aabb, motion: DVec3) -> DVec3 {
    let mut sweeper = Sweeper { obstacles, start: body, body, motion };
    let y = sweeper.advance::<1>();
    if motion.x.abs() < motion.z.abs() {
        let z = sweeper.advance::<2>();
        DVec3::new(sweeper.advance::<0>(), y, z)
    } else {
        let x = sweeper.advance::<0>();
        DVec3::new(x, y, sweeper.advance::<2>())
    }
}

struct Sweeper<'a, T> {
    obstacles: &'a T,
    start: Aabb,
    body: Aabb,
    motion: DVec3,
}

impl<T: Obstacles> Sweeper<'_, T> {
    /// Moves the box as far as it can go along one axis, and returns that distance.
    #[inline]
    fn advance<const AXIS: usize>(&mut self) -> f64 {
        let wanted = self.motion[AXIS];
        if wanted == 0.0 {
            return 0.0;
        }
        let distance = self.free_distance::<AXIS>(wanted);
        if distance.abs() < EPSILON && (distance != wanted || self.is_anything_near()) {
            return 0.0;
        }
        self.body.min[AXIS] += distance;
        self.body.max[AXIS] += distance;
        distance
    }

    #[inline]
    fn free_distance<const AXIS: usize>(&self, wanted: f64) -> f64 {
        let forward = wanted > 0.0;
        let face = if forward { self.body.max[AXIS] } else { self.body.min[AXIS] };
        let mut path = self.body.shrunk(EPSILON);
        (path.min[AXIS], path.max[AXIS]) =
            if forward { (face - EPSILON, face + wanted) } else { (face + wanted, face + EPSILON) };

        let mut distance = wanted;
        self.obstacles.each_within(&path, |obstacle, _| {
            if forward {
                let gap = obstacle.min[AXIS] - face;
                if gap >= -EPSILON && gap < distance {
                    distance = gap;
                }
            } else {
                let gap = obstacle.max[AXIS] - face;
                if gap <= EPSILON && gap > distance {
                    distance = gap;
                }
            }
        });
        distance
    }

    /// Java Edition drops a move of under 1e-7 only when the swept box meets some block.
    #[cold]
    fn is_anything_near(&self) -> bool {
        self.obstacles.obstruct(&self.start.swept(self.motion))
    }
}

/// Tries the move again from each ledge within `step_height`, lowest first, and returns the first
/// that gets further sideways than `clipped` did.
pub(crate) fn step_up(
    terrain: &impl Terrain,
    body: Aabb,
    wanted: DVec3,
    clipped: DVec3,
    step_height: f32,
) -> Option<DVec3> {
    let landed = clipped.y != wanted.y && wanted.y < 0.0;
    let start = if landed { body.shifted(DVec3::Y * clipped.y) } else { body };
    let ahead = wanted.map(|distance| distance.clamp(-LONG_MOVE, LONG_MOVE));
    let reach = start.swept(ahead.with_y(f64::from(step_height)));
    let sideways = |motion: DVec3| motion.x * motion.x + motion.z * motion.z;

    let mut tried = None;
    while let Some(height) = next_ledge(terrain, &reach, tried).filter(|&h| h <= step_height) {
        tried = Some(height);
        if height == clipped.y as f32 {
            continue;
        }
        let stepped = clip(terrain, start, DVec3::new(wanted.x, f64::from(height), wanted.z));
        if sideways(stepped) > sideways(clipped) {
            return Some(stepped - DVec3::Y * (body.min.y - start.min.y));
        }
    }
    None
}

/// The lowest top or bottom of a box in `reach` that is higher than `above`, measured from the
/// bottom of `reach`. Looking again for each ledge spares a sorted list and its allocation.
fn next_ledge(terrain: &impl Terrain, reach: &Aabb, above: Option<f32>) -> Option<f32> {
    let mut lowest = None;
    terrain.each_within(reach, |_, at| {
        for y in block(terrain, at).collision().iter().flat_map(|part| [part.min.y, part.max.y]) {
            let height = (y + f64::from(at.y) - reach.min.y) as f32;
            let untried = above.map_or(height >= 0.0, |above| height > above);
            if untried && lowest.is_none_or(|lowest| height < lowest) {
                lowest = Some(height);
            }
        }
    });
    lowest
}
