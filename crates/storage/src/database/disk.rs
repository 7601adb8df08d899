//! The bytes beneath a database.

use std::fmt::Debug;
use std::io;
use std::sync::Arc;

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

/// Lends a disk to redb. It offers no locks: the world's own must outlast each connection.
#[derive(Debug)]
pub(super) struct Backend(pub Arc<dyn Disk>);

impl StorageBackend for Backend {
    fn len(&self) -> Result<u64, BackendError> {
        Ok(self.0.size()?)
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        Ok(self.0.read(offset, out)?)
    }

    fn write(&self, offset: u64, bytes: &[u8]) -> Result<(), BackendError> {
        Ok(self.0.write(offset, bytes)?)
    }

    fn set_len(&self, size: u64) -> Result<(), BackendError> {
        Ok(self.0.resize(size)?)
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        Ok(self.0.sync()?)
    }
}
