//! One open world.

mod opening;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use redb::WriteTransaction;
use scree_blocks::Registry;
use scree_sim::{ColumnRecord, SimRecord, Snapshot};
use scree_world::ColumnPos;

use crate::database::Database;
use crate::envelope::{Envelope, seal};
use crate::error::within;
use crate::schema::{SavedSetup, SavedSim};
use crate::tables::columns;
use crate::tables::singles::{self, SETUP, SIM};
use crate::{FORMAT, Fault, PackedColumn, Setup, StoreError, backup};

/// Holds the world's lock until it is dropped. Threads may read it while one commits, and its file
/// does not change before the first commit.
pub struct Store {
    folder: PathBuf,
    setup: Setup,
    format: u32,
    database: Database,
    /// Columns that were found damaged and have not been replaced yet.
    damaged: Mutex<BTreeSet<ColumnPos>>,
}

/// What a store has for a column.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "it is matched at once, and nearly always large")]
pub enum Stored {
    /// It was never stored.
    Missing,
    /// Its light is not worked out yet.
    Found(ColumnRecord),
    /// Holds the reason. If the column is stored afresh, the damaged bytes are kept.
    Damaged(String),
}

impl Store {
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The format that the world was in when it was opened.
    pub fn format(&self) -> u32 {
        self.format
    }

    /// `None` until the first commit.
    pub fn sim(&self) -> Result<Option<SimRecord>, StoreError> {
        within(&self.folder, || {
            let record = self.database.read(|read| singles::get(read, SIM))?;
            let saved: Option<SavedSim> = Envelope::check(SIM, &record)?.contents()?;
            saved.map(|saved| saved.restore(&Registry::builtin())).transpose()
        })
    }

    /// After an error the column may well be there, so nothing may be generated in its place.
    pub fn column(&self, at: ColumnPos) -> Result<Stored, StoreError> {
        within(&self.folder, || {
            match self.database.read(|read| columns::get(read, at))?.map(|packed| packed.unpack()) {
                None => Ok(Stored::Missing),
                Some(Ok(column)) => Ok(Stored::Found(column)),
                Some(Err(Fault::Damaged(reason))) => {
                    self.damaged().insert(at);
                    Ok(Stored::Damaged(reason))
                }
                Some(Err(fault)) => Err(fault),
            }
        })
    }

    /// Whether the column was ever stored, even if it is damaged now.
    pub fn has_column(&self, at: ColumnPos) -> Result<bool, StoreError> {
        within(&self.folder, || self.database.read(|read| columns::has(read, at)))
    }

    /// Every column that was ever stored. It reads the whole file.
    pub fn columns(&self) -> Result<BTreeSet<ColumnPos>, StoreError> {
        within(&self.folder, || columns::all(|list| self.database.read(list)))
    }

    /// The bytes of each damaged column that has since been stored afresh.
    pub fn kept_bytes(&self) -> Result<Vec<(ColumnPos, Vec<u8>)>, StoreError> {
        within(&self.folder, || self.database.read(columns::kept))
    }

    /// Returns once the whole snapshot is on the disk. After a failure the file holds all of it or
    /// none, so the next snapshot must include this one's columns.
    pub fn commit(&self, snapshot: &Snapshot) -> Result<(), StoreError> {
        within(&self.folder, || {
            let sim = seal(SIM, &SavedSim::new(&snapshot.sim, &Registry::builtin()))?;
            let packed = snapshot.columns.iter().map(|(at, column)| PackedColumn::new(*at, column));
            let packed = packed.collect::<Result<Vec<_>, _>>()?;
            let damaged = self.damaged().clone();
            self.write(|transaction| {
                columns::replace(transaction, &packed, &damaged)?;
                singles::put(transaction, SIM, &sim)
            })?;
            self.damaged().retain(|&at| packed.iter().all(|column| column.at != at));
            Ok(())
        })
    }

    /// Copies what has been committed to a new world in `folder`. No commit may overlap it.
    pub fn back_up(&self, folder: &Path) -> Result<(), StoreError> {
        within(folder, || backup::write_live(&self.database, folder))
    }

    pub fn pack(&self, at: ColumnPos, column: &ColumnRecord) -> Result<PackedColumn, StoreError> {
        within(&self.folder, || PackedColumn::new(at, column))
    }

    /// Stores new terrain in one commit. It never replaces a column.
    pub fn add_columns(&self, packed: &[PackedColumn]) -> Result<(), StoreError> {
        within(&self.folder, || self.write(|transaction| columns::add(transaction, packed)))
    }

    /// A world in an older format takes on this one with the first record that is written in it, so
    /// that an older Scree refuses it whole.
    fn write(&self, put: impl Fn(&WriteTransaction) -> Result<(), Fault>) -> Result<(), Fault> {
        self.database.write(|transaction| {
            if self.format < FORMAT {
                singles::put(transaction, SETUP, &seal(SETUP, &SavedSetup::new(self.setup))?)?;
            }
            put(transaction)
        })
    }

    fn damaged(&self) -> MutexGuard<'_, BTreeSet<ColumnPos>> {
        self.damaged.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
