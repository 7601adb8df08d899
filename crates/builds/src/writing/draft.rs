//! What every format must settle before it writes: the version, the palette and the cells to list.

use std::collections::BTreeMap;

use glam::IVec3;

use crate::compression::too_many_bytes;
use crate::limits::FILE_BYTES;
use crate::nbt::{Compound, Tag};
use crate::versions::{self, V1_21_4, V26_1};
use crate::{BlockState, Build, Fault, Output, Progress};

/// A structure takes 36 bytes for each cell of air, so it lists no more of them than this.
const LISTED_AIR: u64 = 1_000_000;

pub(super) struct Draft<'a> {
    pub build: &'a Build,
    pub format: Output,
    pub version: i32,
    /// How many cells hold each place of the build's palette.
    pub census: Vec<u64>,
    /// The states in use, as `version` names them.
    pub states: Vec<BlockState>,
    /// For each place of the build's palette, its number in `states`, unless it is left out.
    pub numbers: Vec<Option<u16>>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(build: &'a Build, format: Output) -> Self {
        let census = build.census();
        let counted = || build.palette().iter().zip(&census);
        let used: Vec<_> =
            counted().filter(|&(_, &count)| count > 0).map(|(state, _)| state).collect();
        let version = version_for(build, &used);
        let air: u64 =
            counted().filter(|(state, _)| state.name() == "air").map(|(_, count)| count).sum();

        // Litematica takes the first state for air, whatever it is.
        let is_dense = format != Output::Structure;
        let mut states = Vec::from_iter(is_dense.then(BlockState::air));
        let number = |(place, (state, &count)): (usize, (&BlockState, _))| match state.name() {
            "air" if is_dense => Some(0),
            _ if is_dense && place == usize::from(Build::BLANK) => Some(0),
            "air" if air > LISTED_AIR => None,
            "structure_void" if !is_dense => None,
            _ if count == 0 => None,
            _ => {
                states.push(versions::as_in(state, version));
                Some((states.len() - 1) as u16)
            }
        };
        let numbers = counted().enumerate().map(number).collect();
        Self { build, format, version, census, states, numbers }
    }

    /// How many cells hold a state that `counts`, given its number.
    pub(super) fn cells_where(&self, counts: impl Fn(&BlockState, Option<u16>) -> bool) -> u64 {
        let entries = self.build.palette().iter().zip(&self.numbers).zip(&self.census);
        entries.filter(|&((state, &number), _)| counts(state, number)).map(|(_, count)| count).sum()
    }

    /// Room for an array, if we could read it back.
    pub(super) fn room_for(bytes: u64) -> Result<Vec<u8>, Fault> {
        if bytes > FILE_BYTES as u64 {
            return Err(too_many_bytes("would unpack to", FILE_BYTES));
        }
        let mut room = Vec::new();
        room.try_reserve_exact(bytes as usize)?;
        Ok(room)
    }

    /// Gives `take` the number of every cell in the box: x fastest, then z, then y.
    pub(super) fn each_cell(&self, progress: Progress<'_>, mut take: impl FnMut(u16)) {
        let size = self.build.size();
        if self.build.volume() == 0 {
            return;
        }
        let mut row = vec![Build::BLANK; size.x as usize];
        for y in 0..size.y {
            for z in 0..size.z {
                self.build.read_row(IVec3::new(0, y, z), &mut row);
                row.iter().for_each(|&place| take(self.numbers[usize::from(place)].unwrap_or(0)));
            }
            progress((y + 1) as f32 / size.y as f32);
        }
    }

    /// The palette as a list of `{Name, Properties}`.
    pub(super) fn state_compounds(&self) -> Tag<'_> {
        Tag::list(self.states.iter().map(|state| {
            let entry = Compound::new().with("Name", with_namespace(state.name(), state));
            match state.properties().next() {
                Some(_) => entry.with("Properties", Compound::from_iter(state.properties())),
                None => entry,
            }
        }))
    }
}

/// `text`, which begins with the name of `state`, as files spell it.
pub(super) fn with_namespace(text: &str, state: &BlockState) -> String {
    if state.name().contains(':') { text.to_owned() } else { format!("minecraft:{text}") }
}

/// Java Edition upgrades block entities by the version that the file gives, and leaves alone the
/// names of blocks that are newer than that. So the block entities decide.
fn version_for(build: &Build, used: &[&BlockState]) -> i32 {
    let mut votes = BTreeMap::<i32, usize>::new();
    for (_, entity) in build.block_entities() {
        *votes.entry(entity.data_version()).or_default() += 1;
    }
    let commonest = votes.into_iter().max_by_key(|&(_, count)| count).map(|(version, _)| version);
    let version = commonest.or(build.data_version);
    let version =
        version.unwrap_or_else(|| versions::needed_for(used.iter().copied()).max(V1_21_4));
    // Later versions spell a palette in a way that other programs do not read.
    used.iter().map(|state| versions::earliest_for(state)).fold(version, i32::max).min(V26_1)
}
