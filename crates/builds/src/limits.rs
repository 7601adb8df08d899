//! How much a file may ask of us. `docs/formats.md` states each of these.

/// Bytes of a schematic, before or after unpacking.
pub const FILE_BYTES: usize = 512 << 20;
/// Bytes of one chunk of a world, or of its `level.dat`, before or after unpacking.
pub const CHUNK_BYTES: usize = 32 << 20;
/// Lists and compounds, one inside another. Java Edition stops here too.
pub const DEPTH: usize = 512;
/// NBT tags in one file or chunk. An array is one tag, and a structure's cells do not count.
pub const TAGS: usize = 4_000_000;
/// Cells along one side of a build.
pub const SIDE: i32 = 1_000_000;
/// Cubes of 16³ cells that hold anything. Each takes 8 KiB.
pub const CUBES: usize = 65_536;
/// Different block states in one build.
pub const STATES: usize = 65_535;
/// Bytes in the text of one block state.
pub const STATE_BYTES: usize = 1024;
/// Cells, air included, in a format that stores every cell of its box: all but the structure.
pub const DENSE_CELLS: u64 = 500_000_000;
/// Cells listed in a structure that we write, so that it stays under [`FILE_BYTES`].
pub const LISTED_CELLS: u64 = 12_000_000;
/// Chunks of a world that is read whole, as one build.
pub const WHOLE_CHUNKS: usize = 16_384;
