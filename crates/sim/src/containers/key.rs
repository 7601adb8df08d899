//! The order in which containers are kept, and machines are run.

use std::ops::RangeInclusive;

use scree_world::{BlockPos, ColumnPos};

/// Sorts a column's cells together, and in an order that depends on nothing but their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(ColumnPos, [i32; 3]);

impl Key {
    pub(super) fn of(at: BlockPos) -> Self {
        Self(at.column(), at.0.to_array())
    }

    pub(super) fn at(self) -> BlockPos {
        BlockPos(self.1.into())
    }

    pub(super) fn all_in(column: ColumnPos) -> RangeInclusive<Self> {
        Self(column, [i32::MIN; 3])..=Self(column, [i32::MAX; 3])
    }

    /// Those of a column that have this `x`, and a y in `heights`.
    pub(super) fn slice_of(
        column: ColumnPos,
        x: i32,
        heights: RangeInclusive<i32>,
    ) -> RangeInclusive<Self> {
        Self(column, [x, *heights.start(), i32::MIN])..=Self(column, [x, *heights.end(), i32::MAX])
    }
}
