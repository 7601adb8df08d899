//! The bytes beneath a database.

use std::fmt::Debug;
use std::io;
use std::ops::Bound;
use std::sync::{Arc, Weak};

use redb::{BackendError, StorageBackend};

/// One file's bytes. The game uses a locked file, and tests use disks that fail.
pub trait Disk: Debug + Send + Sync + 'static {
    fn size(&self) -> io::Result<u64>;
    /// Fails with [`io::ErrorKind::UnexpectedEof`] past the end.
    fn read(&self, offset: u64, out: &mut [u8]) -> io::Result<()>;
    fn write(&self, offset: u64, bytes: &[u8]) -> io::Result<()>;
    /// Any new bytes are zero.
    fn resize(&self, size: u64) -> io::Result<()>;
    /// Returns once all that was written would survive a power cut.
    fn sync(&self) -> io::Result<()>;
}

/// A disk that is lent to redb. Once this is dropped, redb can neither touch it nor keep it open.
pub(super) struct Loan(Arc<Arc<dyn Disk>>);

/// redb's end of a loan. It grants any lock and takes none: the world's own lock keeps others out,
/// and must outlast each connection.
#[derive(Debug)]
pub(super) struct Backend(Weak<Arc<dyn Disk>>);

impl Loan {
    pub(super) fn new(disk: Arc<dyn Disk>) -> Self {
        Self(Arc::new(disk))
    }

    pub(super) fn backend(&self) -> Backend {
        Backend(Arc::downgrade(&self.0))
    }
}

impl Backend {
    fn disk(&self) -> io::Result<Arc<Arc<dyn Disk>>> {
        self.0.upgrade().ok_or_else(|| io::ErrorKind::NotConnected.into())
    }
}

impl StorageBackend for Backend {
    fn len(&self) -> Result<u64, BackendError> {
        Ok(self.disk()?.size()?)
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        Ok(self.disk()?.read(offset, out)?)
    }

    fn write(&self, offset: u64, bytes: &[u8]) -> Result<(), BackendError> {
        Ok(self.disk()?.write(offset, bytes)?)
    }

    fn set_len(&self, size: u64) -> Result<(), BackendError> {
        Ok(self.disk()?.resize(size)?)
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        Ok(self.disk()?.sync()?)
    }

    fn try_lock_range(&self, _: Bound<u64>, _: Bound<u64>) -> Result<bool, BackendError> {
        Ok(true)
    }

    fn try_lock_shared_range(&self, _: Bound<u64>, _: Bound<u64>) -> Result<bool, BackendError> {
        Ok(true)
    }

    fn lock_shared_range(&self, _: Bound<u64>, _: Bound<u64>) -> Result<(), BackendError> {
        Ok(())
    }

    fn unlock_range(&self, _: Bound<u64>, _: Bound<u64>) -> Result<(), BackendError> {
        Ok(())
    }

    fn query_lock_range(&self, _: Bound<u64>, _: Bound<u64>) -> Result<bool, BackendError> {
        Ok(false)
    }
}
