//! What the list of worlds says about each.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use scree_protocol::GameMode;

use super::side_files;
use crate::{Setup, Store, StoreError, file};

const TICK_MILLIS: u64 = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// As it was typed, so it may hold any character.
    pub name: String,
    pub folder: PathBuf,
    pub last_played: SystemTime,
    /// The size of its file.
    pub bytes: u64,
    /// Where its picture is, if it has one.
    pub thumbnail: PathBuf,
    /// Or why the world cannot be read.
    pub details: Result<Details, String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Details {
    pub setup: Setup,
    /// The one that its player was last in.
    pub mode: GameMode,
    pub time_played: Duration,
}

impl Listing {
    pub(super) fn read(folder: PathBuf) -> Self {
        Self {
            name: name_of(&folder),
            last_played: last_played(&folder),
            bytes: file::path_in(&folder).metadata().map_or(0, |file| file.len()),
            thumbnail: side_files::thumbnail_in(&folder),
            details: Details::read(&folder).map_err(|error| error.to_string()),
            folder,
        }
    }
}

impl Details {
    fn read(folder: &Path) -> Result<Self, StoreError> {
        let store = Store::open_to_read(folder)?;
        let (setup, sim) = (store.setup(), store.sim()?.unwrap_or_default());
        let mode = sim.players.first().map_or(setup.mode, |player| player.mode);
        let time_played = Duration::from_millis(sim.ticks.saturating_mul(TICK_MILLIS));
        Ok(Self { setup, mode, time_played })
    }
}

/// A world that has lost its name goes by its folder's.
pub(super) fn name_of(folder: &Path) -> String {
    side_files::read_name(folder).unwrap_or_else(|| last_part(folder))
}

pub(super) fn last_part(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Nothing but a commit changes a world's file.
pub(super) fn last_played(folder: &Path) -> SystemTime {
    let modified = file::path_in(folder).metadata().and_then(|file| file.modified());
    modified.unwrap_or(SystemTime::UNIX_EPOCH)
}
