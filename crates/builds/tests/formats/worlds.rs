//! Java Edition's worlds.

use fastnbt::{Value, nbt};
use glam::{DVec3, IVec2, IVec3};
use scree_builds::Chunk;

use crate::files::*;
use crate::regions::*;

fn read_chunk(tags: Value) -> Chunk {
    let folder = folder(&[("a", region_of(&[tags]))]);
    open_world(&folder.path().join("a")).unwrap().chunk(0, 0).unwrap().unwrap()
}

fn level(data: Value) -> Vec<u8> {
    gzip(&plain(&nbt!({"Data": with(data, nbt!({"LevelName": "Home"}))})))
}

#[test]
fn every_layout_of_a_section_gives_the_same_cells() {
    let states: Vec<_> = (0..21).map(|number| format!("mod:block_{number}")).collect();
    let numbers: Vec<_> = (0..4096).map(|index| index * 7 % 21).collect();
    let old = |version: i32, bits, spans| {
        let section = nbt!({"Y": 3_i8, "Palette": palette(&states), "BlockStates": longs(&numbers, bits, spans)});
        nbt!({"DataVersion": version, "Level": {"xPos": 0, "zPos": 0, "Sections": [{"Y": -1_i8}, section]}})
    };
    let new = |palette: Value| {
        let section = nbt!({"Y": 3_i8, "block_states": {"palette": palette, "data": longs(&numbers, 5, false)}});
        with(chunk(0, 0), nbt!({"sections": [section]}))
    };
    let keyed = |(index, name): (usize, &String)| match index % 2 {
        0 => nbt!({"": name}),
        _ => nbt!({"id": name, "properties": {}}),
    };
    let keyed = Value::List(states.iter().enumerate().map(keyed).collect());
    let layouts = [old(1631, 5, true), old(1976, 7, true), old(2566, 5, false)];
    for tags in layouts.into_iter().chain([palette(&states), nbt!(states.clone()), keyed].map(new))
    {
        let chunk = read_chunk(tags);
        let [section] = &chunk.sections[..] else { panic!("there is one section") };
        assert!(section.places.iter().map(|&place| usize::from(place)).eq(numbers.iter().copied()));
        assert_eq!(chunk.get(IVec3::new(1, 48, 0)).unwrap().as_str(), "mod:block_7");
    }
}

#[test]
fn a_chunk_says_whether_it_is_finished_and_what_biomes_its_surface_has() {
    let top_east: Vec<_> =
        (0..64).map(|index| usize::from(index >= 48 && index % 4 == 3)).collect();
    let biomes = nbt!({"palette": ["minecraft:plains", "minecraft:swamp"], "data": longs(&top_east, 1, false)});
    let section = with(tag(&chunk(0, 0), "sections.0").clone(), nbt!({"biomes": biomes}));
    let read =
        read_chunk(with(chunk(0, 0), nbt!({"sections": [section], "Status": "minecraft:noise"})));
    assert_eq!(read.biomes.unwrap()[4..8], ["plains", "plains", "plains", "swamp"]);
    assert!(!read.is_finished && read_chunk(chunk(0, 0)).is_finished);
}

#[test]
fn every_compression_is_read_and_a_renamed_region_finds_its_place() {
    let bytes = |x| plain(&chunk(x - 32, 64));
    let chunks = [
        (0, 1, gzip(&bytes(0))),
        (1, 2, zlib(&bytes(1))),
        (2, 3, bytes(2)),
        (3, 4, lz4(&bytes(3))),
        (4, 130, vec![]),
    ];
    let folder = folder(&[("r.7.7.mca", region_file(&chunks)), ("c.-28.64.mcc", zlib(&bytes(4)))]);
    let world = open_world(&folder.path().join("r.7.7.mca")).unwrap();
    assert!(world.chunks().eq((-32..-27).map(|x| IVec2::new(x, 64))));
    for at in world.chunks() {
        assert_eq!(world.chunk(at.x, at.y).unwrap().unwrap().sections[0].y, -1);
    }
    assert!(world.chunk(-27, 64).unwrap().is_none() && world.chunk(0, 0).unwrap().is_none());
}

