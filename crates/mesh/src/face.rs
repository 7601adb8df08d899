//! A quad of the table, placed in a section and lit.

use bytemuck::{Pod, Zeroable};
use glam::IVec3;

/// | word | bits | holds |
/// | --- | --- | --- |
/// | 0 | 0-11 | the x, y and z of its least cell |
/// | 0 | 12-31 | the index of the quad |
/// | 1 | 0-27 | the first two [`Corner`]s |
/// | 1 | 28-31 | its size along x and y, less one |
/// | 2 | 0-27 | the last two corners |
/// | 2 | 28-29 | its size along z, less one |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct Face([u32; 3]);

impl Face {
    pub(crate) const MAX_QUADS: usize = 1 << 20;

    /// The most cells that a face spans along an axis. Fog is worked out at its corners, so a
    /// larger one would stand out.
    pub(crate) const MAX_SIZE: usize = 4;

    #[inline]
    pub(crate) fn new(cell: IVec3, size: IVec3, quad: u32, corners: Corners) -> Self {
        let place = (cell.x | cell.y << 4 | cell.z << 8) as u32;
        // Each odd corner closes up to the one before it.
        let pairs = corners.0 & EVEN_LANES | (corners.0 & !EVEN_LANES) >> 2;
        let [x, y, z] = size.to_array().map(|cells| (cells - 1) as u32);
        Self([place | quad << 12, pairs as u32 | x << 28 | y << 30, (pairs >> 32) as u32 | z << 28])
    }

    /// Its least cell within the section.
    #[inline]
    pub fn cell(self) -> IVec3 {
        IVec3::from_array([0, 4, 8].map(|shift| (self.0[0] >> shift & 15) as i32))
    }

    /// How many cells it spans along each axis. Its texture repeats in each of them.
    pub fn size(self) -> IVec3 {
        let fields = [self.0[1] >> 28, self.0[1] >> 30, self.0[2] >> 28];
        IVec3::from_array(fields.map(|field| (field & 3) as i32 + 1))
    }

    /// Its place in [`Models::quads`](crate::Models::quads).
    #[inline]
    pub fn quad(self) -> usize {
        (self.0[0] >> 12) as usize
    }

    /// In the order of the quad's corners.
    pub fn corners(self) -> [Corner; 4] {
        let [_, first, last] = self.0;
        [first, first >> 14, last, last >> 14].map(|bits| Corner(bits as u16 & 0x3fff))
    }
}

/// Five bits of sky light, five of block light, and four for a block's occlusion or a fluid's
/// height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Corner(u16);

impl Corner {
    #[inline]
    pub(crate) const fn new(sky: u32, block: u32, occlusion: u32) -> Self {
        Self((sky | block << 5 | occlusion << 10) as u16)
    }

    #[inline]
    pub(crate) fn with_height(self, ninths: u8) -> Self {
        Self(self.0 & 0x3ff | u16::from(ninths) << 10)
    }

    /// In half levels, from 0 to 30.
    pub fn sky(self) -> u8 {
        self.0 as u8 & 31
    }

    /// In half levels, from 0 to 30.
    pub fn block(self) -> u8 {
        (self.0 >> 5) as u8 & 31
    }

    /// On a block: from 0 in the open to 3 in a nook.
    pub fn occlusion(self) -> u8 {
        (self.0 >> 10) as u8
    }

    /// On a fluid: how high it is in its cell, in ninths.
    pub fn height(self) -> u8 {
        (self.0 >> 10) as u8
    }
}

/// The four corners of a face, in the 16-bit lanes of one word.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Corners(u64);

const EVEN_LANES: u64 = 0x0000_ffff_0000_ffff;

impl Corners {
    #[inline]
    pub(crate) fn new(corners: [Corner; 4]) -> Self {
        Self(corners.iter().rfold(0, |word, corner| word << 16 | u64::from(corner.0)))
    }

    /// Each lane of `occlusions` is from 0 to 3.
    #[inline]
    pub(crate) fn occluded(self, occlusions: u64) -> Self {
        Self(self.0 | occlusions << 10)
    }

    #[inline]
    pub(crate) fn get(self, which: usize) -> Corner {
        Corner((self.0 >> (which % 4 * 16)) as u16)
    }

    /// The same ring, starting from corner `first`.
    #[inline]
    pub(crate) fn turned(self, first: u32) -> Self {
        Self(self.0.rotate_right(16 * first))
    }

    /// The same ring, from the same corner but the other way round.
    #[inline]
    pub(crate) fn reversed(self) -> Self {
        Self(self.0 & EVEN_LANES | (self.0 & !EVEN_LANES).rotate_right(32))
    }

    /// Whether they stay the same along the first edge's way, and along the second's.
    #[inline]
    pub(crate) fn are_even(self) -> [bool; 2] {
        let changes = self.0 ^ self.turned(1).0;
        [changes & EVEN_LANES == 0, changes & !EVEN_LANES == 0]
    }
}
