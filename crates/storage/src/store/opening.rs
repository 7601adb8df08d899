//! Making a world, and opening one.

use std::path::Path;
use std::sync::{Arc, Mutex};

use super::Store;
use crate::database::{Access, Database, Disk};
use crate::envelope::{Envelope, seal};
use crate::error::within;
use crate::file::{self, LockedFile};
use crate::schema::{SavedSetup, SavedSim};
use crate::tables;
use crate::tables::singles::{self, SETUP, SIM};
use crate::{FORMAT, Fault, Setup, StoreError};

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
            let record = database.read(|read| singles::get(read, SETUP))?;
            let envelope = Envelope::check(SETUP, &record)?;
            let setup: SavedSetup = envelope.contents()?;
            database.read(tables::check)?;
            Ok(Self::new(folder, setup.restore(), envelope.format, database))
        })
    }

    fn new(folder: &Path, setup: Setup, format: u32, database: Database) -> Self {
        Self { folder: folder.to_owned(), setup, format, database, damaged: Mutex::default() }
    }
}
