//! The structure block's `.nbt`, which lists its cells one by one and may leave some out.

use glam::{DVec3, IVec3};

use super::credit;
use super::palette::{Era, read_states, unlisted};
use super::passes::Spread;
use crate::nbt::{Compound, Tag};
use crate::{Build, Entity, Fault, Format};

/// What an entry of `blocks` takes, without a block entity.
pub(crate) const LISTED_CELL_BYTES: u64 = 36;

/// The entries of `blocks`. As a tree they would take twenty times the memory.
#[derive(Default)]
pub(super) struct Listed<'a> {
    /// Each with its number in the palette.
    cells: Vec<(IVec3, i32)>,
    block_entities: Vec<(IVec3, Compound<'a>)>,
    /// The first thing wrong, which matters only if the file turns out to be a structure.
    flaw: Option<Fault>,
}

impl<'a> Listed<'a> {
    /// Says whether it keeps any of the entry's tags.
    pub(super) fn add(&mut self, entry: Tag<'a>) -> Result<bool, Fault> {
        let Tag::Compound(mut entry) = entry else {
            self.flaw.get_or_insert_with(|| Fault::damaged("its list of blocks is malformed"));
            return Ok(true);
        };
        let cell = match entry.need("pos").and_then(|pos| Ok((pos, entry.need("state")?))) {
            Ok(cell) => cell,
            Err(fault) => {
                self.flaw.get_or_insert(fault);
                return Ok(true);
            }
        };
        self.cells.try_reserve(1)?;
        self.cells.push(cell);
        let Some(Tag::Compound(tags)) = entry.remove("nbt") else { return Ok(false) };
        self.block_entities.push((cell.0, tags));
        Ok(true)
    }

    /// About how many bytes of the file it has taken.
    pub(super) fn bytes(&self) -> u64 {
        self.cells.len() as u64 * LISTED_CELL_BYTES
    }

    /// A few cells, far apart, could ask for much memory. This refuses them before it is spent.
    fn check_spread(&self) -> Result<(), Fault> {
        let mut spread = Spread::default();
        self.cells.iter().try_for_each(|&(pos, _)| spread.add(pos))
    }
}

pub(super) fn read(root: &Compound<'_>, listed: Listed<'_>) -> Result<Build, Fault> {
    let mut build = Build::unspecified(root.need("size")?)?;
    root.need::<&[Tag]>("blocks")?;
    listed.check_spread()?;
    listed.flaw.map_or(Ok(()), Err)?;

    let alternatives = root.list("palettes");
    let palette =
        alternatives.first().and_then(Tag::to).map_or_else(|| root.need("palette"), Ok)?;
    if alternatives.len() > 1 {
        build.leave_behind("its palettes after the first");
    }
    let states = read_states(palette)?;
    let era = Era::of(root.get("DataVersion"), states.iter());
    (build.format, build.data_version) = (Some(Format::Structure), Some(era.version));
    credit(&mut build, root);

    let places = era.places(&mut build, &states)?;
    for (pos, number) in listed.cells {
        if !build.contains(pos) {
            return Err(Fault::damaged("a block lies outside its size"));
        }
        build.set_place(pos, *places.get(number as usize).ok_or_else(unlisted)?)?;
    }
    for (pos, tags) in listed.block_entities {
        era.add_block_entity(&mut build, pos, tags)?;
    }
    for entry in root.compounds("entities") {
        if let (Some(pos), Some(tags)) = (entry.get::<DVec3>("pos"), entry.get("nbt")) {
            build.entities.push(Entity::new(pos, tags)?);
        }
    }
    era.finish(build)
}
