//! Sponge's `.schem`, versions 1 to 3.

use glam::{DVec3, IVec3};

use super::palette::{Era, unlisted};
use super::passes::in_passes;
use super::{axes, check_dense, credit, too_few_cells, unsigned_size};
use crate::limits::STATES;
use crate::nbt::Compound;
use crate::{BlockState, Build, Entity, Fault, Format, Progress, build};

const NEWEST: i32 = 3;
/// The numbers in a palette may have gaps, but are below this.
const NUMBERS: usize = 1 << 21;

pub(super) fn read(root: &Compound<'_>, progress: Progress<'_>) -> Result<Build, Fault> {
    let nested = root.get::<&Compound>("Blocks");
    let version = root.get("Version").unwrap_or(if nested.is_some() { 3 } else { 1 });
    if version > NEWEST {
        return Err(Fault::TooNew(format!("a {}", Format::Sponge(version))));
    }
    let mut build = Build::new(unsigned_size(root)?)?;
    build.format = Some(Format::Sponge(version));
    read_metadata(&mut build, root, version);

    let blocks = nested.unwrap_or(root);
    let (states, numbers) = read_palette(blocks)?;
    let era = era_of(root.get("DataVersion"), &states);
    build.data_version = Some(era.version);
    // Version 3 may hold no blocks at all.
    if version < 3 || nested.is_some() || root.has("BlockData") {
        let places = era.places(&mut build, &states)?;
        let data = blocks.need(if nested.is_some() { "Data" } else { "BlockData" })?;
        blocks.need::<&Compound>("Palette")?;
        read_cells(&mut build, data, &by_number(&numbers, places), progress)?;
    }
    for entry in blocks.compounds("BlockEntities").chain(blocks.compounds("TileEntities")) {
        if let Some(pos) = entry.get("Pos") {
            era.add_block_entity(&mut build, pos, own_tags(entry, version))?;
        }
    }
    read_entities(&mut build, root, version)?;
    era.finish(build)
}

fn read_metadata(build: &mut Build, root: &Compound<'_>, version: i32) {
    let metadata = root.get::<&Compound>("Metadata");
    if let Some(metadata) = metadata {
        credit(build, metadata);
    }
    // Before version 3, WorldEdit's `Offset` is where the build stood in its world.
    let offset = metadata.and_then(|metadata| axes(metadata, "WEOffset"));
    build.offset = offset.or(root.get("Offset").filter(|_| version == 3)).unwrap_or_default();
    if root.has("Biomes") || root.has("BiomeData") {
        build.leave_behind("its biomes");
    }
}

fn read_cells(
    build: &mut Build,
    data: &[u8],
    places: &[Option<u16>],
    progress: Progress<'_>,
) -> Result<(), Fault> {
    check_dense(build.volume())?;
    if (data.len() as u64) < build.volume() {
        return Err(too_few_cells());
    }
    in_passes(build, progress, |build, pass, progress| {
        let mut rest = data;
        pass.fill(build, (IVec3::ZERO, build.size()), progress, |_, row| {
            for place in row {
                *place = places.get(varint(&mut rest)?).copied().flatten().ok_or_else(unlisted)?;
            }
            Ok(())
        })?;
        match rest.iter().all(|&byte| byte == 0) {
            true => Ok(()),
            false => Err(Fault::damaged("it holds more cells than its size says")),
        }
    })
}

/// The states as they are stored, and the number of each.
fn read_palette(blocks: &Compound<'_>) -> Result<(Vec<BlockState>, Vec<usize>), Fault> {
    let Some(palette) = blocks.get::<&Compound>("Palette") else { return Ok(Default::default()) };
    if palette.iter().len() > STATES {
        return Err(build::too_many_states());
    }
    let entries = palette.iter().map(|(text, number)| {
        let number = number.to::<i32>().map(|number| number as usize).filter(|&n| n < NUMBERS);
        let number = number.ok_or_else(|| Fault::damaged("its palette has an absurd number"))?;
        Ok((text.parse::<BlockState>()?, number))
    });
    entries.collect()
}

/// WorldEdit took up the format in 1.13, so a file is from before only if its properties show it.
fn era_of(claimed: Option<i32>, states: &[BlockState]) -> Era {
    let mut keys = states.iter().flat_map(BlockState::properties).map(|(key, _)| key);
    match keys.any(|key| matches!(key, "variant" | "color")) {
        true => Era::of(claimed, states.iter()),
        false => Era::flat(claimed, states.iter()),
    }
}

fn by_number(numbers: &[usize], places: Vec<u16>) -> Vec<Option<u16>> {
    let mut table = vec![None; numbers.iter().max().map_or(0, |most| most + 1)];
    for (&number, place) in numbers.iter().zip(places) {
        table[number] = Some(place);
    }
    table
}

/// Seven bits a byte, lowest first, for as long as the top bit is set.
#[inline]
fn varint(data: &mut &[u8]) -> Result<usize, Fault> {
    let mut number = 0;
    for shift in [0, 7, 14, 21, 28] {
        let (&byte, rest) = data.split_first().ok_or_else(too_few_cells)?;
        *data = rest;
        number |= usize::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Ok(number);
        }
    }
    Err(unlisted())
}

fn read_entities(build: &mut Build, root: &Compound<'_>, version: i32) -> Result<(), Fault> {
    let (size, stood_at) =
        (build.size().as_dvec3(), root.get::<IVec3>("Offset").unwrap_or_default());
    let is_inside = |pos: &DVec3| pos.cmpge(DVec3::NEG_ONE).all() && pos.cmple(size + 1.0).all();
    for entry in root.compounds("Entities") {
        let Some(pos) = entry.get::<DVec3>("Pos") else { continue };
        // The specification counts from the corner, but WorldEdit's version 2 from the world's origin.
        let in_world = Some(pos - stood_at.as_dvec3()).filter(|_| version < 3).filter(is_inside);
        build.entities.push(Entity::new(in_world.unwrap_or(pos), &own_tags(entry, version))?);
    }
    Ok(())
}

/// An entry's tags as a world keeps them. Version 3 should put them under `Data`.
fn own_tags<'a>(entry: &Compound<'a>, version: i32) -> Compound<'a> {
    let mut tags = entry.get("Data").filter(|_| version == 3).unwrap_or(entry).clone();
    tags.retain(|key| !matches!(key, "Id" | "ContentVersion"));
    if tags.get::<DVec3>("Pos").is_none() {
        tags.remove("Pos");
    }
    if let Some(id) = entry.tag("Id") {
        tags.set("id", id.clone());
    }
    tags
}
