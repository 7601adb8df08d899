//! A disk whose writes go no further than memory.
//!
//! redb writes to a file as it opens it, and must do so to recover after a kill. Through an
//! overlay it can read any world without changing a byte, even on a full or read-only disk.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Disk;

#[derive(Debug)]
pub(super) struct Overlay {
    beneath: Arc<dyn Disk>,
    changes: Mutex<Changes>,
}

#[derive(Debug)]
struct Changes {
    size: u64,
    /// How much of the disk beneath has never been cut off by a resize.
    showing: u64,
    /// Each write and its offset, oldest first. Opening makes only a few.
    patches: Vec<(u64, Vec<u8>)>,
}

impl Overlay {
    pub(super) fn new(beneath: Arc<dyn Disk>) -> io::Result<Self> {
        let size = beneath.size()?;
        Ok(Self { beneath, changes: Mutex::new(Changes { size, showing: size, patches: vec![] }) })
    }

    fn changes(&self) -> MutexGuard<'_, Changes> {
        self.changes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Disk for Overlay {
    fn size(&self) -> io::Result<u64> {
        Ok(self.changes().size)
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> io::Result<()> {
        let changes = self.changes();
        let end = offset.saturating_add(out.len() as u64);
        if end > changes.size {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let (old, new) = out.split_at_mut((changes.showing.clamp(offset, end) - offset) as usize);
        if !old.is_empty() {
            self.beneath.read(offset, old)?;
        }
        new.fill(0);
        for (start, patch) in &changes.patches {
            let (from, to) = (offset.max(*start), end.min(start + patch.len() as u64));
            if from < to {
                let within = |base: u64| (from - base) as usize..(to - base) as usize;
                out[within(offset)].copy_from_slice(&patch[within(*start)]);
            }
        }
        Ok(())
    }

    fn write(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        self.changes().patches.push((offset, bytes.to_vec()));
        Ok(())
    }

    fn resize(&self, size: u64) -> io::Result<()> {
        let mut changes = self.changes();
        (changes.size, changes.showing) = (size, changes.showing.min(size));
        for (start, patch) in &mut changes.patches {
            patch.truncate(size.saturating_sub(*start).try_into().unwrap_or(usize::MAX));
        }
        Ok(())
    }

    fn sync(&self) -> io::Result<()> {
        Ok(())
    }
}
