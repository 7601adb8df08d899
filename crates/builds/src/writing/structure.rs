//! The structure block's `.nbt`.

use std::cell::RefCell;

use glam::IVec3;
use serde::ser::{Serialize, SerializeSeq, Serializer};

use super::Draft;
use crate::limits::LISTED_CELLS;
use crate::nbt::{self, Compound, Tag};
use crate::reading::too_many_listed;
use crate::{BlockEntity, Build, Fault, Progress};

#[derive(serde::Serialize)]
struct Structure<'a, 'p> {
    #[serde(rename = "DataVersion")]
    data_version: i32,
    author: Option<&'a str>,
    size: [i32; 3],
    palette: Tag<'a>,
    blocks: Cells<'a, 'p>,
    entities: Tag<'a>,
}

/// Written as they are found, since there may be millions.
struct Cells<'a, 'p> {
    draft: &'a Draft<'a>,
    count: u64,
    progress: RefCell<Progress<'p>>,
}

#[derive(serde::Serialize)]
struct Cell<'a> {
    pos: [i32; 3],
    state: i32,
    nbt: Option<Compound<'a>>,
}

pub(super) fn write(draft: &Draft<'_>, progress: Progress<'_>) -> Result<Vec<u8>, Fault> {
    let count = draft.cells_where(|_, number| number.is_some());
    if count > LISTED_CELLS {
        return Err(too_many_listed());
    }
    let entities = draft.build.entities.iter().map(|entity| {
        Compound::new()
            .with("pos", Tag::list(entity.pos.to_array()))
            .with("blockPos", Tag::list(entity.cell().to_array()))
            .with("nbt", entity.tags())
    });
    let structure = Structure {
        data_version: draft.version,
        author: draft.build.author.as_deref(),
        size: draft.build.size().to_array(),
        palette: draft.state_compounds(),
        blocks: Cells { draft, count, progress: RefCell::new(progress) },
        entities: Tag::list(entities),
    };
    nbt::to_file("", &structure)
}

impl Cells<'_, '_> {
    /// Every cell that may be listed, with its place.
    fn candidates(&self) -> Box<dyn Iterator<Item = (IVec3, u16)> + '_> {
        let build = self.draft.build;
        if self.draft.numbers[usize::from(Build::BLANK)].is_none() {
            return Box::new(build.cells());
        }
        let IVec3 { x: width, z: length, .. } = build.size();
        Box::new((0..build.volume() as i32).map(move |index| {
            let pos = IVec3::new(index % width, index / width / length, index / width % length);
            (pos, build.place_at(pos))
        }))
    }
}

impl Serialize for Cells<'_, '_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Draft { build, numbers, .. } = self.draft;
        let mut list = out.serialize_seq(Some(self.count as usize))?;
        let listed =
            self.candidates().filter_map(|(pos, place)| Some((pos, numbers[usize::from(place)]?)));
        for (index, (pos, number)) in listed.enumerate() {
            let nbt = build.block_entity(pos).map(BlockEntity::tags);
            list.serialize_element(&Cell { pos: pos.to_array(), state: number.into(), nbt })?;
            if index % 65_536 == 0 {
                self.progress.borrow_mut()(index as f32 / self.count as f32);
            }
        }
        list.end()
    }
}
