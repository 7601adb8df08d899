//! A Java Edition world, read a chunk at a time.

use glam::{IVec2, IVec3};

use crate::{BlockEntity, BlockState, BuildError, Cube};

/// The overworld of a world's folder, or one region file. Threads may share it.
pub struct JavaWorld {}

impl JavaWorld {
    /// From `level.dat`.
    pub fn name(&self) -> Option<&str> {
        None
    }

    /// From `level.dat`.
    pub fn spawn(&self) -> Option<IVec3> {
        None
    }

    /// The x and z of every chunk that the regions' headers list, region by region.
    pub fn chunks(&self) -> impl Iterator<Item = IVec2> {
        std::iter::empty()
    }

    pub fn has_chunk(&self, _x: i32, _z: i32) -> bool {
        false
    }

    /// Reads one chunk, if it is stored. An error is about that chunk alone.
    pub fn chunk(&self, _x: i32, _z: i32) -> Result<Option<Chunk>, BuildError> {
        Ok(None)
    }
}

pub struct Chunk {
    /// From the bottom up. Those that hold only air are left out.
    pub sections: Vec<ChunkSection>,
    /// In world coordinates.
    pub block_entities: Vec<(IVec3, BlockEntity)>,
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
