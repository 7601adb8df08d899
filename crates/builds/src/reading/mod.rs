//! Tells schematics apart by their tags, and holds what their readers share.

mod block_entities;
mod litematic;
mod mcedit;
mod palette;
mod passes;
mod sponge;
mod structure;

use glam::IVec3;
use scree_text::printable;

pub(crate) use self::block_entities::add_block_entity;
pub(crate) use self::palette::{read_states, unlisted};
pub(crate) use self::structure::LISTED_CELL_BYTES;
use crate::limits::DENSE_CELLS;
use crate::nbt::{self, Compound};
use crate::{Build, Fault, Progress};

/// The build in uncompressed NBT, or `None` if it is a world's `level.dat`.
pub(crate) fn read(bytes: &[u8], progress: Progress<'_>) -> Result<Option<Build>, Fault> {
    let mut listed = structure::Listed::default();
    let root = nbt::parse_streaming(bytes, "blocks", &mut |cell| {
        if listed.bytes().is_multiple_of(LISTED_CELL_BYTES << 16) {
            progress((listed.bytes() as f32 / bytes.len() as f32).min(1.0));
        }
        listed.add(cell)
    })?;
    let root = root.get("Schematic").unwrap_or(&root);
    let has_any = |keys: &[&str]| keys.iter().any(|key| root.has(key));
    let build = if root.has("Regions") {
        litematic::read(root, progress)
    } else if root.get::<&[u8]>("Blocks").is_some() || root.has("Materials") {
        mcedit::read(root, progress)
    } else if has_any(&["Width", "Palette", "BlockData"]) {
        sponge::read(root, progress)
    } else if has_any(&["size", "palette", "palettes"]) {
        structure::read(root, listed)
    } else if root.get::<&Compound>("Data").is_some() {
        return Ok(None);
    } else {
        Err(Fault::NotABuild("NBT, but of something other than a build"))
    };
    build.map(Some)
}

/// `Width`, `Height` and `Length`, which are shorts without a sign.
fn unsigned_size(root: &Compound<'_>) -> Result<IVec3, Fault> {
    let side = |key| match root.tag(key) {
        Some(&nbt::Tag::Short(side)) => Ok(i32::from(side as u16)),
        _ => root.need(key),
    };
    Ok(IVec3::new(side("Width")?, side("Height")?, side("Length")?))
}

/// Three tags such as `WEOffsetX`, `WEOffsetY` and `WEOffsetZ`.
pub(crate) fn axes(tags: &Compound<'_>, prefix: &str) -> Option<IVec3> {
    let axis = |name| tags.get(&format!("{prefix}{name}"));
    Some(IVec3::new(axis('X')?, axis('Y')?, axis('Z')?))
}

/// Takes the name and the author, where they are given.
fn credit(build: &mut Build, tags: &Compound<'_>) {
    let text = |key| tags.get(key).map(printable).filter(|text| !text.trim().is_empty());
    (build.name, build.author) = (text("Name"), text("Author").or_else(|| text("author")));
}

/// Refuses a box that has too many cells to go through them all.
pub(crate) fn check_dense(cells: u64) -> Result<(), Fault> {
    match cells {
        ..=DENSE_CELLS => Ok(()),
        _ => Err(Fault::TooLarge(format!("its box has {cells} cells, and may have {DENSE_CELLS}"))),
    }
}

fn too_few_cells() -> Fault {
    Fault::damaged("it holds fewer cells than its size says")
}
