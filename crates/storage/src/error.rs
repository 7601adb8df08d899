//! What can go wrong with a saved world, worded for its player.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use scree_text::{printable, shortened};

use crate::{FORMAT, LONGEST_NAME};

/// Prints as a whole sentence that gives the cause and the remedy.
#[derive(Debug, thiserror::Error)]
pub struct StoreError {
    pub folder: PathBuf,
    pub fault: Fault,
}

#[derive(Debug)]
pub enum Fault {
    NoWorld,
    AlreadyExists,
    /// Another program has it open.
    InUse,
    ReadOnly,
    DiskFull(io::Error),
    /// Holds the format that it is in.
    NewerFormat(u32),
    /// A sound record names a block or an item that this version lacks.
    UnknownName(String),
    /// Holds the reason.
    Damaged(String),
    /// It can be read, but redb's own accounts are damaged. Holds the reason.
    Unwritable(String),
    /// A record would be too large to read back.
    Overfull,
    NameTooLong,
    /// The platform has no data folder for this user.
    NoHome,
    Io(io::Error),
}

impl Fault {
    /// The reason may quote a damaged file, so it is made short and fit to print.
    pub(crate) fn damaged(reason: impl fmt::Display) -> Self {
        Self::Damaged(excerpt(&reason.to_string()))
    }

    /// Stands for redb's own reasons, which would tell a player nothing.
    pub(crate) fn senseless() -> Self {
        Self::damaged("the index of its file makes no sense")
    }

    fn cut_off() -> Self {
        Self::damaged("part of its file is missing")
    }

    pub(crate) fn unknown_name(name: &str) -> Self {
        Self::UnknownName(excerpt(name))
    }
}

/// Runs `work`, and lays any fault at the door of `folder`.
pub(crate) fn within<T>(
    folder: &Path,
    work: impl FnOnce() -> Result<T, Fault>,
) -> Result<T, StoreError> {
    work().map_err(|fault| StoreError { folder: folder.to_owned(), fault })
}

/// For what can be done without. Any other fault still stops the work.
pub(crate) fn unless_damaged<T>(result: Result<T, Fault>) -> Result<Option<T>, Fault> {
    match result {
        Err(Fault::Damaged(_)) => Ok(None),
        result => result.map(Some),
    }
}

fn excerpt(text: &str) -> String {
    printable(&shortened(text, 160))
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => Self::DiskFull(error),
            ReadOnlyFilesystem => Self::ReadOnly,
            UnexpectedEof => Self::cut_off(),
            InvalidData => Self::damaged("its file does not begin as a world's does"),
            _ => Self::Io(error),
        }
    }
}

impl From<redb::Error> for Fault {
    fn from(error: redb::Error) -> Self {
        match error {
            redb::Error::Io(error) => error.into(),
            redb::Error::PreviousIo => Self::Io(std::io::Error::other("a read or write failed")),
            redb::Error::ValueTooLarge(_) => Self::Overfull,
            redb::Error::Corrupted(reason) if reason.contains("truncated") => Self::cut_off(),
            _ => Self::senseless(),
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

impl fmt::Display for StoreError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let folder = self.folder.display();
        match &self.fault {
            Fault::NoWorld => write!(out, "there is no world in {folder}; check the path"),
            Fault::AlreadyExists => {
                write!(out, "there is already a world in {folder}; open it, or choose another name")
            }
            Fault::InUse => write!(
                out,
                "the world in {folder} is open in another program; close that one and try again"
            ),
            Fault::ReadOnly => write!(
                out,
                "{folder} is read-only, so a world cannot be saved there; \
                 make it writable, or use a folder that is"
            ),
            Fault::DiskFull(cause) => write!(
                out,
                "the disk is full, so the world in {folder} cannot be saved: {cause}; \
                 what was saved before is safe, so free some space and try again"
            ),
            Fault::NewerFormat(format) => write!(
                out,
                "the world in {folder} was saved by a newer Scree, in format {format}, and this \
                 one reads up to format {FORMAT}; update Scree to open it"
            ),
            Fault::UnknownName(name) => write!(
                out,
                "the world in {folder} holds `{name}`, which this Scree lacks; \
                 update to a newer Scree to load it"
            ),
            Fault::Damaged(reason) => write!(
                out,
                "the world in {folder} is damaged: {reason}; \
                 it is left as it is, so play an earlier backup, or back it up from the list of \
                 worlds, which copies all that can still be read"
            ),
            Fault::Unwritable(reason) => write!(
                out,
                "the world in {folder} is damaged and cannot be saved: {reason}; \
                 back it up from the list of worlds, which writes a sound file, and play the copy"
            ),
            Fault::Overfull => write!(
                out,
                "the world in {folder} has too many drops in one column to be saved; \
                 collect or spread some of them"
            ),
            Fault::NameTooLong => {
                write!(out, "a world's name may have {LONGEST_NAME} characters at most; shorten it")
            }
            Fault::NoHome => write!(
                out,
                "there is no home folder to keep worlds in; set HOME, or give a path with a slash"
            ),
            Fault::Io(cause) => write!(
                out,
                "cannot use {folder}: {cause}; check the path, its permissions and the disk"
            ),
        }
    }
}
