//! Small numbers packed into longs, from each long's lowest bit up.

/// The bits that tell `count` things apart.
pub(crate) fn bits_for(count: usize) -> usize {
    count.next_power_of_two().trailing_zeros() as usize
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    /// From 1 to 32.
    pub bits: usize,
    /// Whether a number may begin in one long and end in the next, or the bits left are padding.
    pub spans: bool,
}

impl Layout {
    /// The longs that `count` numbers take.
    pub(crate) fn longs_for(self, count: u64) -> u64 {
        let bits = self.bits as u64;
        if self.spans { (count * bits).div_ceil(64) } else { count.div_ceil(64 / bits) }
    }

    /// The numbers in big-endian `longs`, and then zeros without end.
    pub(crate) fn unpack(self, longs: &[[u8; 8]]) -> impl FnMut() -> usize {
        let mut longs = longs.iter().map(|&long| u64::from_be_bytes(long));
        let (mut held, mut held_bits) = (0_u64, 0);
        let mask = (1 << self.bits) - 1;
        move || {
            let mut number = held;
            if held_bits >= self.bits {
                (held, held_bits) = (held >> self.bits, held_bits - self.bits);
            } else {
                let (long, carried) =
                    (longs.next().unwrap_or(0), held_bits * usize::from(self.spans));
                number = if self.spans { held | long << carried } else { long };
                let taken = self.bits - carried;
                (held, held_bits) = (long >> taken, 64 - taken);
            }
            (number & mask) as usize
        }
    }
}

/// Packs numbers that span longs.
pub(crate) struct Packer {
    bytes: Vec<u8>,
    bits: usize,
    held: u128,
    held_bits: usize,
}

impl Packer {
    /// Adds to the end of `bytes`.
    pub(crate) fn new(bytes: Vec<u8>, bits: usize) -> Self {
        Self { bytes, bits, held: 0, held_bits: 0 }
    }

    pub(crate) fn push(&mut self, number: u16) {
        self.held |= u128::from(number) << self.held_bits;
        self.held_bits += self.bits;
        if self.held_bits >= 64 {
            self.bytes.extend((self.held as u64).to_be_bytes());
            (self.held, self.held_bits) = (self.held >> 64, self.held_bits - 64);
        }
    }

    pub(crate) fn finish(mut self) -> Vec<u8> {
        if self.held_bits > 0 {
            self.bytes.extend((self.held as u64).to_be_bytes());
        }
        self.bytes
    }
}
