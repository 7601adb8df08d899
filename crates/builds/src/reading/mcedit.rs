//! MCEdit's `.schematic`: an id and four bits of data for each cell.

use glam::{DVec3, IVec3};
use rustc_hash::FxHashMap;

use super::palette::Era;
use super::passes::in_passes;
use super::{axes, check_dense, too_few_cells, unsigned_size};
use crate::legacy::TABLE;
use crate::nbt::Compound;
use crate::{BlockState, Build, Entity, Fault, Format, Progress};

/// The old name of each id, which mods number differently in every world.
type Names<'t> = FxHashMap<u16, &'t str>;

pub(super) fn read(root: &Compound<'_>, progress: Progress<'_>) -> Result<Build, Fault> {
    match root.get("Materials") {
        Some("Pocket") => return Err(Fault::Bedrock("schematic")),
        Some("Classic") => return Err(Fault::NotABuild("a schematic of Minecraft Classic")),
        _ => {}
    }
    let (mut build, era) = (Build::new(unsigned_size(root)?)?, Era::LEGACY);
    (build.format, build.data_version) = (Some(Format::Legacy), Some(era.version));
    build.offset = axes(root, "WEOffset").unwrap_or_default();
    if root.has("Biomes") {
        build.leave_behind("its biomes");
    }
    read_blocks(&mut build, root, progress)?;

    for tags in root.compounds("TileEntities") {
        if let Some(pos) = tags.position() {
            era.add_block_entity(&mut build, pos, tags.clone())?;
        }
    }
    // WorldEdit's entities stay where they were in the world, and it notes where the build stood.
    let stood_at = axes(root, "WEOrigin").unwrap_or_default().as_dvec3();
    for tags in root.compounds("Entities") {
        if let Some(pos) = tags.get::<DVec3>("Pos") {
            build.entities.push(Entity::new(pos - stood_at, tags)?);
        }
    }
    era.finish(build)
}

fn read_blocks(
    build: &mut Build,
    root: &Compound<'_>,
    progress: Progress<'_>,
) -> Result<(), Fault> {
    check_dense(build.volume())?;
    let (low, data): (&[u8], &[u8]) = (root.need("Blocks")?, root.need("Data")?);
    if (low.len().min(data.len()) as u64) < build.volume() {
        return Err(too_few_cells());
    }
    let names = read_names(root);
    let ids = Ids::new(low, root.get("AddBlocks").unwrap_or_default(), &names);
    let mut places = vec![None; 1 << 16];
    in_passes(build, progress, |build, pass, progress| {
        let mut index = 0;
        pass.fill(build, (IVec3::ZERO, build.size()), progress, |build, row| {
            for place in row {
                let (id, data) = (ids.get(index), data[index] & 15);
                *place = match &mut places[usize::from(id) << 4 | usize::from(data)] {
                    Some(place) => *place,
                    unmet => *unmet.insert(build.place_of(&state(id, data, &names)?)?),
                };
                index += 1;
            }
            Ok(())
        })
    })
}

/// Schematica maps names to ids, and MCEdit ids to names.
fn read_names<'t>(root: &'t Compound<'_>) -> Names<'t> {
    let entries = |key| root.get::<&Compound>(key).into_iter().flat_map(Compound::iter);
    let schematica = entries("SchematicaMapping")
        .filter_map(|(name, id)| Some((id.to::<i32>()?.try_into().ok()?, name)));
    let mcedit = entries("BlockIDs").filter_map(|(id, name)| Some((id.parse().ok()?, name.to()?)));
    schematica.chain(mcedit).collect()
}

/// A block that Java Edition never had keeps its name or its number, and its data.
fn state(id: u16, data: u8, names: &Names<'_>) -> Result<BlockState, Fault> {
    let named = names.get(&id).map(|name| BlockState::new(name, []).checked()).transpose()?;
    let vanilla_id = match &named {
        Some(state) if state.name().contains(':') => None,
        Some(state) => TABLE.id(state.name()).or(Some(id)),
        None => Some(id),
    };
    Ok(vanilla_id.and_then(|id| TABLE.state(id, data)).unwrap_or_else(|| {
        let state = named.unwrap_or_else(|| BlockState::new(&format!("legacy:id_{id}"), []));
        if data == 0 { state } else { state.with("data", &data.to_string()) }
    }))
}

#[derive(Clone, Copy)]
struct Ids<'t> {
    low: &'t [u8],
    /// Bits 8 to 11, for two cells a byte.
    high: &'t [u8],
    /// Which of a byte's two cells has its low half.
    low_half: usize,
}

impl<'t> Ids<'t> {
    /// WorldEdit gives the even cell the low half and Schematica the odd one, so where there are
    /// names, the order that names more cells wins.
    fn new(low: &'t [u8], high: &'t [u8], names: &Names<'_>) -> Self {
        let [even, odd] = [0, 1].map(|low_half| Self { low, high, low_half });
        let cells = if names.is_empty() { 0 } else { low.len().min(high.len() * 2) };
        let named = |ids: Self| {
            let modded = (0..cells).map(|index| ids.get(index)).filter(|&id| id > 255);
            modded.filter(|id| names.contains_key(id)).count()
        };
        if named(odd) > named(even) { odd } else { even }
    }

    fn get(self, index: usize) -> u16 {
        let pair = self.high.get(index / 2).copied().unwrap_or(0);
        let high = if index % 2 == self.low_half { pair & 15 } else { pair >> 4 };
        u16::from_be_bytes([high, self.low[index]])
    }
}
