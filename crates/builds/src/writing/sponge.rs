//! Sponge's `.schem`, in version 2, which more programs read than version 3.

use super::Draft;
use super::draft::with_namespace;
use crate::nbt::{self, Compound, Tag};
use crate::reading::check_dense;
use crate::{Build, Fault, Progress};

pub(super) fn write(draft: &Draft<'_>, progress: Progress<'_>) -> Result<Vec<u8>, Fault> {
    let build = draft.build;
    let side = |cells: i32| {
        let limit = || Fault::TooLarge(format!("a side of a .schem may be {} at most", u16::MAX));
        u16::try_from(cells).map(|side| side as i16).map_err(|_| limit())
    };
    let palette =
        draft.states.iter().map(|state| with_namespace(state.as_str(), state)).zip(0_i32..);
    let block_entities = build
        .block_entities()
        .map(|(pos, entity)| with_sponge_id(entity.tags()).with("Pos", Tag::ints(pos.to_array())));
    let entities = build.entities.iter().map(|entity| with_sponge_id(entity.tags()));
    let cells = varints(draft, &mut |share| progress(share / 2.0))?;
    let root = Compound::new()
        .with("Version", 2)
        .with("DataVersion", draft.version)
        .with("Metadata", metadata(build))
        .with("Width", side(build.size().x)?)
        .with("Height", side(build.size().y)?)
        .with("Length", side(build.size().z)?)
        // WorldEdit counts entities from the world's origin, which this makes the build's corner.
        .with("Offset", Tag::ints([0; 3]))
        .with("PaletteMax", draft.states.len() as i32)
        .with("Palette", Compound::from_iter(palette))
        .with("BlockData", Tag::Bytes(cells[..].into()))
        .with("BlockEntities", Tag::list(block_entities))
        .with("Entities", Tag::list(entities));
    nbt::to_file("Schematic", &root, cells.len() as u64, &mut |share| progress(0.5 + share / 2.0))
}

fn metadata(build: &Build) -> Compound<'_> {
    let texts = [("Name", &build.name), ("Author", &build.author)].into_iter();
    Compound::from_iter(texts.filter_map(|(key, text)| Some((key, text.as_deref()?))))
        .with("WEOffsetX", build.offset.x)
        .with("WEOffsetY", build.offset.y)
        .with("WEOffsetZ", build.offset.z)
}

fn with_sponge_id(mut tags: Compound<'_>) -> Compound<'_> {
    let id = tags.remove("id").unwrap_or_else(|| "".into());
    tags.with("Id", id)
}

fn varints(draft: &Draft<'_>, progress: Progress<'_>) -> Result<Vec<u8>, Fault> {
    check_dense(draft.build.volume())?;
    let from = |least| draft.cells_where(|_, number| number >= Some(least));
    let mut bytes = Draft::room_for(draft.build.volume() + from(1 << 7) + from(1 << 14))?;
    draft.each_cell(progress, |mut number| {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    });
    Ok(bytes)
}
