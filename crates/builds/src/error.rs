//! What can go wrong with a build's file, worded for its user.

use std::collections::TryReserveError;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use glam::IVec2;
use scree_text::{printable, shortened};

/// Prints as a whole sentence that gives the file, the cause and the remedy.
#[derive(Debug, thiserror::Error)]
pub struct BuildError {
    pub path: PathBuf,
    pub fault: Fault,
}

/// Prints as a clause about "it", the file or the build.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("there is no such file or folder; check the path")]
    Missing,
    /// Holds what it is instead.
    #[error(
        "it is {0}; give a .schem, .litematic, .nbt, .schematic or .mca file, \
         or the folder of a Java Edition world"
    )]
    NotABuild(&'static str),
    #[error("it is an archive; unpack it, and give the build or the world that is inside")]
    Archive,
    /// Holds the kind of file.
    #[error(
        "it is a Bedrock Edition {0}, and Scree reads only Java Edition's; \
         convert it to Java Edition first"
    )]
    Bedrock(&'static str),
    #[error(
        "it is from before Java Edition 1.13; open the world in a later version, \
         choose Optimize World, and try again"
    )]
    TooOld,
    /// Holds the format and its version.
    #[error("it is {0}, which is newer than this Scree reads; update Scree")]
    TooNew(String),
    #[error("it is cut off; copy or download it again")]
    CutOff,
    /// Holds the reason.
    #[error("it is damaged: {0}; get another copy, or save it again from the program that made it")]
    Damaged(String),
    /// Holds the limit that it passes.
    #[error("it is too large: {0}; split it into smaller parts")]
    TooLarge(String),
    #[error("there is not enough memory for it; close other programs, or split it into parts")]
    OutOfMemory,
    /// What is wrong with one chunk of a world.
    #[error("{1}")]
    Chunk(IVec2, Box<Fault>),
    #[error("{0}; check the path, its permissions and the disk")]
    Io(io::Error),
}

impl BuildError {
    /// Whether the file or its path is to blame, and not the machine.
    pub fn is_bad_input(&self) -> bool {
        self.fault.is_bad_input()
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, fault) = (printable(&self.path.to_string_lossy()), &self.fault);
        match fault {
            Fault::Chunk(at, _) => {
                write!(out, "cannot use chunk {},{} of {path}: {fault}", at.x, at.y)
            }
            _ => write!(out, "cannot use {path}: {fault}"),
        }
    }
}

impl Fault {
    /// Whether the file or its path is to blame, and not the machine.
    pub fn is_bad_input(&self) -> bool {
        use io::ErrorKind::{InvalidFilename, IsADirectory, NotADirectory};
        match self {
            Self::Io(cause) => {
                matches!(cause.kind(), InvalidFilename | IsADirectory | NotADirectory)
            }
            Self::Chunk(_, fault) => fault.is_bad_input(),
            Self::OutOfMemory => false,
            _ => true,
        }
    }

    /// Whether what was read may well be sound, as when its drive is unplugged.
    pub fn is_passing(&self) -> bool {
        match self {
            Self::Chunk(_, fault) => fault.is_passing(),
            _ => matches!(self, Self::Missing | Self::Io(_) | Self::OutOfMemory),
        }
    }

    /// Lays the fault at the door of `path`.
    pub fn at(self, path: &Path) -> BuildError {
        BuildError { path: path.to_owned(), fault: self }
    }

    /// The reason may quote a damaged file, so it is made short and fit to print.
    pub(crate) fn damaged(reason: impl fmt::Display) -> Self {
        Self::Damaged(printable(&shortened(&reason.to_string(), 160)))
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            io::ErrorKind::UnexpectedEof => Self::CutOff,
            io::ErrorKind::OutOfMemory => Self::OutOfMemory,
            _ => Self::Io(error),
        }
    }
}

impl From<TryReserveError> for Fault {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
