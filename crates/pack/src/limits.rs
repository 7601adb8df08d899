//! How much a pack may ask of us. `docs/packs.md` states each limit.

use crate::Fault;

pub(crate) const MIB: u64 = 1 << 20;

/// The sides that textures are brought within.
pub(crate) const LEAST_SIDE: u32 = 16;
pub(crate) const MOST_SIDE: u32 = 128;

// Past one of these, the file is left out.
pub(crate) const PNG_BYTES: u64 = 32 * MIB;
pub(crate) const MCMETA_BYTES: u64 = MIB;
pub(crate) const PNG_PIXELS: u64 = 4096 * 4096;
pub(crate) const FRAMES: usize = 1024;

// Past one of these, or an allowance, the pack is refused.
pub(crate) const FILES: u64 = 200_000;
pub(crate) const LISTING_BYTES: u64 = 64 * MIB;

/// Bytes that all of a pack's files draw on.
pub(crate) struct Allowance {
    left: u64,
    mebibytes: u64,
    of: &'static str,
}

impl Allowance {
    pub(crate) const READ: Self = Self::new(1024, "files");
    pub(crate) const DECODED: Self = Self::new(1024, "pixels");
    pub(crate) const KEPT: Self = Self::new(256, "frames");

    const fn new(mebibytes: u64, of: &'static str) -> Self {
        Self { left: mebibytes * MIB, mebibytes, of }
    }

    /// Call it before the bytes are spent.
    pub(crate) fn draw(&mut self, bytes: u64) -> Result<(), Fault> {
        let Self { mebibytes, of, .. } = *self;
        self.left = self.left.checked_sub(bytes).ok_or(Fault::TooLarge { mebibytes, of })?;
        Ok(())
    }
}
