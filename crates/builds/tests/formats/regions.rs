//! Makes chunks, region files and the folders of worlds.

use std::fs;
use std::path::Path;

use fastnbt::{Value, nbt};
use scree_builds::{BuildError, JavaWorld, Source};
use tempfile::TempDir;

use crate::files::*;

pub(crate) const ZLIB: u8 = 2;

/// Of 1.21.1, with stone from y = -16 to -1.
pub(crate) fn chunk(x: i32, z: i32) -> Value {
    let stone = nbt!({"Y": -1_i8, "block_states": {"palette": palette(&["stone"])}});
    nbt!({"DataVersion": 3955, "xPos": x, "zPos": z, "Status": "minecraft:full", "sections": [stone]})
}

/// Each chunk has a slot, a type of compression and its bytes.
pub(crate) fn region_file(chunks: &[(usize, u8, Vec<u8>)]) -> Vec<u8> {
    let mut file = vec![0; 8192];
    for (slot, kind, bytes) in chunks {
        let entry = (file.len() / 4096) << 8 | (bytes.len() + 5).div_ceil(4096).min(255);
        file[4 * slot..][..4].copy_from_slice(&(entry as u32).to_be_bytes());
        file.extend((bytes.len() as u32 + 1).to_be_bytes());
        file.push(*kind);
        file.extend(bytes);
        file.resize(file.len().next_multiple_of(4096), 0);
    }
    file
}

/// In the first slots.
pub(crate) fn region_of(chunks: &[Value]) -> Vec<u8> {
    let packed = chunks.iter().enumerate().map(|(slot, chunk)| (slot, ZLIB, zlib(&plain(chunk))));
    region_file(&packed.collect::<Vec<_>>())
}

/// As lz4-java writes: one block compressed, one stored, and the empty one.
pub(crate) fn lz4(bytes: &[u8]) -> Vec<u8> {
    let (first, second) = bytes.split_at(bytes.len() / 2);
    let block = |method: u8, packed: &[u8], length: usize| {
        let numbers = [packed.len() as u32, length as u32, 0].map(u32::to_le_bytes).concat();
        [b"LZ4Block", &[method | 6][..], &numbers, packed].concat()
    };
    let compressed = block(0x20, &lz4_flex::block::compress(first), first.len());
    [compressed, block(0x10, second, second.len()), block(0x10, &[], 0)].concat()
}

pub(crate) fn folder(files: &[(&str, Vec<u8>)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

pub(crate) fn open_world(path: &Path) -> Result<JavaWorld, BuildError> {
    match scree_builds::open(path, &mut |_| ())? {
        Source::World(world) => Ok(world),
        Source::Build(_) => panic!("it was taken for a schematic"),
    }
}
