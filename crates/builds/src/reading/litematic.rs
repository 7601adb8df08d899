//! Litematica's `.litematic`. Its regions become one box.

use glam::{DVec3, IVec3};

use super::palette::{Era, read_states, unlisted};
use super::passes::{Pass, in_passes};
use super::{check_dense, credit, too_few_cells};
use crate::limits::{SIDE, STATES};
use crate::nbt::Compound;
use crate::packed::{Layout, bits_for};
use crate::{BlockState, Build, Entity, Fault, Format, Progress, build};

/// Versions before this one have the names of 1.12.
const FIRST_FLAT: i32 = 5;
/// How far from the schematic's origin a region may lie: the width of a world.
const FARTHEST: i32 = 60_000_000;

struct Region<'t, 'a> {
    tags: &'t Compound<'a>,
    /// The corner that was picked first, from which entities are counted.
    position: IVec3,
    /// The lowest corner, from which cells are counted.
    corner: IVec3,
    size: IVec3,
    states: Vec<BlockState>,
}

pub(super) fn read(root: &Compound<'_>, progress: Progress<'_>) -> Result<Build, Fault> {
    let regions = read_regions(root.need("Regions")?)?;
    let corner = regions.iter().map(|region| region.corner).reduce(IVec3::min);
    let corner = corner.ok_or_else(|| Fault::damaged("it has no regions"))?;
    let end = regions.iter().map(|region| region.corner + region.size).fold(corner, IVec3::max);
    let mut build = Build::new(end - corner)?;

    let version = root.get("Version").unwrap_or(FIRST_FLAT);
    let stored = regions.iter().flat_map(|region| &region.states);
    let era = match root.get("MinecraftDataVersion") {
        None if version >= FIRST_FLAT => Era::flat(None, stored),
        claimed => Era::of(claimed, stored),
    };
    (build.format, build.data_version) = (Some(Format::Litematic(version)), Some(era.version));
    build.offset = corner;
    if let Some(metadata) = root.get("Metadata") {
        credit(&mut build, metadata);
    }
    if regions.len() > 1 {
        build.leave_behind("its division into regions");
    }
    in_passes(&mut build, progress, |build, pass, progress| {
        for (index, region) in regions.iter().enumerate() {
            let progress = &mut |share| progress((index as f32 + share) / regions.len() as f32);
            region.add_blocks(build, corner, era, pass, progress)?;
            if matches!(pass, Pass::Keep) {
                region.add_the_rest(build, corner, era)?;
            }
        }
        Ok(())
    })?;
    era.finish(build)
}

fn read_regions<'t, 'a>(named: &'t Compound<'a>) -> Result<Vec<Region<'t, 'a>>, Fault> {
    let (mut regions, mut cells, mut states) = (Vec::new(), 0, 0);
    for (_, tags) in named.iter() {
        let region =
            Region::new(tags.to().ok_or_else(|| Fault::damaged("a region is malformed"))?)?;
        (cells, states) = (cells + region.volume(), states + region.states.len());
        check_dense(cells)?;
        // Regions repeat each other's states, so together they may list more than one palette holds.
        if states > 8 * STATES {
            return Err(build::too_many_states());
        }
        regions.push(region);
    }
    Ok(regions)
}

impl<'t, 'a> Region<'t, 'a> {
    fn new(tags: &'t Compound<'a>) -> Result<Self, Fault> {
        let (position, size): (IVec3, IVec3) = (tags.need("Position")?, tags.need("Size")?);
        let reach = |vector: IVec3| vector.as_i64vec3().abs().max_element();
        if reach(size) > SIDE.into() {
            return Err(build::too_long(size));
        } else if reach(position) > FARTHEST.into() {
            return Err(Fault::damaged("a region lies beyond the edge of any world"));
        }
        // A negative size runs backwards from the position.
        let corner = position + (size + 1).min(IVec3::ZERO);
        let states = read_states(tags.need("BlockStatePalette")?)?;
        Ok(Self { tags, position, corner, size: size.abs(), states })
    }

    fn volume(&self) -> u64 {
        self.size.as_u64vec3().element_product()
    }

    fn add_blocks(
        &self,
        build: &mut Build,
        origin: IVec3,
        era: Era,
        pass: &mut Pass,
        progress: Progress<'_>,
    ) -> Result<(), Fault> {
        let places = era.places(build, &self.states)?;
        let layout = Layout { bits: bits_for(places.len()).max(2), spans: true };
        let longs: &[[u8; 8]] = self.tags.need("BlockStates")?;
        if (longs.len() as u64) < layout.longs_for(self.volume()) {
            return Err(too_few_cells());
        }
        let mut next = layout.unpack(longs);
        pass.fill(build, (self.corner - origin, self.size), progress, |_, row| {
            for place in row {
                *place = *places.get(next()).ok_or_else(unlisted)?;
            }
            Ok(())
        })
    }

    /// Version 1 wrapped each block entity and entity in a compound with its position.
    fn add_the_rest(&self, build: &mut Build, origin: IVec3, era: Era) -> Result<(), Fault> {
        for entry in self.tags.compounds("TileEntities") {
            let Some(pos) = entry.position() else { continue };
            let tags = entry.get("TileNBT").unwrap_or(entry).clone();
            era.add_block_entity(build, pos.saturating_add(self.corner - origin), tags)?;
        }
        for entry in self.tags.compounds("Entities") {
            let tags = entry.get("EntityData").unwrap_or(entry);
            let wrapped = || Some(DVec3::new(entry.get("dx")?, entry.get("dy")?, entry.get("dz")?));
            let Some(pos) = entry.get("Pos").or_else(wrapped) else { continue };
            build.entities.push(Entity::new(pos + (self.position - origin).as_dvec3(), tags)?);
        }
        let ticks = ["PendingBlockTicks", "PendingFluidTicks"];
        if ticks.iter().any(|key| !self.tags.list(key).is_empty()) {
            build.leave_behind("its scheduled ticks");
        }
        Ok(())
    }
}
