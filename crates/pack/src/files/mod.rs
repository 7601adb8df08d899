//! The files of a zip or a folder, under names that are alike for both.

mod archive;
mod folder;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use self::archive::Archive;
use crate::Fault;
use crate::error::Setback;
use crate::limits::{Allowance, MIB};

/// Names are in lower case, with `/` between their parts. A folder's, if listed, ends with one.
pub(crate) enum Files {
    Zip(Archive, BTreeMap<String, usize>),
    Folder(BTreeMap<String, PathBuf>),
}

impl Files {
    pub(crate) fn open(path: &Path) -> Result<Self, Fault> {
        let kind = fs::metadata(path)?.file_type();
        if kind.is_file() && path.file_name().is_some_and(|name| name == "pack.mcmeta") {
            Self::open(&std::path::absolute(path)?.with_file_name(""))
        } else if kind.is_dir() {
            Ok(Self::Folder(folder::list(path)?))
        } else if kind.is_file() {
            let archive = archive::open(File::open(path)?)?;
            let names = archive.file_names_raw().map(|raw| plain(&String::from_utf8_lossy(raw)));
            let places = names.zip(0..).collect();
            Ok(Self::Zip(archive, places))
        } else {
            Err(Fault::NotZip)
        }
    }

    /// In order, and without what macOS adds to a zip.
    pub(crate) fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> = match self {
            Self::Zip(_, places) => places.keys().map(String::as_str).collect(),
            Self::Folder(places) => places.keys().map(String::as_str).collect(),
        };
        names.retain(|name| !name.starts_with("__macosx/"));
        names
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        match self {
            Self::Zip(_, places) => places.contains_key(name),
            Self::Folder(places) => places.contains_key(name),
        }
    }

    /// Reads a file that it [has](Self::has), unless that is longer than `limit`.
    pub(crate) fn read(
        &mut self,
        name: &str,
        limit: u64,
        allowance: &mut Allowance,
    ) -> Result<Vec<u8>, Setback> {
        let unreadable = |error: io::Error| format!("it cannot be read: {error}");
        let (length, file) = self.start_reading(name).map_err(unreadable)?;
        if length > limit {
            return Err(format!("it is over the limit of {} MiB", limit / MIB).into());
        }
        allowance.draw(length)?;
        // A zip may hold more than it owns up to.
        let mut bytes = Vec::new();
        file.take(length).read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(bytes)
    }

    /// The first bytes of a file, if it is there and can be read.
    pub(crate) fn head(&mut self, name: &str, length: u64) -> Option<Vec<u8>> {
        let (_, file) = self.has(name).then(|| self.start_reading(name))?.ok()?;
        let mut bytes = Vec::new();
        file.take(length).read_to_end(&mut bytes).ok().map(|_| bytes)
    }

    fn start_reading(&mut self, name: &str) -> io::Result<(u64, Box<dyn Read + '_>)> {
        Ok(match self {
            Self::Zip(archive, places) => {
                let file = archive.by_index(places[name]).map_err(io::Error::other)?;
                (file.size(), Box::new(file))
            }
            Self::Folder(places) => {
                let file = File::open(&places[name])?;
                (file.metadata()?.len(), Box::new(file))
            }
        })
    }
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace('\\', "/").trim_start_matches("./").trim_start_matches('/').into()
}
