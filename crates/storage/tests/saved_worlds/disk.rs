//! A disk in memory that can fill up at any step, and lose power.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use scree_storage::{Disk, Store, StoreError};

/// The most that a disk writes as one.
const SECTOR: usize = 512;

#[derive(Debug)]
pub(crate) struct FrailDisk(Mutex<State>);

#[derive(Debug, Default)]
pub(crate) struct State {
    /// What a read sees, and what a kill leaves.
    pub bytes: Vec<u8>,
    /// How many more writes, resizes and syncs succeed. `None` is no limit.
    pub steps_left: Option<usize>,
    pub reads_fail: bool,
    pub bytes_read: usize,
    synced: Vec<u8>,
    unsynced: Vec<Change>,
}

#[derive(Debug)]
enum Change {
    Sector(usize, Vec<u8>),
    Resize(usize),
}

impl FrailDisk {
    pub(crate) fn holding(bytes: &[u8]) -> Arc<Self> {
        let state = State { bytes: bytes.to_vec(), synced: bytes.to_vec(), ..State::default() };
        Arc::new(Self(Mutex::new(state)))
    }

    pub(crate) fn open(self: &Arc<Self>) -> Result<Store, StoreError> {
        Store::open_on(self.clone(), Path::new("frail"))
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub(crate) fn after_kill(&self) -> Arc<Self> {
        Self::holding(&self.state().bytes)
    }

    /// Each change since the last sync may or may not have been made.
    pub(crate) fn after_power_cut(&self, dice: &mut fastrand::Rng) -> Arc<Self> {
        let (state, share) = (self.state(), dice.f32());
        let mut bytes = state.synced.clone();
        for change in state.unsynced.iter().filter(|_| dice.f32() < share) {
            change.apply(&mut bytes);
        }
        Self::holding(&bytes)
    }
}

impl Change {
    fn apply(&self, bytes: &mut Vec<u8>) {
        match self {
            Self::Resize(size) => bytes.resize(*size, 0),
            Self::Sector(start, new) => {
                if let Some(old) = bytes.get_mut(*start..start + new.len()) {
                    old.copy_from_slice(new);
                }
            }
        }
    }
}

impl State {
    fn step(&mut self) -> io::Result<()> {
        if let Some(left) = &mut self.steps_left {
            *left = left.checked_sub(1).ok_or(ErrorKind::StorageFull)?;
        }
        Ok(())
    }

    fn change(&mut self, change: Change) {
        change.apply(&mut self.bytes);
        self.unsynced.push(change);
    }
}

impl Disk for FrailDisk {
    fn size(&self) -> io::Result<u64> {
        Ok(self.state().bytes.len() as u64)
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> io::Result<()> {
        let mut state = self.state();
        if state.reads_fail {
            return Err(io::Error::other("the drive is unplugged"));
        }
        state.bytes_read += out.len();
        let bytes = state.bytes.get(offset as usize..).and_then(|rest| rest.get(..out.len()));
        out.copy_from_slice(bytes.ok_or(ErrorKind::UnexpectedEof)?);
        Ok(())
    }

    /// A write that fails is torn: half of its sectors are written.
    fn write(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        let (result, sectors) = (state.step(), bytes.chunks(SECTOR));
        let written = if result.is_ok() { sectors.len() } else { sectors.len() / 2 };
        for (index, sector) in sectors.take(written).enumerate() {
            state.change(Change::Sector(offset as usize + index * SECTOR, sector.to_vec()));
        }
        result
    }

    fn resize(&self, size: u64) -> io::Result<()> {
        let mut state = self.state();
        state.step()?;
        state.change(Change::Resize(size as usize));
        Ok(())
    }

    fn sync(&self) -> io::Result<()> {
        let mut state = self.state();
        state.step()?;
        state.synced = state.bytes.clone();
        state.unsynced.clear();
        Ok(())
    }
}
