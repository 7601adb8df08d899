//! Damages sound files at random. Each is then refused or read, and what is read can be written.
//!
//! `SCREE_FUZZ_ROUNDS` makes it run for longer.

use fastnbt::{Value, nbt};
use fastrand::Rng;
use scree_builds::{Build, Fault, Output, Source};

use crate::files::*;
use crate::regions::*;
use crate::writing::furnished;

const EDGES: [i32; 12] = [0, 1, -1, 2, 15, 16, 255, 1343, 65_535, 999_999, i32::MAX, i32::MIN];

fn schematics() -> Vec<Value> {
    let build = read(&furnished());
    let mut files = Output::ALL.map(|format| tags_of(&written(&build, format).0)).to_vec();
    let tile = |x, tags| with(xyz([x, 0, 0]), tags);
    let tiles = vec![
        tile(0, nbt!({"Base": 1, "Patterns": [{"Color": 2}]})),
        tile(1, nbt!({"Item": 38, "Data": 1})),
        tile(2, nbt!({"SkullType": 2, "Rot": 1, "Text1": "\"a\""})),
    ];
    let old = mcedit([3, 2, 1], &[(176, 0), (140, 0), (144, 1), (139, 0), (53, 1), (64, 8)]);
    let names = nbt!({"mod:a": 432_i16});
    files.push(with(
        old,
        nbt!({"TileEntities": tiles, "AddBlocks": bytes([0; 3]), "SchematicaMapping": names}),
    ));
    files
        .push(with(structure(&["wool[color=red]", "fence", "chest"]), nbt!({"DataVersion": 1343})));
    let regions = nbt!({"a": region([1; 3], [-2, 1, 1], &["stone", "air"]), "b": region([0; 3], [1; 3], &["dirt"])});
    files.push(litematic(regions));
    let blocks = nbt!({"Palette": {"oak_sign": 0}, "Data": bytes([0]), "BlockEntities": [
        {"Pos": ints([0; 3]), "Id": "sign", "Data": {"front_text": {"messages": ["[\"a\"]"]}}},
    ]});
    files.push(
        nbt!({"Schematic": {"Version": 3, "Width": 1, "Height": 1, "Length": 1, "Blocks": blocks}}),
    );
    files
}

fn chunks() -> Vec<Value> {
    let (states, data) = (palette(&["air", "grass", "chest"]), longs(&[2; 4096], 4, false));
    let chests = nbt!([xyz([1, 2, 3])]);
    let biomes = nbt!({"palette": ["plains", "swamp"], "data": longs(&[1; 64], 1, false)});
    let new =
        nbt!({"Y": 0_i8, "block_states": {"palette": states, "data": data}, "biomes": biomes});
    let old = nbt!({"Y": 0_i8, "Palette": states, "BlockStates": data});
    let pigs = nbt!([{"Pos": [1.0, 2.0, 3.0], "block_pos": ints([1, 2, 3])}]);
    let level =
        nbt!({"xPos": 0, "zPos": 0, "Sections": [old], "TileEntities": chests, "Entities": pigs});
    vec![
        with(chunk(0, 0), nbt!({"sections": [new], "block_entities": chests})),
        nbt!({"DataVersion": 1976, "Level": level}),
    ]
}

/// Changes one tag somewhere within `tag`.
fn mutate(tag: &mut Value, random: &mut Rng) {
    let edge = EDGES[random.usize(..EDGES.len())];
    match tag {
        Value::Compound(tags) if !tags.is_empty() => {
            let mut keys: Vec<_> = tags.keys().cloned().collect();
            keys.sort();
            let key = random.choice(keys).unwrap();
            match random.u8(..16) {
                0 => drop(tags.remove(&key)),
                1 => drop(tags.insert(
                    key,
                    random.choice([nbt!(edge), nbt!("x"), nbt!([]), nbt!({})]).unwrap(),
                )),
                _ => mutate(tags.get_mut(&key).unwrap(), random),
            }
        }
        Value::List(items) if !items.is_empty() => {
            match (random.usize(..items.len()), random.u8(..10)) {
                (index, 0) => drop(items.remove(index)),
                (index, 1) => items.push(items[index].clone()),
                (index, _) => mutate(&mut items[index], random),
            }
        }
        Value::Byte(number) => *number = edge as i8,
        Value::Short(number) => *number = edge as i16,
        Value::Int(number) => *number = edge,
        Value::Double(number) => *number = random.choice([f64::NAN, -1e300, 3e9, 0.0]).unwrap(),
        Value::String(text) => {
            *text =
                random.choice(["", "[", "air", "a[b=c]", "§", "structure_void"]).unwrap().into();
        }
        Value::ByteArray(old) => *tag = bytes(old.iter().map(|_| random.u8(..))),
        Value::IntArray(numbers) => numbers[random.usize(..3)] = edge,
        Value::LongArray(old) => {
            *tag = longs(&vec![random.usize(..4); old.len() * 16], random.usize(3..6), true);
        }
        _ => {}
    }
}

