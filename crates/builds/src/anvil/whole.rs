//! A small world, read all at once into a build.

use glam::{IVec2, IVec3};

use super::region::Region;
use super::{Chunk, JavaWorld, chunk};
use crate::limits::WHOLE_CHUNKS;
use crate::{Build, BuildError, Entity, Fault, Format, Progress, nbt};

/// The heights that a section's number can give.
const LOWEST: i32 = -2048;
const HEIGHT: i32 = 4096;

pub struct WholeWorld {
    /// The smallest box of whole sections that holds every block.
    pub build: Build,
    /// Where its lowest corner is in the world.
    pub corner: IVec3,
    /// The chunks that could not be read, and are air in the build.
    pub skipped: Vec<BuildError>,
}

impl JavaWorld {
    pub fn read_whole(&self, progress: Progress<'_>) -> Result<WholeWorld, BuildError> {
        self.gather(progress).map_err(|fault| fault.at(&self.path))
    }

    fn gather(&self, progress: Progress<'_>) -> Result<WholeWorld, Fault> {
        let count = self.chunks().count();
        if count > WHOLE_CHUNKS {
            let limit = format!("it has {count} chunks, and one build may take {WHOLE_CHUNKS}");
            return Err(Fault::TooLarge(limit));
        }
        let low = self.chunks().reduce(IVec2::min).unwrap_or_default();
        let width = (self.chunks().fold(low, IVec2::max) - low + 1) * 16;
        let mut build = Build::new(IVec3::new(width.x, HEIGHT, width.y))?;
        (build.format, build.name) = (Some(Format::Anvil), self.name().map(str::to_owned));
        build.leave_behind("its biomes");

        let corner = IVec3::new(low.x * 16, LOWEST, low.y * 16);
        let mut whole = WholeWorld { build, corner, skipped: Vec::new() };
        for (index, at) in self.chunks().enumerate() {
            match self.chunk(at.x, at.y) {
                Ok(chunk) => chunk.map_or(Ok(()), |chunk| whole.add(at, chunk))?,
                Err(error) if error.is_bad_input() => whole.skipped.push(error),
                Err(error) => return Err(error.fault),
            }
            match self.entities_kept_apart(at) {
                Ok(entities) => whole.add_entities(entities),
                Err(_) => whole.build.leave_behind("the entities whose chunks are damaged"),
            }
            progress((index + 1) as f32 / count as f32);
        }
        whole.corner += whole.build.shrink_to_cubes();
        Ok(whole)
    }

    /// From 1.17, each region has a twin in the folder `entities`.
    fn entities_kept_apart(&self, at: IVec2) -> Result<Vec<Entity>, Fault> {
        let twin = self.region_of(at).map(Region::path).and_then(|region| {
            let folder = region.parent().filter(|folder| folder.ends_with("region"))?;
            Some(folder.with_file_name("entities").join(region.file_name()?))
        });
        let Some(twin) = twin.filter(|twin| twin.is_file()) else { return Ok(Vec::new()) };
        let bytes = Region::open(&twin)?.read(at)?;
        bytes.map_or(Ok(Vec::new()), |bytes| chunk::read_entities(&nbt::parse(&bytes)?))
    }
}

impl WholeWorld {
    fn add(&mut self, at: IVec2, chunk: Chunk) -> Result<(), Fault> {
        let build = &mut self.build;
        build.data_version = build.data_version.max(Some(chunk.data_version));
        for section in &chunk.sections {
            let places = section.palette.iter().map(|state| build.place_of(state));
            let places: Vec<u16> = places.collect::<Result<_, _>>()?;
            let cube = build.cube_mut(IVec3::new(at.x, section.y, at.y) - (self.corner >> 4))?;
            *cube = section.places.map(|place| places[usize::from(place)]);
        }
        for (pos, entity) in chunk.block_entities {
            let pos = pos.saturating_sub(self.corner);
            if !build.get(pos).is_air() {
                build.set_block_entity(pos, entity);
            }
        }
        self.add_entities(chunk.entities);
        Ok(())
    }

    fn add_entities(&mut self, entities: Vec<Entity>) {
        for mut entity in entities {
            entity.pos -= self.corner.as_dvec3();
            self.build.entities.push(entity);
        }
    }
}
