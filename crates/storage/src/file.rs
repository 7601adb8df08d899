//! A world's one file, and the lock on it. The lock is the system's, so it dies with its holder.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::Fault;
use crate::database::{Access, Disk};

const FILE_NAME: &str = "world.redb";
/// Where a new world is written, so that a kill leaves no half of one.
const DRAFT_NAME: &str = "world.redb.new";
/// Long enough for another program to finish listing its worlds.
const WRITER_PATIENCE: Duration = Duration::from_millis(250);

pub(crate) fn path_in(folder: &Path) -> PathBuf {
    folder.join(FILE_NAME)
}

/// Even a broken link counts, since the drive that it points to may come back.
pub(crate) fn exists_in(folder: &Path) -> bool {
    path_in(folder).symlink_metadata().is_ok()
}

/// Many programs may read a world at once, or one may write it.
#[derive(Debug)]
pub(crate) struct LockedFile {
    file: File,
    /// Held from a seek to its read or write, but not through a sync.
    cursor: Mutex<()>,
}

impl LockedFile {
    pub(crate) fn open(folder: &Path, access: Access) -> Result<Self, Fault> {
        let path = path_in(folder);
        if access == Access::Write && exists_in(folder) {
            check_writable(folder)?;
            check_writable(&path)?;
        }
        let opened = File::options().read(true).write(access == Access::Write).open(&path);
        let file = opened.map_err(|error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Fault::NoWorld,
            _ if access == Access::Write => refused_write(error),
            _ => error.into(),
        })?;
        let locked = Self::lock(file, access)?;
        // Whoever held the lock may have been deleting it.
        if exists_in(folder) { Ok(locked) } else { Err(Fault::NoWorld) }
    }

    /// An empty file that becomes the world in `folder` once it is [published](publish_draft).
    pub(crate) fn draft(folder: &Path) -> Result<Self, Fault> {
        let check_vacant = || if exists_in(folder) { Err(Fault::AlreadyExists) } else { Ok(()) };
        check_vacant()?;
        make_folder(folder)?;
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        let file = options.open(folder.join(DRAFT_NAME)).map_err(refused_write)?;
        let locked = Self::lock(file, Access::Write)?;
        // Whoever held the lock may have published this very file.
        check_vacant()?;
        locked.resize(0)?;
        Ok(locked)
    }

    fn lock(file: File, access: Access) -> Result<Self, Fault> {
        let start = Instant::now();
        loop {
            match if access == Access::Write { file.try_lock() } else { file.try_lock_shared() } {
                Ok(()) => return Ok(Self { file, cursor: Mutex::new(()) }),
                Err(TryLockError::Error(error)) => return Err(error.into()),
                Err(_) if access == Access::Write && start.elapsed() < WRITER_PATIENCE => {
                    thread::sleep(WRITER_PATIENCE / 25);
                }
                Err(_) => return Err(Fault::InUse),
            }
        }
    }

    pub(crate) fn copy_bytes(&self, copy: &Self) -> io::Result<()> {
        copy.resize(0)?;
        copy.at(0, |mut to| self.at(0, |mut from| io::copy(&mut from, &mut to).map(drop)))
    }

    /// So that a copy is not taken for the world that was played last.
    pub(crate) fn date_just_before(&self, other: &Self) -> io::Result<()> {
        // Some file systems count in twos of seconds.
        self.file.set_modified(other.file.metadata()?.modified()? - Duration::from_secs(2))?;
        self.file.sync_all()
    }

    fn at(&self, offset: u64, act: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
        let _cursor = self.cursor.lock().unwrap_or_else(PoisonError::into_inner);
        (&self.file).seek(SeekFrom::Start(offset))?;
        act(&self.file)
    }
}

impl Drop for LockedFile {
    /// Closing is not enough while a process that is being spawned holds a copy of the handle.
    fn drop(&mut self) {
        let _ = self.file.unlock();
    }
}

impl Disk for LockedFile {
    fn size(&self) -> io::Result<u64> {
        Ok(self.file.metadata()?.len())
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> io::Result<()> {
        // A damaged index may point further than the system can seek.
        if offset > self.size()? {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        self.at(offset, |mut file| file.read_exact(out))
    }

    fn write(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        self.at(offset, |mut file| file.write_all(bytes))
    }

    fn resize(&self, size: u64) -> io::Result<()> {
        self.file.set_len(size)
    }

    fn sync(&self) -> io::Result<()> {
        self.file.sync_data()
    }
}

/// Call with the draft synced and still locked.
pub(crate) fn publish_draft(folder: &Path) -> io::Result<()> {
    fs::rename(folder.join(DRAFT_NAME), path_in(folder))?;
    // The folder may be new as well. Not every system can sync one.
    for folder in folder.ancestors().take(2) {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

pub(crate) fn make_folder(folder: &Path) -> Result<(), Fault> {
    folder.ancestors().find(|above| above.exists()).map_or(Ok(()), check_writable)?;
    fs::create_dir_all(folder).map_err(refused_write)
}

/// What is marked read-only is left alone even by an administrator, whom the system would let
/// through. On Windows the mark means something else on a folder.
fn check_writable(path: &Path) -> Result<(), Fault> {
    let is_marked = |it: fs::Metadata| it.permissions().readonly() && (cfg!(unix) || it.is_file());
    if path.metadata().is_ok_and(is_marked) { Err(Fault::ReadOnly) } else { Ok(()) }
}

pub(crate) fn refused_write(error: io::Error) -> Fault {
    if error.kind() == ErrorKind::PermissionDenied { Fault::ReadOnly } else { error.into() }
}

/// Moves a closed world out of `from`, which holds nothing else, and removes that folder.
pub(crate) fn move_world(from: &Path, to: &Path) -> Result<(), Fault> {
    fs::rename(path_in(from), to.join(DRAFT_NAME))?;
    fs::remove_dir(from)?;
    Ok(publish_draft(to)?)
}
