//! Makes schematics tag by tag, without our own writers, and reads them as the program does.

use std::collections::HashMap;
use std::fs;
use std::io::{Read, Write};

use fastnbt::{ByteArray, IntArray, LongArray, Value, nbt};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::{GzEncoder, ZlibEncoder};
use glam::IVec3;
use scree_builds::{BlockState, Build, BuildError, Loss, Output, Source};
use tempfile::NamedTempFile;

pub(crate) fn plain(root: &Value) -> Vec<u8> {
    fastnbt::to_bytes(root).unwrap()
}

pub(crate) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

pub(crate) fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

/// From a file whose name tells nothing.
pub(crate) fn open(bytes: &[u8]) -> Result<Source, BuildError> {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    scree_builds::open(file.path(), &mut |share| assert!((0.0..=1.0).contains(&share)))
}

#[track_caller]
pub(crate) fn read_bytes(bytes: &[u8]) -> Build {
    match open(bytes) {
        Ok(Source::Build(build)) => build,
        Ok(Source::World(_)) => panic!("it was taken for a world"),
        Err(error) => panic!("{error}"),
    }
}

#[track_caller]
pub(crate) fn read(root: &Value) -> Build {
    read_bytes(&gzip(&plain(root)))
}

pub(crate) fn written(build: &Build, format: Output) -> (Vec<u8>, Vec<Loss>) {
    let mut bytes = Vec::new();
    let losses = scree_builds::write(build, format, &mut bytes, &mut |_| ()).unwrap();
    (bytes, losses)
}

/// The tags of a file that we wrote.
pub(crate) fn tags_of(file: &[u8]) -> Value {
    let mut bytes = Vec::new();
    GzDecoder::new(file).read_to_end(&mut bytes).unwrap();
    fastnbt::from_bytes(&bytes).unwrap()
}

/// Follows keys and places in lists, parted by dots.
#[track_caller]
pub(crate) fn tag<'a>(root: &'a Value, path: &str) -> &'a Value {
    path.split('.').fold(root, |tag, step| match tag {
        Value::Compound(tags) if tags.contains_key(step) => &tags[step],
        Value::List(items) => &items[step.parse::<usize>().unwrap()],
        _ => panic!("no {step} in {tag:?}"),
    })
}

/// `root` with the tags of `changes` added or replaced.
pub(crate) fn with(root: Value, changes: Value) -> Value {
    let (Value::Compound(mut tags), Value::Compound(changes)) = (root, changes) else { panic!() };
    tags.extend(changes);
    Value::Compound(tags)
}

pub(crate) fn without(root: Value, key: &str) -> Value {
    let Value::Compound(mut tags) = root else { panic!() };
    tags.remove(key).unwrap();
    Value::Compound(tags)
}

/// Every cell: x fastest, then z, then y.
pub(crate) fn cells(build: &Build) -> Vec<&str> {
    let IVec3 { x: width, z: length, .. } = build.size();
    let pos = |i| IVec3::new(i % width, i / width / length, i / width % length);
    (0..build.volume() as i32).map(|index| build.get(pos(index)).as_str()).collect()
}

pub(crate) fn bytes(values: impl IntoIterator<Item = u8>) -> Value {
    Value::ByteArray(ByteArray::new(values.into_iter().map(|byte| byte as i8).collect()))
}

pub(crate) fn ints(values: [i32; 3]) -> Value {
    Value::IntArray(IntArray::new(values.to_vec()))
}

/// Packs one bit at a time.
pub(crate) fn longs(numbers: &[usize], bits: usize, spans: bool) -> Value {
    let (mut longs, mut at) = (Vec::new(), 0);
    for number in numbers {
        if !spans && at % 64 + bits > 64 {
            at = at.next_multiple_of(64);
        }
        for bit in 0..bits {
            longs.resize(at / 64 + 1, 0);
            longs[at / 64] |= ((number >> bit & 1) as i64) << (at % 64);
            at += 1;
        }
    }
    Value::LongArray(LongArray::new(longs))
}

/// `{Name, Properties}` for each state.
pub(crate) fn palette<S: AsRef<str>>(states: &[S]) -> Value {
    let entry = |text: &S| {
        let state: BlockState = text.as_ref().parse().unwrap();
        let namespace = if state.name().contains(':') { "" } else { "minecraft:" };
        let properties: HashMap<_, _> = state.properties().collect();
        nbt!({"Name": format!("{namespace}{}", state.name()), "Properties": properties})
    };
    Value::List(states.iter().map(entry).collect())
}

/// Version 2, of 1.20.1, with one state for each cell.
pub(crate) fn sponge<S: AsRef<str>>([x, y, z]: [i16; 3], states: &[S]) -> Value {
    let numbered: HashMap<_, _> = states.iter().map(AsRef::as_ref).zip(0_i32..).collect();
    let varint = |state: &S| match numbered[state.as_ref()] {
        number @ ..128 => vec![number as u8],
        number => vec![number as u8 | 128, (number >> 7) as u8],
    };
    nbt!({
        "Version": 2, "DataVersion": 3465, "Width": x, "Height": y, "Length": z,
        "BlockData": bytes(states.iter().flat_map(varint)), "Palette": numbered,
    })
}

pub(crate) fn xyz([x, y, z]: [i32; 3]) -> Value {
    nbt!({"x": x, "y": y, "z": z})
}

/// A litematic's region, with one state for each cell.
pub(crate) fn region<S: AsRef<str>>(position: [i32; 3], size: [i32; 3], states: &[S]) -> Value {
    let bits = (2..).find(|bits| 1 << bits >= states.len()).unwrap();
    nbt!({
        "Position": xyz(position), "Size": xyz(size), "BlockStatePalette": palette(states),
        "BlockStates": longs(&Vec::from_iter(0..states.len()), bits, true),
    })
}

pub(crate) fn litematic(regions: Value) -> Value {
    nbt!({"Version": 6, "MinecraftDataVersion": 3465, "Regions": regions})
}

/// A row along x.
pub(crate) fn structure(states: &[&str]) -> Value {
    let length = states.len() as i32;
    let blocks: Vec<_> = (0..length).map(|x| nbt!({"pos": [x, 0, 0], "state": x})).collect();
    nbt!({"DataVersion": 3465, "size": [length, 1, 1], "palette": palette(states), "blocks": blocks})
}

/// An MCEdit schematic, with an id and data for each cell.
pub(crate) fn mcedit([x, y, z]: [i16; 3], cells: &[(u8, u8)]) -> Value {
    nbt!({
        "Width": x, "Height": y, "Length": z, "Materials": "Alpha",
        "Blocks": bytes(cells.iter().map(|cell| cell.0)),
        "Data": bytes(cells.iter().map(|cell| cell.1)),
    })
}
