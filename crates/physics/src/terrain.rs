//! The one trait that a block store implements, and the ways in which physics reads it.

use glam::{DVec3, IVec3};

use crate::cell::MAX_OVERHANG;
use crate::limits::sane_position;
use crate::{Aabb, Cell};

/// A world of blocks on a unit grid, with y up.
///
/// A [`Cell`] may own its boxes, so `&Cell::AIR` does not outlive a function. Keep your cells in a
/// table, as here, or in `static`s.
///
/// ```
/// use std::collections::HashMap;
///
/// use scree_physics::{Cell, Terrain, glam::IVec3};
///
/// struct World {
///     /// Cubes of 16 blocks a side. Each block is an index into `cells`.
///     chunks: HashMap<IVec3, [[[u8; 16]; 16]; 16]>,
///     cells: Vec<Cell>,
/// }
///
/// impl Terrain for World {
///     fn cell(&self, at: IVec3) -> Option<&Cell> {
///         // Unlike `/` and `%`, these are right below zero.
///         let (chunk, [x, y, z]) = (at >> 4, (at & 15_i32).to_array().map(|i| i as usize));
///         self.cells.get(usize::from(self.chunks.get(&chunk)?[x][y][z]))
///     }
/// }
///
/// let world = World { chunks: [(IVec3::NEG_ONE, Default::default())].into(), cells: vec![Cell::AIR] };
/// assert_eq!(world.cell(IVec3::splat(-16)), Some(&Cell::AIR));
/// assert_eq!(world.cell(IVec3::ZERO), None);
/// ```
pub trait Terrain {
    /// The block that fills the unit cube whose least corner is `at`, or `None` if that part of
    /// the world is not loaded. No body enters an unloaded cell, and one that is there waits.
    ///
    /// `at` may be anywhere that a body or a ray can reach, so a little beyond
    /// [`MAX_COORDINATE`](crate::MAX_COORDINATE). Above and below your world give [`Cell::VOID`],
    /// or `None` will be a ceiling and a floor.
    fn cell(&self, at: IVec3) -> Option<&Cell>;

    /// An optional shortcut for bodies in open air. Return `true` only if every cell from `min` to
    /// `max`, inclusive, is loaded and is [`Cell::AIR`] or [`Cell::VOID`]. `false` is always safe.
    #[inline]
    fn is_known_empty(&self, min: IVec3, max: IVec3) -> bool {
        let _ = (min, max);
        false
    }
}

/// Lets a pointer stand for its terrain, so that `&dyn Terrain` and `Box<dyn Terrain>` work.
macro_rules! forward_terrain {
    ($($pointer:ty),+) => {$(
        impl<T: Terrain + ?Sized> Terrain for $pointer {
            #[inline]
            fn cell(&self, at: IVec3) -> Option<&Cell> {
                T::cell(self, at)
            }

            #[inline]
            fn is_known_empty(&self, min: IVec3, max: IVec3) -> bool {
                T::is_known_empty(self, min, max)
            }
        }
    )+};
}

forward_terrain!(&T, &mut T, Box<T>);

/// The cell that holds `point`. Each coordinate is first brought within
/// [`MAX_COORDINATE`](crate::MAX_COORDINATE), where NaN counts as 0.
#[inline]
pub fn cell_at(point: DVec3) -> IVec3 {
    cell_of(sane_position(point))
}

/// [`cell_at`], for a point that is known to be within the limits.
#[inline]
pub(crate) fn cell_of(point: DVec3) -> IVec3 {
    IVec3::new(floor(point.x), floor(point.y), floor(point.z))
}

/// Exact for any value that fits an `i32`. It is on every hot path, and on baseline x86-64
/// `f64::floor` is a library call and `as i32` a run of checks.
#[inline]
pub(crate) fn floor(value: f64) -> i32 {
    /// Adding 1.5 × 2⁵² rounds to a whole number, which is left in the low bits.
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    let shifted = value + ROUNDER;
    (shifted.to_bits() as i32).wrapping_sub(i32::from(value < shifted - ROUNDER))
}

/// Stands in for an unloaded cell: a wall that pushes nobody out.
static UNLOADED: Cell = Cell::of_static(&[Aabb::UNIT]);

/// The block at `at`, where an unloaded one is a plain wall.
#[inline(always)]
pub(crate) fn block(terrain: &impl Terrain, at: IVec3) -> &Cell {
    terrain.cell(at).unwrap_or(&UNLOADED)
}

/// An inclusive box of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellRange {
    pub min: IVec3,
    pub max: IVec3,
}

impl CellRange {
    /// The cells that `region` is in.
    #[inline]
    pub(crate) fn touched_by(region: &Aabb) -> Self {
        Self { min: cell_of(region.min), max: cell_of(region.max) }
    }

    /// The cells whose collision boxes could reach into `region`.
    #[inline]
    pub(crate) fn reaching(region: &Aabb) -> Self {
        Self { min: cell_of(region.min - DVec3::Y * MAX_OVERHANG), max: cell_of(region.max) }
    }

    /// Whether `test` holds for a cell. Visits by x, then y, then z, as Java Edition sums currents.
    #[inline]
    pub(crate) fn any(self, mut test: impl FnMut(IVec3) -> bool) -> bool {
        // Half-open ranges compile to tighter loops, and positions are limited far below overflow.
        for x in self.min.x..self.max.x + 1 {
            for y in self.min.y..self.max.y + 1 {
                for z in self.min.z..self.max.z + 1 {
                    if test(IVec3::new(x, y, z)) {
                        return true;
                    }
                }
            }
        }
        false
    }

    #[inline]
    pub(crate) fn for_each(self, mut visit: impl FnMut(IVec3)) {
        self.any(|at| {
            visit(at);
            false
        });
    }
}

#[cfg(test)]
mod tests {
    use super::floor;

    #[test]
    fn floor_equals_the_plain_floor() {
        for whole in [-1_000_000_000, -29_000_000, -17, -2, -1, 0, 1, 2, 63, 1_000_000_000] {
            let whole = f64::from(whole);
            for value in [whole.next_down(), whole, whole.next_up(), whole + 0.5, whole + 0.75] {
                assert_eq!(floor(value), value.floor() as i32, "{value}");
            }
        }
    }
}
