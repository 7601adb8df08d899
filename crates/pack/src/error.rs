//! Why a pack, or one file in it, cannot be used.

use std::io;
use std::path::PathBuf;

use scree_text::escaped;

use crate::limits;

#[derive(Debug, thiserror::Error)]
#[error("{}", escaped(&format!("cannot use {} as a resource pack: {fault}", path.display())))]
pub struct PackError {
    pub path: PathBuf,
    pub fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("there is no such file or folder")]
    Missing,
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it is neither a zip nor a folder. If it is another kind of archive, unpack it")]
    NotZip,
    #[error("the zip is cut off or damaged ({0}). Download it again")]
    Damaged(String),
    #[error("it is for Bedrock Edition. Get the pack's Java Edition version")]
    Bedrock,
    #[error("it has no assets/minecraft folder, as packs for Java Edition 1.6 and later have")]
    NotPack,
    #[error("it is not a pack itself, but holds {0}. Take that out and choose it")]
    Wrapped(String),
    #[error("it holds several packs, such as {0} and {1}. Choose just one")]
    Several(String, String),
    #[error("it has none of the block and item textures that Scree uses")]
    NoTextures,
    #[error("none of its textures can be used. {0}")]
    NoGoodTextures(String),
    #[error("it has more than {} files, which is the limit", limits::FILES)]
    TooManyFiles,
    #[error("it comes to more than {mebibytes} MiB of {of}, which is the limit. Use a smaller one")]
    TooLarge { mebibytes: u64, of: &'static str },
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound {
            Self::Missing
        } else {
            Self::Unreadable(error)
        }
    }
}

/// What stops one texture.
pub(crate) enum Setback {
    /// The rest of the pack can still be used.
    Skip(String),
    Refuse(Fault),
}

impl From<String> for Setback {
    fn from(cause: String) -> Self {
        Self::Skip(cause)
    }
}

impl From<Fault> for Setback {
    fn from(fault: Fault) -> Self {
        Self::Refuse(fault)
    }
}
