//! One chunk's NBT, in any layout from 1.13 on.

use glam::{DVec3, IVec2, IVec3};
use scree_text::printable;

use super::folder::FARTHEST;
use crate::build::{blank_cube, index_in_cube};
use crate::nbt::{Compound, Tag};
use crate::packed::{Layout, bits_for};
use crate::reading::{read_states, unlisted};
use crate::versions::{self, FLATTENING, V1_13_2, V1_18};
use crate::{BlockEntity, BlockState, Cube, Entity, Fault};

pub struct Chunk {
    /// From the bottom up. Those that hold only air are left out.
    pub sections: Vec<ChunkSection>,
    /// In world coordinates.
    pub block_entities: Vec<(IVec3, BlockEntity)>,
    /// In world coordinates. From 1.17 a world keeps them elsewhere.
    pub entities: Vec<Entity>,
    /// An unfinished chunk, at the edge of what was explored, may lack its trees or all its blocks.
    pub is_finished: bool,
    /// From 1.18: the biome, as `plains`, at the surface of each 4 x 4 columns, at `z * 4 + x`.
    pub biomes: Option<[String; 16]>,
    pub data_version: i32,
}

pub struct ChunkSection {
    /// Its lowest cells are at 16 times this.
    pub y: i32,
    /// A state may be here twice, if two old names have become one.
    pub palette: Vec<BlockState>,
    /// Each is within the palette.
    pub places: Box<Cube>,
}

impl Chunk {
    /// The state at `pos` in the world, which is taken to be in this chunk. `None` is air.
    pub fn get(&self, pos: IVec3) -> Option<&BlockState> {
        Some(self.sections.iter().find(|section| section.y == pos.y >> 4)?.get(pos))
    }
}

impl ChunkSection {
    fn get(&self, pos: IVec3) -> &BlockState {
        &self.palette[usize::from(self.places[index_in_cube(pos)])]
    }

    /// How many cells hold each state of the palette.
    pub fn census(&self) -> Vec<u64> {
        let mut counts = vec![0; self.palette.len()];
        for &place in self.places.iter() {
            counts[usize::from(place)] += 1;
        }
        counts
    }
}

/// Before 1.18, all but the version is under `Level`.
fn body<'t, 'a>(root: &'t Compound<'a>) -> &'t Compound<'a> {
    root.get("Level").unwrap_or(root)
}

/// Where the chunk says that it is.
pub(super) fn position(root: &Compound<'_>) -> Result<IVec2, Fault> {
    check_terrain(root)?;
    let at = IVec2::new(body(root).need("xPos")?, body(root).need("zPos")?);
    match at.to_array().iter().all(|at| (-FARTHEST..FARTHEST).contains(&(at >> 5))) {
        true => Ok(at),
        false => Err(Fault::damaged("it lies beyond the edge of any world")),
    }
}

fn check_terrain(root: &Compound<'_>) -> Result<(), Fault> {
    match ["Level", "sections", "xPos", "Status"].iter().any(|key| root.has(key)) {
        true => Ok(()),
        false => Err(Fault::NotABuild("from `entities` or `poi`, and holds no blocks")),
    }
}

