//! Axis-aligned boxes.

use glam::{DVec3, IVec3};

/// An axis-aligned box, in blocks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    /// The corner with the least x, y and z.
    pub min: DVec3,
    /// The corner with the greatest x, y and z.
    pub max: DVec3,
}

impl Aabb {
    /// The box that fills a cell, from (0, 0, 0) to (1, 1, 1).
    pub const UNIT: Self = Self::new(DVec3::ZERO, DVec3::ONE);

    /// The box from `min` to `max`.
    #[inline]
    pub const fn new(min: DVec3, max: DVec3) -> Self {
        Self { min, max }
    }

    /// The box that fills the cell `at`.
    #[inline]
    pub fn of_cell(at: IVec3) -> Self {
        Self::UNIT.placed(at)
    }

    /// The box of a body whose bottom face is centred on `feet`.
    #[inline]
    pub fn standing_at(feet: DVec3, width: f64, height: f64) -> Self {
        let half = width / 2.0;
        Self::new(feet - DVec3::new(half, 0.0, half), feet + DVec3::new(half, height, half))
    }

    /// The middle of the box.
    #[inline]
    pub fn centre(&self) -> DVec3 {
        (self.min + self.max) * 0.5
    }

    /// The same box, moved by `offset`.
    #[inline]
    #[must_use]
    pub fn shifted(&self, offset: DVec3) -> Self {
        Self::new(self.min + offset, self.max + offset)
    }

    /// The box with each face moved outward by `margin` on that face's axis.
    #[inline]
    #[must_use]
    pub fn grown(&self, margin: DVec3) -> Self {
        Self::new(self.min - margin, self.max + margin)
    }

    /// The box with every face moved inward by `margin`.
    #[inline]
    #[must_use]
    pub fn shrunk(&self, margin: f64) -> Self {
        Self::new(self.min + margin, self.max - margin)
    }

    /// The smallest box that holds this one both before and after `motion`.
    #[inline]
    #[must_use]
    pub fn swept(&self, motion: DVec3) -> Self {
        Self::new(self.min + motion.min(DVec3::ZERO), self.max + motion.max(DVec3::ZERO))
    }

    /// Whether the boxes share any volume. Boxes that only touch do not.
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.x < other.max.x
            && self.max.x > other.min.x
            && self.min.y < other.max.y
            && self.max.y > other.min.y
            && self.min.z < other.max.z
            && self.max.z > other.min.z
    }

    /// This box, given in a cell's own coordinates, as it stands in the cell `at`.
    #[inline]
    pub(crate) fn placed(&self, at: IVec3) -> Self {
        self.shifted(at.as_dvec3())
    }
}
