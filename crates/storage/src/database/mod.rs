//! redb, made to outlive its faults.
//!
//! After an I/O error or a panic, a redb handle is of no more use. So any fault closes the
//! connection, and the next call makes another. Only a write makes one that can change the disk.

mod disk;
mod overlay;
mod panics;

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use redb::{ReadTransaction, ReadableDatabase, WriteTransaction};

pub use disk::Disk;

use self::disk::Backend;
use self::overlay::Overlay;
use self::panics::contained;
use crate::Fault;

/// Enough for the index. Columns are read once, so caching them would gain nothing.
const CACHE_BYTES: usize = 1 << 20;

pub(crate) struct Database {
    disk: Arc<dyn Disk>,
    connection: RwLock<Option<Connection>>,
}

struct Connection {
    handle: redb::Database,
    access: Access,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Access {
    Read,
    Write,
}

impl Database {
    pub(crate) fn new(disk: Arc<dyn Disk>) -> Self {
        Self { disk, connection: RwLock::new(None) }
    }

    pub(crate) fn read<T>(
        &self,
        work: impl Fn(&ReadTransaction) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let attempt = || self.connected(Access::Read, |handle| work(&handle.begin_read()?));
        // The first may have met a connection that another thread's fault had just spoilt.
        attempt().or_else(|_| attempt())
    }

    /// Returns once all of `work` is on the disk. If it fails, either all or none of it is.
    pub(crate) fn write(
        &self,
        work: impl FnOnce(&WriteTransaction) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.connected(Access::Write, |handle| {
            let mut transaction = handle.begin_write()?;
            // Otherwise opening after a kill reads the whole file, and refuses it for one bad bit.
            transaction.set_quick_repair(true);
            work(&transaction)?;
            Ok(transaction.commit()?)
        })
    }

    fn connected<T>(
        &self,
        access: Access,
        work: impl FnOnce(&redb::Database) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let slot = self.connect(access)?;
        let handle = &slot.as_ref().expect("it has just been connected").handle;
        let result = contained(|| work(handle));
        drop(slot);
        result.inspect_err(|_| close(&mut self.exclusive()))
    }

    fn connect(&self, access: Access) -> Result<RwLockReadGuard<'_, Option<Connection>>, Fault> {
        let serves = |slot: &Option<Connection>| slot.as_ref().is_some_and(|c| c.access >= access);
        let shared = self.connection.read().unwrap_or_else(PoisonError::into_inner);
        if serves(&shared) {
            return Ok(shared);
        }
        drop(shared);
        let mut slot = self.exclusive();
        if !serves(&slot) {
            close(&mut slot);
            let disk = match access {
                Access::Read => Arc::new(Overlay::new(Arc::clone(&self.disk))?),
                Access::Write => Arc::clone(&self.disk),
            };
            let mut builder = redb::Builder::new();
            builder.set_cache_size(CACHE_BYTES);
            let handle = contained(|| Ok(builder.create_with_backend(Backend(disk))?))?;
            *slot = Some(Connection { handle, access });
        }
        Ok(RwLockWriteGuard::downgrade(slot))
    }

    fn exclusive(&self) -> RwLockWriteGuard<'_, Option<Connection>> {
        self.connection.write().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        close(&mut self.exclusive());
    }
}

/// Every commit is already durable, so nothing is lost if closing fails.
fn close(slot: &mut Option<Connection>) {
    if let Some(connection) = slot.take() {
        let _ = contained(|| Ok(connection.handle.close()?));
    }
}

impl From<redb::Error> for Fault {
    fn from(error: redb::Error) -> Self {
        match error {
            redb::Error::Io(error) => error.into(),
            redb::Error::PreviousIo => Self::Io(std::io::Error::other("a read or write failed")),
            redb::Error::ValueTooLarge(_) => Self::Overfull,
            redb::Error::Corrupted(reason) => Self::damaged(reason),
            other => Self::damaged(other),
        }
    }
}

macro_rules! fault_from {
    ($($error:ident),*) => {$(
        impl From<redb::$error> for Fault {
            fn from(error: redb::$error) -> Self {
                redb::Error::from(error).into()
            }
        }
    )*};
}

fault_from!(CommitError, DatabaseError, StorageError, TableError, TransactionError);