pub(super) fn read(root: &Compound<'_>, at: IVec2) -> Result<Chunk, Fault> {
    check_terrain(root)?;
    let body = body(root);
    let lists = |keys: [&'static str; 2]| keys.into_iter().flat_map(|key| body.compounds(key));
    let stored = || lists(["sections", "Sections"]);
    let claimed = root.get("DataVersion");
    let is_numbered = body.has("Blocks") || stored().any(|section| section.has("Blocks"));
    let has_names =
        || stored().any(|section| section.has("Palette") || section.has("block_states"));
    if is_numbered || claimed.is_none_or(|version| version < FLATTENING) && !has_names() {
        return Err(Fault::TooOld);
    }
    let data_version = claimed.unwrap_or(if root.has("Level") { V1_13_2 } else { V1_18 });

    let mut sections: Vec<ChunkSection> = Vec::new();
    for section in stored() {
        let Some(section) = read_section(section, data_version)? else { continue };
        match sections.binary_search_by_key(&section.y, |known| known.y) {
            Ok(_) => return Err(Fault::damaged("two of its sections are at one height")),
            Err(index) => sections.insert(index, section),
        }
    }
    let mut block_entities = Vec::new();
    for tags in lists(["block_entities", "TileEntities"]) {
        // A chunk that an editor has moved may still give its old place.
        let Some(IVec3 { x, y, z }) = tags.position() else { continue };
        let pos = IVec3::new(at.x * 16 + (x & 15), y, at.y * 16 + (z & 15));
        block_entities.push((pos, BlockEntity::new(tags.clone(), data_version)?));
    }
    let status = body.get::<&str>("Status").map(|status| status.trim_start_matches("minecraft:"));
    Ok(Chunk {
        biomes: surface_biomes(body, &sections),
        sections,
        block_entities,
        entities: read_entities(body)?,
        is_finished: matches!(status, None | Some("full" | "fullchunk" | "postprocessed")),
        data_version,
    })
}

pub(super) fn read_entities(body: &Compound<'_>) -> Result<Vec<Entity>, Fault> {
    let placed =
        body.compounds("Entities").filter_map(|tags| Some((tags.get::<DVec3>("Pos")?, tags)));
    placed.map(|(pos, tags)| Entity::new(pos, tags)).collect()
}

fn read_section(section: &Compound<'_>, version: i32) -> Result<Option<ChunkSection>, Fault> {
    let (palette, longs) = match section.get::<&Compound>("block_states") {
        Some(states) => (states.list("palette"), states.get("data")),
        None => (section.list("Palette"), section.get("BlockStates")),
    };
    if palette.len() > 4097 {
        return Err(Fault::damaged("a section lists more blocks than it has cells"));
    }
    let palette = read_states(palette)?.into_iter().map(|state| versions::modern(state, version));
    let palette: Vec<_> = palette.collect();
    if palette.iter().all(BlockState::is_air) {
        return Ok(None);
    }
    let y = i8::try_from(section.need::<i32>("Y")?);
    let y = y.map_err(|_| Fault::damaged("a section lies above or below any world"))?.into();
    let mut places = blank_cube()?;
    if palette.len() > 1 {
        unpack(longs.unwrap_or_default(), bits_for(palette.len()).max(4), &mut places[..])?;
    }
    if places.iter().fold(0, |most, &place| place.max(most)) as usize >= palette.len() {
        return Err(unlisted());
    }
    Ok(Some(ChunkSection { y, palette, places }))
}

/// Numbers spanned longs until 1.16, and some servers use more bits than they need. The length
/// tells both, and unlike the version it cannot be wrong.
fn unpack(longs: &[[u8; 8]], least_bits: usize, places: &mut [u16]) -> Result<(), Fault> {
    let mut layouts =
        (least_bits..=16).flat_map(|bits| [false, true].map(|spans| Layout { bits, spans }));
    let layout = layouts.find(|layout| layout.longs_for(places.len() as u64) == longs.len() as u64);
    let layout = layout.ok_or_else(|| Fault::damaged("a section has the wrong number of cells"))?;
    let mut next = layout.unpack(longs);
    places.fill_with(|| next() as u16);
    Ok(())
}

fn surface_biomes(body: &Compound<'_>, sections: &[ChunkSection]) -> Option<[String; 16]> {
    let biome = |index: i32| {
        let (x, z) = (index % 4 * 4, index / 4 * 4);
        let top = sections.iter().rev().find_map(|section| {
            let y = (0..16).rfind(|&y| !section.get(IVec3::new(x + 2, y, z + 2)).is_air())?;
            Some(section.y * 16 + y)
        });
        biome_at(body, IVec3::new(x, top.or(sections.last().map(|top| top.y * 16))?, z))
    };
    (0..16).map(biome).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn biome_at(body: &Compound<'_>, pos: IVec3) -> Option<String> {
    let section =
        body.compounds("sections").find(|section| section.get("Y") == Some(pos.y >> 4))?;
    let biomes: &Compound = section.get("biomes")?;
    let (palette, mut places) = (biomes.list("palette"), [0; 64]);
    if palette.len() > 1 {
        unpack(biomes.get("data")?, bits_for(palette.len()), &mut places).ok()?;
    }
    let IVec3 { x, y, z } = (pos & 15) >> 2;
    let name: &str =
        palette.get(usize::from(places[(y * 16 + z * 4 + x) as usize])).and_then(Tag::to)?;
    Some(printable(name.trim_start_matches("minecraft:")))
}
