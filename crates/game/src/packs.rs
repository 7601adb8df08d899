//! Resource packs, as the command line and the window find them.

use std::path::Path;

use anyhow::Result;
use scree_art::Theme;
use scree_pack::{Pack, PackError, Shelf};

use crate::failure::{bad_input, tell};

const MOST_NOTES_TOLD: usize = 20;

/// What `--pack` asks for.
#[derive(Clone, Default)]
pub(crate) enum GivenPack {
    #[default]
    NotGiven,
    /// Our own art, whatever the setting says.
    Ours,
    /// With the choice that would lead to it in the settings.
    Read(String, Pack),
}

impl GivenPack {
    pub(crate) fn read(argument: Option<&Path>) -> Result<Self> {
        let path = match argument {
            None => return Ok(Self::NotGiven),
            Some(word) if word.as_os_str().eq_ignore_ascii_case("none") => return Ok(Self::Ours),
            Some(path) => path,
        };
        let shelved = path.to_str().filter(|_| !path.exists()).map(|name| shelf().find(name));
        let path = shelved.as_deref().filter(|found| found.exists()).unwrap_or(path);
        Ok(Self::Read(shelf().choice_of(path), read(path).map_err(bad_input)?))
    }

    pub(crate) fn theme(&self) -> Theme {
        match self {
            Self::Read(_, pack) => pack.theme.clone(),
            Self::NotGiven | Self::Ours => Theme::default(),
        }
    }
}

/// With no home folder, it is the current one.
pub(crate) fn shelf() -> Shelf {
    scree_storage::data_folder()
        .map(|data| Shelf { folder: data.join("packs") })
        .unwrap_or_default()
}

/// Reads a pack, and gives its notes on standard error.
pub(crate) fn read(path: &Path) -> Result<Pack, PackError> {
    let pack = Pack::read(path)?;
    let Pack { name, notes, .. } = &pack;
    notes.iter().take(MOST_NOTES_TOLD).for_each(|note| tell(format_args!("{name}: {note}")));
    if notes.len() > MOST_NOTES_TOLD {
        tell(format_args!("{name}: and {} more", notes.len() - MOST_NOTES_TOLD));
    }
    Ok(pack)
}
