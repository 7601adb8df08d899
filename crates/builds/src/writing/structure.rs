//! The structure block's `.nbt`.

use glam::IVec3;
use serde::ser::{Serialize, SerializeSeq, Serializer};

use super::Draft;
use crate::limits::LISTED_CELLS;
use crate::nbt::{self, Compound, Tag};
use crate::reading::LISTED_CELL_BYTES;
use crate::{BlockEntity, Build, Fault, Progress};

#[derive(serde::Serialize)]
struct Structure<'a> {
    #[serde(rename = "DataVersion")]
    data_version: i32,
    author: Option<&'a str>,
    size: [i32; 3],
    palette: Tag<'a>,
    blocks: Cells<'a>,
    entities: Tag<'a>,
}

/// Written as they are found, since there may be millions.
struct Cells<'a> {
    draft: &'a Draft<'a>,
    count: u64,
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
        return Err(Fault::TooLarge(format!("a structure may list {LISTED_CELLS} cells at most")));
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
        blocks: Cells { draft, count },
        entities: Tag::list(entities),
    };
    nbt::to_file("", &structure, count * LISTED_CELL_BYTES, progress)
}

impl Cells<'_> {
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

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Draft { build, numbers, .. } = self.draft;
        let mut list = out.serialize_seq(Some(self.count as usize))?;
        let listed =
            self.candidates().filter_map(|(pos, place)| Some((pos, numbers[usize::from(place)]?)));
        for (pos, number) in listed {
            let nbt = build.block_entity(pos).map(BlockEntity::tags);
            list.serialize_element(&Cell { pos: pos.to_array(), state: number.into(), nbt })?;
        }
        list.end()
    }
}