fn scramble(bytes: &mut Vec<u8>, random: &mut Rng) {
    // A region is mostly padding, so its first entry and its first chunk get the most.
    let at = random.choice([0..bytes.len(), 0..4, 8192..8250]).unwrap();
    let at = random.usize(at) % bytes.len();
    match random.u8(..4) {
        0 => bytes.insert(at, random.u8(..)),
        1 => bytes[at] = random.u8(..13),
        _ => bytes[at] = random.u8(..),
    }
}

/// The keys of a `Value` come in no set order, so they are sorted for the sake of the seed.
struct Sorted<'a>(&'a Value);

impl serde::Serialize for Sorted<'_> {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Compound(tags) => {
                let tags = tags.iter().map(|(key, tag)| (key, Sorted(tag)));
                out.collect_map(std::collections::BTreeMap::from_iter(tags))
            }
            Value::List(items) => out.collect_seq(items.iter().map(Sorted)),
            other => other.serialize(out),
        }
    }
}

fn damaged(mut root: Value, is_chunk: bool, random: &mut Rng) -> Vec<u8> {
    let by_tags = random.u8(..3) > 0;
    for _ in 0..random.usize(1..4) * usize::from(by_tags) {
        mutate(&mut root, random);
    }
    let nbt = fastnbt::to_bytes(&Sorted(&root)).unwrap();
    let mut file = match (is_chunk, random.u8(..8)) {
        (true, 0) => region_file(&[(0, 4, lz4(&nbt))]),
        (true, _) => region_file(&[(0, 3, nbt)]),
        (false, 0) => gzip(&nbt),
        (false, _) => nbt,
    };
    for _ in 0..random.usize(1..4) * usize::from(!by_tags) {
        scramble(&mut file, random);
    }
    file
}

fn check_written(build: &Build, format: Output) {
    for (_, entity) in build.block_entities() {
        assert!(entity.sign_text().iter().flatten().all(|line| !line.contains(char::is_control)));
    }
    let mut file = Vec::new();
    match scree_builds::write(build, format, &mut file, &mut |_| ()) {
        Err(Fault::TooLarge(_)) => return,
        result => result.unwrap(),
    };
    let back = read_bytes(&file);
    assert_eq!(back.size(), build.size());
    for (pos, _) in build.cells().chain(back.cells()) {
        let (before, after) = (build.get(pos), back.get(pos));
        assert!(before == after || before.is_air() && after.is_air(), "{before} became {after}");
    }
}

#[test]
fn no_damage_makes_a_reader_or_a_writer_panic() {
    let rounds = std::env::var("SCREE_FUZZ_ROUNDS").map_or(2000, |text| text.parse().unwrap());
    let (schematics, chunks, mut survivors) = (schematics(), chunks(), 0);
    for round in 0..rounds {
        let (mut random, is_chunk) = (Rng::with_seed(round), round % 4 == 0);
        let sound = random.choice(if is_chunk { &chunks } else { &schematics }).unwrap().clone();
        let folder = folder(&[("file", damaged(sound, is_chunk, &mut random))]);
        let build =
            scree_builds::open(&folder.path().join("file"), &mut |_| ()).and_then(|source| {
                match source {
                    Source::Build(build) => Ok(build),
                    Source::World(world) => world.read_whole(&mut |_| ()).map(|whole| whole.build),
                }
            });
        match build {
            Ok(build) if build.volume() < 100_000 => {
                check_written(&build, random.choice(Output::ALL).unwrap());
                survivors += 1;
            }
            Ok(_) => {}
            Err(error) => assert!(error.is_bad_input(), "round {round}: {error}"),
        }
    }
    assert!((rounds / 5..rounds * 4 / 5).contains(&survivors), "{survivors} of {rounds} were read");
}
