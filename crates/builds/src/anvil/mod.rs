//! A Java Edition world, read a chunk at a time.

mod chunk;
mod folder;
mod region;
mod whole;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use glam::{IVec2, IVec3};

pub use self::chunk::{Chunk, ChunkSection};
use self::folder::Level;
pub(crate) use self::folder::is_world;
use self::region::Region;
pub(crate) use self::region::is_header;
pub use self::whole::WholeWorld;
use crate::{BuildError, Fault, nbt};

/// How many chunks are tried in search of a sound one, before the whole world is refused: the one
/// at the spawn, and a region's worth.
const TRIES: usize = 1025;
/// Each chunk that is too large takes long to refuse, so fewer of those are tried.
const TRIES_TOO_LARGE: usize = 8;

/// The overworld of a world's folder, or one region file. Threads may share it. It keeps no file
/// open, and in memory only a bit for each chunk.
pub struct JavaWorld {
    path: PathBuf,
    level: Level,
    regions: BTreeMap<[i32; 2], Region>,
    unreadable: Vec<BuildError>,
}

impl JavaWorld {
    /// Takes a world's folder, a dimension's, or one of region files.
    pub(crate) fn in_folder(path: &Path) -> Result<Self, Fault> {
        let folder = folder::regions_folder(path)?;
        let (mut regions, mut unreadable) = (BTreeMap::new(), Vec::new());
        for (at, file) in folder::region_files(&folder)? {
            match Region::open(&file) {
                Ok(region) => drop(regions.insert(at, region)),
                Err(fault) => unreadable.push(fault.at(&file)),
            }
        }
        let level = Level::of(&folder).unwrap_or_else(|error| {
            unreadable.push(error);
            Level::default()
        });
        let mut world = Self { path: path.to_owned(), level, regions, unreadable };
        // A world that was upgraded has new chunks only where players have been since.
        let spawn = world.spawn().map(|spawn| IVec2::new(spawn.x, spawn.z) >> 4);
        let found = first_sound(spawn.into_iter().chain(world.chunks()).map(|at| world.read(at)));
        match found {
            Err(None) if !world.unreadable.is_empty() => Err(world.unreadable.remove(0).fault),
            Err(fault) => Err(fault.unwrap_or(Fault::NotABuild("a world with no chunks"))),
            Ok(_) => Ok(world),
        }
    }

    /// The file may have been renamed, so its chunks say where it lies.
    pub(crate) fn of_region(path: &Path) -> Result<Self, Fault> {
        let region = Region::open(path)?;
        let named = IVec2::from(folder::region_named(path).unwrap_or_default());
        let own_place = |slot| {
            let Some(bytes) = region.read(named * 32 + slot)? else { return Ok(None) };
            let root = nbt::parse(&bytes)?;
            let at = chunk::position(&root)?;
            chunk::read(&root, at).map(|_| Some(at >> 5))
        };
        let at: IVec2 = first_sound(region.slots().map(own_place))
            .map_err(|fault| fault.unwrap_or(Fault::NotABuild("a region with no chunks")))?;
        let regions = BTreeMap::from([(at.to_array(), region)]);
        Ok(Self { path: path.to_owned(), level: Level::default(), regions, unreadable: Vec::new() })
    }

    /// From `level.dat`.
    pub fn name(&self) -> Option<&str> {
        self.level.name.as_deref()
    }

    /// From `level.dat`.
    pub fn spawn(&self) -> Option<IVec3> {
        self.level.spawn
    }

    /// The files that it does without: regions whose headers are cut off, or `level.dat`.
    pub fn unreadable(&self) -> &[BuildError] {
        &self.unreadable
    }

    /// The x and z of every chunk that the regions' headers list, region by region.
    pub fn chunks(&self) -> impl Iterator<Item = IVec2> {
        let regions = self.regions.iter();
        regions
            .flat_map(|(&at, region)| region.slots().map(move |slot| IVec2::from(at) * 32 + slot))
    }

    /// Reads one chunk, if it is stored. An error is about that chunk alone.
    pub fn chunk(&self, x: i32, z: i32) -> Result<Option<Chunk>, BuildError> {
        let at = IVec2::new(x, z);
        let path = self.region_of(at).map_or(&*self.path, Region::path);
        self.read(at).map_err(|fault| Fault::Chunk(at, Box::new(fault)).at(path))
    }

    fn region_of(&self, chunk: IVec2) -> Option<&Region> {
        self.regions.get(&(chunk >> 5_i32).to_array())
    }

    fn read(&self, at: IVec2) -> Result<Option<Chunk>, Fault> {
        let bytes = self.region_of(at).map_or(Ok(None), |region| region.read(at))?;
        bytes.map(|bytes| chunk::read(&nbt::parse(&bytes)?, at)).transpose()
    }
}

/// The first reading that succeeds, or else the first fault, if there were any to try.
fn first_sound<T>(
    readings: impl Iterator<Item = Result<Option<T>, Fault>>,
) -> Result<T, Option<Fault>> {
    let (mut first, mut too_large) = (None, 0);
    for reading in readings.take(TRIES).filter_map(Result::transpose) {
        let fault = match reading {
            Ok(found) => return Ok(found),
            Err(fault) => fault,
        };
        too_large += usize::from(matches!(fault, Fault::TooLarge(_)));
        first.get_or_insert(fault);
        if too_large == TRIES_TOO_LARGE {
            break;
        }
    }
    Err(first)
}
