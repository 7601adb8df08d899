//! One fact about each cell of a section, looked up once for each state in it.

use scree_blocks::StateId;

use crate::indices::IndexReader;
use crate::section::Paletted;
use crate::{LocalPos, Section};

/// A section as seen through a function from a state to a byte.
pub struct Digest<'a, F> {
    section: &'a Section,
    describe: F,
    /// `None` for the rare section with too many states for a palette.
    indices: Option<IndexReader<'a>>,
    by_index: [u8; 256],
    uniform: Option<u8>,
}

impl<'a, F: Fn(StateId) -> u8> Digest<'a, F> {
    #[inline]
    pub fn new(section: &'a Section, describe: F) -> Self {
        let (mut by_index, mut uniform) = ([0; 256], None);
        let indices = section.paletted().map(|Paletted { palette, indices }| {
            by_index.iter_mut().zip(palette).for_each(|(to, &state)| *to = describe(state));
            let first = by_index[0];
            uniform = by_index[..palette.len()].iter().all(|&it| it == first).then_some(first);
            indices
        });
        Self { section, describe, indices, by_index, uniform }
    }

    /// The byte of every cell, if they are known to be all the same.
    #[inline]
    pub fn uniform(&self) -> Option<u8> {
        self.uniform
    }

    #[inline]
    pub fn get(&self, at: LocalPos) -> u8 {
        match self.indices {
            Some(indices) => self.by_index[usize::from(indices.get(at.index()))],
            None => (self.describe)(self.section.get(at)),
        }
    }

    /// Writes the sixteen along x at this `y` and `z`.
    #[inline]
    pub fn copy_row(&self, y: usize, z: usize, to: &mut [u8; 16]) {
        let Some(indices) = self.indices else {
            return *to = self.section.row(y, z).map(&self.describe);
        };
        for (to, index) in to.iter_mut().zip(indices.row(LocalPos::new(0, y, z).index())) {
            *to = self.by_index[usize::from(index)];
        }
    }
}
