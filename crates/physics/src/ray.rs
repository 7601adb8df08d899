//! Rays: what the crosshair hits, and whether two points can see each other.

use glam::{DVec3, IVec3};

use crate::limits::is_sane_position;
use crate::terrain::{CellRange, block, cell_of};
use crate::{Aabb, Direction, Terrain};

/// The length of the longest ray, in blocks.
pub const MAX_RAY_LENGTH: f64 = 4096.0;

/// Where a ray met a block.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The block that was hit.
    pub cell: IVec3,
    /// The face of the outline box that the ray came in by.
    pub face: Direction,
    /// The point on that face, in world coordinates.
    pub point: DVec3,
    /// How far `point` is from the ray's origin.
    pub distance: f64,
}

/// The first outline box that a ray meets within `reach` blocks. An unloaded cell ends the ray.
///
/// `direction` need not be of unit length. A ray that starts inside a box hits it at once.
/// `reach` is cut to [`MAX_RAY_LENGTH`], and a ray that is not finite hits nothing.
///
/// ```
#[doc = hidden_plain!()]
/// use scree_physics::glam::{dvec3, ivec3};
/// use scree_physics::{Direction, look_direction, raycast};
///
/// let hit = raycast(&Plain, dvec3(0.5, 1.62, 0.5), look_direction(0.0, 45.0), 4.5).unwrap();
/// assert_eq!((hit.cell, hit.face), (ivec3(0, -1, 2), Direction::Up));
///
/// // Mining would empty `hit.cell`, and building would fill this.
/// assert_eq!(hit.cell + hit.face.offset(), ivec3(0, 0, 2));
/// ```
pub fn raycast(
    terrain: &impl Terrain,
    origin: DVec3,
    direction: DVec3,
    reach: f64,
) -> Option<RayHit> {
    let ray = Ray::new(origin, direction, reach)?;
    for at in ray.cells() {
        let nearest = (terrain.cell(at)?.outline().iter())
            .filter_map(|part| ray.entry(&part.placed(at)))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((distance, face)) = nearest {
            return Some(RayHit { cell: at, face, point: ray.at(distance), distance });
        }
    }
    None
}

/// Whether the line between two points meets no collision box and no unloaded cell.
///
/// Its ends may rest on a box. In between, grazing one counts as meeting it, so that no line slips
/// through the seam between two blocks. A line longer than [`MAX_RAY_LENGTH`] is never clear.
pub fn is_line_clear(terrain: &impl Terrain, from: DVec3, to: DVec3) -> bool {
    const END_MARGIN: f64 = 1e-6;
    let length = from.distance(to);
    if length <= 2.0 * END_MARGIN {
        return true;
    }
    let direction = (to - from) / length;
    let ray = Ray::new(from + direction * END_MARGIN, direction, length - 2.0 * END_MARGIN);
    ray.filter(|_| length <= MAX_RAY_LENGTH).is_some_and(|ray| {
        let meets = |at| {
            block(terrain, at).collision().iter().any(|part| ray.entry(&part.placed(at)).is_some())
        };
        // A line along a cell's side also touches the cell beyond that side, and the cell below
        // may hold a fence that reaches into this one.
        let is_on_side = from.cmpeq(to) & from.cmpeq(cell_of(ray.origin).as_dvec3());
        let behind = IVec3::from(is_on_side).with_y(1);
        !ray.cells().any(|at| CellRange { min: at - behind, max: at }.any(meets))
    })
}

/// Whether the line between two different points meets `target`.
pub(crate) fn line_meets(from: DVec3, to: DVec3, target: &Aabb) -> bool {
    Ray::new(from, to - from, from.distance(to)).is_some_and(|ray| ray.entry(target).is_some())
}

struct Ray {
    origin: DVec3,
    direction: DVec3,
    length: f64,
}

impl Ray {
    fn new(origin: DVec3, direction: DVec3, length: f64) -> Option<Self> {
        let direction = direction.try_normalize()?;
        (is_sane_position(origin) && length >= 0.0).then_some(Self {
            origin,
            direction,
            length: length.min(MAX_RAY_LENGTH),
        })
    }

    fn at(&self, distance: f64) -> DVec3 {
        self.origin + self.direction * distance
    }

    /// The cells that the ray passes through, in order.
    fn cells(&self) -> impl Iterator<Item = IVec3> {
        std::iter::successors(Some(cell_of(self.origin)), |&at| {
            let exits = [0, 1, 2].map(|axis| {
                let rate = self.direction[axis];
                let border = f64::from(at[axis] + i32::from(rate > 0.0));
                if rate == 0.0 { f64::INFINITY } else { (border - self.origin[axis]) / rate }
            });
            let axis = DVec3::from(exits).min_position();
            let step = Direction::along(axis, self.direction[axis] > 0.0).offset();
            (exits[axis] <= self.length).then_some(at + step)
        })
    }

    /// The distance at which the ray enters `target`, and the face that it enters by.
    fn entry(&self, target: &Aabb) -> Option<(f64, Direction)> {
        let (mut enter, mut leave, mut entry_axis) = (f64::NEG_INFINITY, f64::INFINITY, 0);
        for axis in 0..3 {
            let rate = self.direction[axis];
            let low = target.min[axis] - self.origin[axis];
            let high = target.max[axis] - self.origin[axis];
            if rate == 0.0 {
                if low > 0.0 || high < 0.0 {
                    return None;
                }
                continue;
            }
            let (near, far) = if rate > 0.0 { (low, high) } else { (high, low) };
            if near / rate > enter {
                (enter, entry_axis) = (near / rate, axis);
            }
            leave = leave.min(far / rate);
        }
        let face = Direction::along(entry_axis, self.direction[entry_axis] < 0.0);
        (enter <= leave && leave > 0.0 && enter <= self.length).then_some((enter.max(0.0), face))
    }
}
