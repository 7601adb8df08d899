//! One open world.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use scree_blocks::Registry;
use scree_sim::{ColumnRecord, SimRecord, Snapshot};
use scree_world::ColumnPos;

use crate::database::{Access, Database, Disk};
use crate::envelope::seal;
use crate::error::within;
use crate::file::{self, LockedFile};
use crate::schema::{SavedSetup, SavedSim};
use crate::tables::singles::{self, SETUP, SIM};
use crate::tables::{self, columns};
use crate::{FORMAT, Fault, PackedColumn, Setup, StoreError};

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
    /// Whether `folder` holds a world, sound or not.
    pub fn exists(folder: &Path) -> bool {
        file::exists_in(folder)
    }

    /// Makes a world, and its folder if need be. A kill leaves either a whole world or none.
    pub fn create(folder: &Path, setup: Setup) -> Result<Self, StoreError> {
        within(folder, || {
            let database = Database::new(Arc::new(LockedFile::draft(folder)?));
            database.write(|transaction| {
                tables::create(transaction)?;
                singles::put(transaction, SETUP, &seal(SETUP, &SavedSetup::new(setup))?)?;
                singles::put(transaction, SIM, &seal(SIM, &None::<SavedSim>)?)
            })?;
            file::publish_draft(folder)?;
            Ok(Self::new(folder, setup, FORMAT, database))
        })
    }

    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        Self::open_file(folder, Access::Write)
    }

    /// Shares the world with other readers, and needs no right to write. Commits fail.
    pub fn open_to_read(folder: &Path) -> Result<Self, StoreError> {
        Self::open_file(folder, Access::Read)
    }

    fn open_file(folder: &Path, access: Access) -> Result<Self, StoreError> {
        Self::open_on(Arc::new(within(folder, || LockedFile::open(folder, access))?), folder)
    }

    /// Opens the world whose file is on `disk`. `folder` serves only to name it.
    pub fn open_on(disk: Arc<dyn Disk>, folder: &Path) -> Result<Self, StoreError> {
        within(folder, || {
            if disk.size()? == 0 {
                return Err(Fault::damaged("its file is empty"));
            }
            let database = Database::new(disk);
            let (setup, format) = database.read(|read| singles::get::<SavedSetup>(read, SETUP))?;
            database.read(tables::check)?;
            Ok(Self::new(folder, setup.restore(), format, database))
        })
    }

    fn new(folder: &Path, setup: Setup, format: u32, database: Database) -> Self {
        Self { folder: folder.to_owned(), setup, format, database, damaged: Mutex::default() }
    }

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
            let (saved, _) =
                self.database.read(|read| singles::get::<Option<SavedSim>>(read, SIM))?;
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
        within(&self.folder, || self.database.read(columns::all))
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
            self.database.write(|transaction| {
                columns::replace(transaction, &packed, &damaged)?;
                singles::put(transaction, SIM, &sim)
            })?;
            self.damaged().retain(|&at| packed.iter().all(|column| column.at != at));
            Ok(())
        })
    }

    pub fn pack(&self, at: ColumnPos, column: &ColumnRecord) -> Result<PackedColumn, StoreError> {
        within(&self.folder, || PackedColumn::new(at, column))
    }

    /// Stores new terrain in one commit. It never replaces a column.
    pub fn add_columns(&self, packed: &[PackedColumn]) -> Result<(), StoreError> {
        within(&self.folder, || {
            self.database.write(|transaction| columns::add(transaction, packed))
        })
    }

    fn damaged(&self) -> MutexGuard<'_, BTreeSet<ColumnPos>> {
        self.damaged.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