#[test]
fn a_bad_chunk_spoils_only_itself() {
    let good = |x| zlib(&plain(&chunk(x, 0)));
    let old = nbt!({"DataVersion": 1343, "Level": {"xPos": 3, "zPos": 0}});
    let mut file = region_file(&[
        (1, ZLIB, vec![7; 90]),
        (2, 9, good(2)),
        (3, ZLIB, zlib(&plain(&old))),
        (4, 130, vec![]),
        (5, ZLIB, zlib(&vec![0; 33 << 20])),
        (6, ZLIB, good(6)),
    ]);
    file[..4].fill(0xff);
    let folder = folder(&[("r.0.0.mca", file)]);
    let world = open_world(&folder.path().join("r.0.0.mca")).unwrap();
    let causes = [
        "cut off",
        "unpacked",
        "unknown type 9",
        "before Java Edition 1.13",
        "c.4.0.mcc",
        "over 32 MiB",
    ];
    for (x, cause) in (0..).zip(causes) {
        let error = world.chunk(x, 0).err().unwrap().to_string();
        assert!(error.contains(cause) && error.contains(&format!("chunk {x},0")), "{error}");
    }
    let whole = world.read_whole(&mut |_| ()).unwrap();
    assert_eq!((whole.skipped.len(), whole.corner), (6, IVec3::new(96, -16, 0)));
    assert_eq!(cells(&whole.build), ["stone"; 4096]);
}

#[test]
fn a_world_opens_by_its_folder_its_level_or_its_regions() {
    let old = level(nbt!({"SpawnX": -8, "SpawnY": 70, "SpawnZ": 3}));
    let new =
        level(nbt!({"spawn": {"pos": ints([-8, 70, 3]), "dimension": "minecraft:overworld"}}));
    for (regions, level) in [("region", old), ("dimensions/minecraft/overworld/region", new)] {
        let folder = folder(&[
            ("level.dat", level),
            (&format!("{regions}/r.-1.0.mca"), region_of(&[chunk(-32, 0)])),
            (&format!("{regions}/r.0.0.mca"), vec![]),
            (&format!("{regions}/r.1.0.mca"), vec![0; 9]),
        ]);
        for within in ["", "level.dat", regions] {
            let path = folder.path().join(within);
            let world = open_world(&path).unwrap();
            assert!(scree_builds::is_build(&path));
            assert_eq!((world.name(), world.spawn()), (Some("Home"), Some(IVec3::new(-8, 70, 3))));
            assert_eq!((world.chunks().count(), world.unreadable().len()), (1, 1));
        }
    }
}

#[test]
fn a_damaged_level_falls_back_to_its_spare() {
    let folder = folder(&[
        ("level.dat", vec![1, 2, 3]),
        ("level.dat_old", level(nbt!({}))),
        ("region/r.0.0.mca", region_of(&[chunk(0, 0)])),
    ]);
    assert_eq!(open_world(folder.path()).unwrap().name(), Some("Home"));
}

#[test]
fn a_whole_world_keeps_its_block_entities_and_entities() {
    let chest = with(xyz([33 * 16 + 1, -2, 3]), nbt!({"id": "minecraft:chest"}));
    let pigs = nbt!({"Entities": [{"id": "minecraft:pig", "Pos": [512.5, 0.0, 2.5]}]});
    let chunks = [chunk(32, 0), with(chunk(33, 0), nbt!({"block_entities": [chest]}))];
    let folder = folder(&[
        ("region/r.1.0.mca", region_of(&chunks)),
        ("entities/r.1.0.mca", region_of(&[pigs])),
    ]);
    let build = open_world(folder.path()).unwrap().read_whole(&mut |_| ()).unwrap().build;
    assert_eq!(build.size(), IVec3::new(32, 16, 16));
    assert!(build.block_entity(IVec3::new(17, 14, 3)).is_some());
    assert_eq!(build.entities[0].pos, DVec3::new(0.5, 16.0, 2.5));
}

#[test]
fn other_worlds_are_refused_by_name() {
    let numbered = nbt!({"Level": {"xPos": 0, "zPos": 0, "Sections": [{"Y": 0_i8, "Blocks": bytes([1; 4096])}]}});
    let cases = [
        ("region/r.0.0.mca", region_of(&[numbered]), "before Java Edition 1.13"),
        ("region/r.0.0.mcr", vec![], "before Java Edition 1.13"),
        ("db/CURRENT", vec![], "Bedrock Edition world"),
        ("region/r.0.0.mca", region_of(&[nbt!({"Entities": []})]), "holds no blocks"),
        ("region/r.0.0.mca", vec![], "no chunks"),
        ("icon.png", vec![], "no region files"),
    ];
    for (name, bytes, cause) in cases {
        let folder = folder(&[("level.dat", level(nbt!({}))), (name, bytes)]);
        let error = open_world(folder.path()).err().unwrap();
        assert!(error.is_bad_input() && error.to_string().contains(cause), "{error}");
    }
}
