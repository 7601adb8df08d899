//! Lists of block states, as structures, litematics and chunks have them.

use glam::IVec3;

use crate::legacy::{self, TABLE};
use crate::limits::STATES;
use crate::nbt::{Compound, Tag};
use crate::versions::{self, FLATTENING, V1_13_2};
use crate::{BlockState, Build, Fault, build};

/// The states as they are stored.
pub(crate) fn read_states(entries: &[Tag<'_>]) -> Result<Vec<BlockState>, Fault> {
    if entries.len() > STATES {
        return Err(build::too_many_states());
    }
    entries.iter().map(read_state).collect()
}

/// `{Name, Properties}` or, from 26.3, a bare id, `{"": id}` or `{id, properties}`.
fn read_state(entry: &Tag<'_>) -> Result<BlockState, Fault> {
    let nameless = || Fault::damaged("a block in its palette has no name");
    let Tag::Compound(entry) = entry else {
        return entry.to::<&str>().ok_or_else(nameless)?.parse();
    };
    let name: &str =
        ["Name", "id", ""].iter().find_map(|key| entry.get(key)).ok_or_else(nameless)?;
    match ["Properties", "properties"].iter().find_map(|key| entry.get::<&Compound>(key)) {
        None => name.parse(),
        Some(properties) => {
            let pairs = properties.iter().filter_map(|(key, value)| Some((key, value.to()?)));
            BlockState::new(name, pairs).checked()
        }
    }
}

pub(crate) fn unlisted() -> Fault {
    Fault::damaged("a cell names a block that is not in its palette")
}

/// How the states of one file are to be understood.
#[derive(Clone, Copy)]
pub(super) struct Era {
    pub version: i32,
    /// Whether they are from before 1.13.
    pub is_legacy: bool,
}

impl Era {
    pub(super) const LEGACY: Self = Self { version: V1_13_2, is_legacy: true };

    pub(super) fn of<'a>(
        claimed: Option<i32>,
        stored: impl Iterator<Item = &'a BlockState> + Clone,
    ) -> Self {
        let is_old =
            |state: &BlockState| state.name().contains(':') || TABLE.id(state.name()).is_some();
        if claimed.is_none_or(|version| version < FLATTENING) && stored.clone().all(is_old) {
            Self::LEGACY
        } else {
            Self::flat(claimed, stored)
        }
    }

    /// For a file that cannot be from before 1.13.
    pub(super) fn flat<'a>(
        claimed: Option<i32>,
        stored: impl Iterator<Item = &'a BlockState>,
    ) -> Self {
        Self { version: versions::believed(claimed, stored), is_legacy: false }
    }

    /// The place in the build's palette of each of the file's states.
    pub(super) fn places(
        self,
        build: &mut Build,
        stored: &[BlockState],
    ) -> Result<Vec<u16>, Fault> {
        let place = |state: &BlockState| {
            let flattened = self.is_legacy.then(|| TABLE.flattened(state)).flatten();
            let state = flattened.unwrap_or_else(|| state.clone());
            build.place_of(&versions::modern(state, self.version))
        };
        stored.iter().map(place).collect()
    }

    pub(super) fn add_block_entity(
        self,
        build: &mut Build,
        pos: IVec3,
        tags: Compound<'_>,
    ) -> Result<(), Fault> {
        let add = if self.is_legacy { legacy::add_tile } else { super::add_block_entity };
        add(build, pos, tags)
    }

    /// To be called once every block and entity is in.
    pub(super) fn finish(self, mut build: Build) -> Result<Build, Fault> {
        if self.is_legacy {
            legacy::join(&mut build)?;
            build.has_old_names |= !build.entities.is_empty();
        }
        Ok(build)
    }
}
