//! redb, made to outlive its faults.
//!
//! After an I/O error or a panic, a redb handle is of no more use. So any fault closes the
//! connection, and the next call makes another. Only a write makes one that can change the disk.

mod disk;
mod overlay;
mod panics;

use std::sync::{Arc, OnceLock, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use redb::{ConcurrencyMode, ReadTransaction, ReadableDatabase, WriteTransaction};

pub use disk::Disk;

use self::disk::Loan;
use self::overlay::Overlay;
use self::panics::{contained, isolated};
use crate::Fault;
use crate::error::unless_damaged;

/// Enough for the index. Columns are read once, so caching them would gain nothing.
const CACHE_BYTES: usize = 1 << 20;

pub(crate) struct Database {
    disk: Arc<dyn Disk>,
    connection: RwLock<Option<Connection>>,
    /// Why a write found the file damaged. Trying again could only do harm.
    unwritable: OnceLock<String>,
}

struct Connection {
    handle: redb::Database,
    loan: Loan,
    access: Access,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Access {
    Read,
    Write,
}

impl Database {
    pub(crate) fn new(disk: Arc<dyn Disk>) -> Self {
        Self { disk, connection: RwLock::new(None), unwritable: OnceLock::new() }
    }

    pub(crate) fn read<T>(
        &self,
        work: impl Fn(&ReadTransaction) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let attempt = || self.connected(Access::Read, |handle| work(&handle.begin_read()?));
        // The first may have met a connection that another thread's fault had just spoilt.
        attempt().or_else(|_| attempt())
    }

    /// Like [`read`](Self::read), but it also gets past damage to redb's account of free pages,
    /// which redb does not load when it takes itself for a reader beside another process.
    pub(crate) fn salvage<T>(
        &self,
        work: impl Fn(&ReadTransaction) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if let Some(found) = unless_damaged(self.read(&work))? {
            return Ok(found);
        }
        let (loan, mut builder) = (Loan::new(Arc::clone(&self.disk)), redb::Builder::new());
        builder.set_cache_size(CACHE_BYTES).set_concurrency_mode(ConcurrencyMode::SingleWriter);
        contained(|| work(&builder.open_read_only_with_backend(loan.backend())?.begin_read()?))
    }

    /// Returns once all of `work` is on the disk. If it fails, either all or none of it is.
    pub(crate) fn write(
        &self,
        work: impl FnOnce(&WriteTransaction) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        if let Some(reason) = self.unwritable.get() {
            return Err(Fault::Unwritable(reason.clone()));
        }
        let result = self.connected(Access::Write, |handle| {
            let mut transaction = handle.begin_write()?;
            // Otherwise opening after a kill reads the whole file, and refuses it for one bad bit.
            transaction.set_quick_repair(true);
            work(&transaction)?;
            isolated(move || Ok(transaction.commit()?))
        });
        result.map_err(|fault| match fault {
            Fault::Damaged(why) => Fault::Unwritable(self.unwritable.get_or_init(|| why).clone()),
            other => other,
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
        result.inspect_err(|_| abandon(&mut self.exclusive()))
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
            abandon(&mut slot);
            let loan = Loan::new(match access {
                Access::Read => Arc::new(Overlay::new(Arc::clone(&self.disk))?),
                Access::Write => Arc::clone(&self.disk),
            });
            let mut builder = redb::Builder::new();
            builder.set_cache_size(CACHE_BYTES);
            let handle = contained(|| Ok(builder.create_with_backend(loan.backend())?))?;
            *slot = Some(Connection { handle, loan, access });
        }
        Ok(RwLockWriteGuard::downgrade(slot))
    }

    fn exclusive(&self) -> RwLockWriteGuard<'_, Option<Connection>> {
        self.connection.write().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Database {
    /// Closing trims the file. Every commit is durable already, so nothing is lost if it fails.
    fn drop(&mut self) {
        if let Some(Connection { handle, loan, .. }) = self.exclusive().take() {
            let _ = isolated(move || Ok(handle.close()?));
            drop(loan);
        }
    }
}

/// Closes the connection without letting it write.
fn abandon(slot: &mut Option<Connection>) {
    if let Some(Connection { handle, loan, .. }) = slot.take() {
        drop(loan);
        let _ = isolated(move || Ok(handle.close()?));
    }
}
