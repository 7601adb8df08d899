//! What a written file lacks of its build.

use std::fmt;

use glam::IVec3;
use scree_blocks::Registry;

use super::Draft;
use crate::versions::V26_1;
use crate::{BlockState, Build, Output};

/// Something that a file could not hold. Prints as a sentence with no full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// This many cells were unspecified, and are now air.
    VoidBecameAir(Output, u64),
    /// This many cells were air, and are now unspecified.
    AirLeftOut(u64),
    /// This many cells hold blocks that are Scree's own.
    NotInJava(u64),
    Offset,
    Name,
    /// This many block entities are laid out for another version than the file's.
    MixedVersions(usize),
    /// It has items or entities from before 1.13.
    OldNames,
    /// One of [`Build::left_behind`].
    LeftBehind(&'static str),
}

impl Loss {
    pub(super) fn all(draft: &Draft<'_>) -> Vec<Self> {
        let Draft { build, format, version, .. } = *draft;
        let is_structure = format == Output::Structure;
        let blank = usize::from(Build::BLANK);
        let void = if build.palette()[blank].is_void() { draft.census[blank] } else { 0 };
        let air = draft.cells_where(|state, number| number.is_none() && !state.is_void());
        let registry = Registry::builtin();
        // Later versions may have blocks of the same names.
        let is_ours = |state: &BlockState| version < V26_1 && registry.is_own_block(state.name());
        let ours = draft.cells_where(|state, _| is_ours(state));
        let mixed =
            build.block_entities().filter(|(_, entity)| entity.data_version() != version).count();
        let possible = [
            (!is_structure && void > 0, Self::VoidBecameAir(format, void)),
            (air > 0, Self::AirLeftOut(air)),
            (ours > 0, Self::NotInJava(ours)),
            (is_structure && build.offset != IVec3::ZERO, Self::Offset),
            (is_structure && build.name.is_some(), Self::Name),
            (build.has_old_names, Self::OldNames),
            (mixed > 0, Self::MixedVersions(mixed)),
        ];
        let met = possible.into_iter().filter_map(|(is_met, loss)| is_met.then_some(loss));
        met.chain(build.left_behind.iter().map(|what| Self::LeftBehind(what))).collect()
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::VoidBecameAir(format, cells) => write!(
                out,
                "a .{} cannot leave a cell unspecified, so {cells} such cells are now air",
                format.extension()
            ),
            Self::AirLeftOut(cells) => write!(
                out,
                "{cells} cells of air are too many for a structure to list, \
                 so placing it will not clear them"
            ),
            Self::NotInJava(cells) => write!(
                out,
                "{cells} blocks are stairs, slabs or walls of wool, concrete or terracotta, \
                 which Java Edition 1.21 lacks and will not place"
            ),
            Self::Offset => {
                out.write_str("a structure has no offset, so it is placed by its corner")
            }
            Self::Name => out.write_str("the build's name is not kept, since a structure has none"),
            Self::MixedVersions(count) => write!(
                out,
                "a file is for one version of Java Edition, so {count} block entities from others \
                 may lose their contents there"
            ),
            Self::OldNames => out.write_str(
                "items and entities keep their names from before 1.13, \
                 so Java Edition will drop those that it has renamed",
            ),
            Self::LeftBehind(what) => write!(out, "the build is written without {what}"),
        }
    }
}
