//! Merges the like faces of one plane into rectangles.
//!
//! Tiles merge only along a way in which their light does not change, so merging alters no pixel.

use crate::cubes::CubeSide;
use crate::face::Corners;
use crate::sheet::Bits;
use crate::{Face, Layer};

/// A face of one cell, before merging.
#[derive(Clone, Copy)]
pub(crate) struct Tile {
    /// In the order of [`of_side`](crate::lighting::of_side).
    pub corners: Corners,
    pub side: CubeSide,
    pub layer: Layer,
}

impl Tile {
    /// It has no branch, since none could be foreseen.
    #[inline]
    fn is_like(&self, other: &Self) -> bool {
        (self.corners == other.corners) & (self.side == other.side) & (self.layer == other.layer)
    }
}

/// An `index` is v times 16 plus u.
pub(crate) struct Tiles {
    tiles: [Tile; 256],
    present: Bits,
    /// Along u and along v, those that can merge with the one before, if that is present.
    joins: [Bits; 2],
}

impl Tiles {
    pub(crate) fn new() -> Self {
        let blank =
            Tile { corners: Corners::default(), side: CubeSide::default(), layer: Layer::Opaque };
        Self { tiles: [blank; 256], present: Bits::default(), joins: Default::default() }
    }

    /// Tiles must be laid in the order of their indices.
    #[inline(always)]
    pub(crate) fn lay(&mut self, index: usize, tile: Tile) {
        let [is_even_along_u, is_even_along_v] = tile.corners.are_even();
        let follows = |step: usize| tile.is_like(&self.tiles[index.wrapping_sub(step) % 256]);
        self.joins[0].set_if(index, is_even_along_u & follows(1));
        self.joins[1].set_if(index, is_even_along_v & follows(16));
        self.present.set_if(index, true);
        self.tiles[index % 256] = tile;
    }

    /// Empties the plane. `take` gets each rectangle's first index, its width and height, and its
    /// tile.
    #[inline(always)]
    pub(crate) fn take_merged(&mut self, mut take: impl FnMut(usize, [usize; 2], Tile)) {
        let (present, [along_u, along_v]) = (&mut self.present, std::mem::take(&mut self.joins));
        while let Some(index) = present.first() {
            let (u, v) = (index % 16, index / 16);
            let followers = (along_u.row(v) & present.row(v)) >> (u + 1);
            let width = (1 + followers.trailing_ones() as usize).min(Face::MAX_SIZE);
            let span = ((1 << width) - 1) << u;
            present.clear(v, span);
            let (mut next, end) = (v + 1, (v + Face::MAX_SIZE).min(16));
            while (next < end) & (along_v.row(next) & present.row(next) & span == span) {
                present.clear(next, span);
                next += 1;
            }
            take(index, [width, next - v], self.tiles[index % 256]);
        }
    }
}
