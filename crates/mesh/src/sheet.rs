//! A bit for each cell of a 16 × 16 square.

/// By row, a bit for each cell along it.
pub(crate) type Sheet = [u16; 16];

/// Applies a bitwise operation to two sheets.
#[inline]
pub(crate) fn combine(mut a: Sheet, b: Sheet, operation: impl Fn(u16, u16) -> u16) -> Sheet {
    a.iter_mut().zip(b).for_each(|(a, b)| *a = operation(*a, b));
    a
}

/// A sheet with four rows to a word. Most rows are nearly empty, and the end of each loop over
/// bits costs a wrong guess of the processor's.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bits([u64; 4]);

impl Bits {
    #[inline]
    pub(crate) fn of(sheet: &Sheet) -> Self {
        let word = |rows: &[u16]| rows.iter().rfold(0, |word, &row| word << 16 | u64::from(row));
        Self(std::array::from_fn(|at| word(&sheet[at * 4..][..4])))
    }

    /// The lowest that is set, as its row times 16 plus its place along the row.
    #[inline]
    pub(crate) fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// Visits those that are set, lowest first.
    #[inline]
    pub(crate) fn for_each(self, mut visit: impl FnMut(usize)) {
        for (start, mut word) in (0..).step_by(64).zip(self.0) {
            while word != 0 {
                visit(start + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    #[inline]
    pub(crate) fn set_if(&mut self, index: usize, holds: bool) {
        self.0[index / 64 % 4] |= u64::from(holds) << (index % 64);
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> u32 {
        (self.0[row / 4 % 4] >> (row % 4 * 16)) as u32 & 0xffff
    }

    #[inline]
    pub(crate) fn clear(&mut self, row: usize, bits: u32) {
        self.0[row / 4 % 4] &= !(u64::from(bits) << (row % 4 * 16));
    }
}
