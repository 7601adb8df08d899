//! Litematica's `.litematic`, as one region.

use std::time::UNIX_EPOCH;

use glam::IVec3;

use super::Draft;
use crate::nbt::{self, Compound, Tag};
use crate::packed::{Layout, Packer, bits_for};
use crate::reading::check_dense;
use crate::versions::{V1_18, V1_20_5};
use crate::{Fault, Progress};

/// The world's border.
const FARTHEST_OFFSET: IVec3 = IVec3::splat(30_000_000);

pub(super) fn write(draft: &Draft<'_>, progress: Progress<'_>) -> Result<Vec<u8>, Fault> {
    let build = draft.build;
    let name = build.name.as_deref().unwrap_or("Unnamed");
    let block_entities =
        build.block_entities().map(|(pos, entity)| entity.tags().with_position(pos));
    let cells = packed(draft, &mut |share| progress(share / 2.0))?;
    let region = Compound::new()
        .with("Position", vector(build.offset.clamp(-FARTHEST_OFFSET, FARTHEST_OFFSET)))
        .with("Size", vector(build.size()))
        .with("BlockStatePalette", draft.state_compounds())
        .with("BlockStates", Tag::Longs(cells[..].into()))
        .with("TileEntities", Tag::list(block_entities))
        .with("Entities", Tag::list(build.entities.iter().map(|entity| entity.tags())))
        .with("PendingBlockTicks", Tag::List(Vec::new()))
        .with("PendingFluidTicks", Tag::List(Vec::new()));
    // The mod refuses a file of a later version than its own.
    let version = match draft.version {
        ..V1_18 => 5,
        V1_18..V1_20_5 => 6,
        _ => 7,
    };
    let root = Compound::new()
        .with("Version", version)
        .with("SubVersion", 1)
        .with("MinecraftDataVersion", draft.version)
        .with("Metadata", metadata(draft, name))
        .with("Regions", Compound::new().with(name, region));
    nbt::to_file("", &root, cells.len() as u64, &mut |share| progress(0.5 + share / 2.0))
}

fn metadata<'a>(draft: &Draft<'a>, name: &'a str) -> Compound<'a> {
    let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64;
    Compound::new()
        .with("Name", name)
        .with("Author", draft.build.author.as_deref().unwrap_or_default())
        .with("Description", "")
        .with("RegionCount", 1)
        .with("TotalVolume", draft.build.volume() as i32)
        .with("TotalBlocks", draft.cells_where(|state, _| !state.is_air()) as i32)
        .with("TimeCreated", now)
        .with("TimeModified", now)
        .with("EnclosingSize", vector(draft.build.size()))
}

fn vector(value: IVec3) -> Compound<'static> {
    Compound::new().with_position(value)
}

fn packed(draft: &Draft<'_>, progress: Progress<'_>) -> Result<Vec<u8>, Fault> {
    check_dense(draft.build.volume())?;
    let bits = bits_for(draft.states.len()).max(2);
    let longs = Layout { bits, spans: true }.longs_for(draft.build.volume());
    let mut packer = Packer::new(Draft::room_for(longs * 8)?, bits);
    draft.each_cell(progress, |number| packer.push(number));
    Ok(packer.finish())
}
