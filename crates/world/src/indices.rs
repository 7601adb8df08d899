//! For each cell of a section, the place of its state in the palette.

use std::array;

use crate::section::CELLS;

const HALF: usize = CELLS / 2;
/// The most places that half a byte can tell apart. Hardly any generated section has more.
const FEW: u8 = 16;

#[derive(Clone, Debug)]
pub(crate) enum Indices {
    /// The lower eight layers are in the low halves of the bytes and the upper eight in the high
    /// ones, so that a row is still 16 bytes on end.
    Narrow(Box<[u8; HALF]>),
    Wide(Box<[u8; CELLS]>),
}

/// A borrowed [`Indices`].
#[derive(Clone, Copy)]
pub(crate) enum IndexReader<'a> {
    Narrow(&'a [u8; HALF]),
    Wide(&'a [u8; CELLS]),
}

impl Indices {
    pub(crate) fn zeros() -> Self {
        Self::Narrow(Box::new([0; HALF]))
    }

    pub(crate) fn pack(places: &[u8; CELLS], palette_len: usize) -> Self {
        if palette_len > FEW.into() {
            Self::Wide(Box::new(*places))
        } else {
            Self::Narrow(Box::new(array::from_fn(|cell| places[cell] | places[cell + HALF] << 4)))
        }
    }

    #[inline]
    pub(crate) fn reader(&self) -> IndexReader<'_> {
        match self {
            Self::Narrow(bytes) => IndexReader::Narrow(bytes),
            Self::Wide(bytes) => IndexReader::Wide(bytes),
        }
    }

    pub(crate) fn set(&mut self, cell: usize, place: u8) {
        match self {
            Self::Wide(bytes) => bytes[cell] = place,
            Self::Narrow(bytes) if place < FEW => {
                let byte = &mut bytes[cell % HALF];
                *byte = *byte & !(15 << shift(cell)) | place << shift(cell);
            }
            Self::Narrow(_) => {
                *self = Self::Wide(Box::new(array::from_fn(|cell| self.reader().get(cell))));
                self.set(cell, place);
            }
        }
    }
}

impl IndexReader<'_> {
    pub(crate) const ZEROS: Self = Self::Narrow(&[0; HALF]);

    #[inline]
    pub(crate) fn get(self, cell: usize) -> u8 {
        match self {
            Self::Narrow(bytes) => bytes[cell % HALF] >> shift(cell) & 15,
            Self::Wide(bytes) => bytes[cell % CELLS],
        }
    }

    /// The sixteen from `first` on, which must begin a row.
    #[inline]
    pub(crate) fn row(self, first: usize) -> [u8; 16] {
        match self {
            Self::Narrow(bytes) => {
                let pairs = u128::from_le_bytes(bytes.as_chunks().0[first % HALF / 16]);
                (pairs >> shift(first) & u128::from_le_bytes([15; 16])).to_le_bytes()
            }
            Self::Wide(bytes) => bytes.as_chunks().0[first % CELLS / 16],
        }
    }
}

/// How far up its byte a narrow index lies.
#[inline]
fn shift(cell: usize) -> usize {
    cell / HALF % 2 * 4
}
