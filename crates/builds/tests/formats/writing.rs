//! What we write, and what comes back from it.

use std::fs;

use fastnbt::{Value, nbt};
use glam::{DVec3, IVec3};
use scree_builds::{BlockState, Build, Fault, Loss, Output};
use tempfile::TempDir;

use crate::files::*;

fn state(text: &str) -> BlockState {
    text.parse().unwrap()
}

/// A chest with no id, and a painting two cells wide.
pub(crate) fn furnished() -> Value {
    let items =
        nbt!([{"id": "minecraft:apple", "Count": 3_i8, "tag": {"Name": "é\0😀", "Empty": []}}]);
    let arrays =
        nbt!({"Items": items, "A": bytes([1]), "B": ints([2; 3]), "C": longs(&[3], 2, true)});
    let painting = nbt!({"id": "minecraft:painting", "Pos": [1.0, 0.5, 0.9], "TileX": 0, "TileY": 0, "TileZ": 0});
    let rest = nbt!({"TileEntities": [with(xyz([1, 0, 0]), arrays)], "Entities": [painting]});
    let region = region([0; 3], [3, 1, 1], &["air", "chest[facing=east]", "mod:pipe[size=2]"]);
    litematic(nbt!({"a": with(region, rest)}))
}

#[test]
fn blocks_that_only_scree_has_are_kept_and_reported() {
    let build = read(&sponge([3, 1, 1], &["red_wool_slab", "red_wool", "lime_concrete_wall"]));
    let (file, losses) = written(&build, Output::Litematic);
    assert_eq!((cells(&read_bytes(&file)), losses), (cells(&build), vec![Loss::NotInJava(2)]));
}

#[test]
fn random_builds_come_back_from_every_format() {
    let mut random = fastrand::Rng::with_seed(1);
    for kinds in [1, 3, 4, 16, 127, 128, 129, 700, 20_000] {
        let size =
            IVec3::new(random.i32(17..40), random.i32(1..20) + kinds / 500, random.i32(17..40));
        let mut build = Build::new(size).unwrap();
        for index in 0..kinds.max(2000) {
            let pos = size.map(|side| random.i32(0..side));
            build.set(pos, &state(&format!("mod:block[number={}]", index % kinds))).unwrap();
        }
        for format in Output::ALL {
            let (file, losses) = written(&build, format);
            let back = read_bytes(&file);
            assert!(back.size() == size && cells(&back) == cells(&build), "{kinds} in {format:?}");
            assert_eq!(losses, []);
        }
    }
}

#[test]
fn block_entities_and_entities_come_back_from_every_format() {
    let build = read(&furnished());
    let tags = |build: &Build| -> Value {
        fastnbt::from_bytes(&build.block_entity(IVec3::X).unwrap().to_bytes()).unwrap()
    };
    for format in Output::ALL {
        let back = read_bytes(&written(&build, format).0);
        assert_eq!(tags(&back), tags(&build));
        let [painting] = &back.entities[..] else { panic!("there is one entity") };
        assert_eq!(
            (painting.pos, &*painting.id().unwrap()),
            (DVec3::new(1.0, 0.5, 0.9), "minecraft:painting")
        );
    }
}

#[test]
fn each_format_has_the_tags_that_its_readers_look_for() {
    let build = read(&furnished());
    let check = |format, expected: &[(&str, Value)]| {
        let root = tags_of(&written(&build, format).0);
        for (path, value) in expected {
            assert_eq!(tag(&root, path), value, "{path}");
        }
    };
    check(
        Output::Schem,
        &[
            ("DataVersion", nbt!(3465)),
            ("Width", nbt!(3_i16)),
            (
                "Palette",
                nbt!({"minecraft:air": 0, "minecraft:chest[facing=east]": 1, "mod:pipe[size=2]": 2}),
            ),
            ("BlockData", bytes([0, 1, 2])),
            ("BlockEntities.0.Id", nbt!("minecraft:chest")),
            ("BlockEntities.0.Pos", ints([1, 0, 0])),
            ("Entities.0.Id", nbt!("minecraft:painting")),
        ],
    );
    check(
        Output::Litematic,
        &[
            ("Version", nbt!(6)),
            ("Metadata.TotalBlocks", nbt!(2)),
            ("Metadata.EnclosingSize", xyz([3, 1, 1])),
            ("Regions.Unnamed.BlockStatePalette.0", nbt!({"Name": "minecraft:air"})),
            ("Regions.Unnamed.BlockStates", longs(&[0, 1, 2], 2, true)),
            ("Regions.Unnamed.TileEntities.0.x", nbt!(1)),
        ],
    );
    check(
        Output::Structure,
        &[
            ("size", nbt!([3, 1, 1])),
            ("blocks.0", nbt!({"pos": [0, 0, 0], "state": 0})),
            ("blocks.1.nbt.id", nbt!("minecraft:chest")),
            ("entities.0.blockPos", nbt!([0, 0, 0])),
        ],
    );
}

#[test]
fn blocks_are_written_as_the_files_version_names_them() {
    let old = [
        "grass",
        "stone_slab[type=top]",
        "cauldron[level=0]",
        "cauldron[level=1]",
        "cobblestone_wall[east=true]",
    ];
    let mut build = read(&with(structure(&old), nbt!({"DataVersion": 1631})));
    let root = tags_of(&written(&build, Output::Schem).0);
    for name in old {
        tag(&root, &format!("Palette.minecraft:{name}"));
    }
    // Neither of these existed then.
    for (newer, version) in [("stone_slab", 1952), ("cobblestone_wall[east=tall]", 2566)] {
        build.set(IVec3::ZERO, &state(newer)).unwrap();
        let back = read_bytes(&written(&build, Output::Schem).0);
        assert_eq!((cells(&back), back.data_version), (cells(&build), Some(version)));
    }
}

#[test]
fn what_a_format_cannot_hold_is_said() {
    let sparse = read(&with(structure(&["stone", "air"]), nbt!({"size": [4, 1, 1]})));
    let (file, losses) = written(&sparse, Output::Structure);
    assert_eq!((cells(&read_bytes(&file)), losses), (cells(&sparse), vec![]));
    let (file, losses) = written(&sparse, Output::Schem);
    assert_eq!(cells(&read_bytes(&file)), ["stone", "air", "air", "air"]);
    assert_eq!(losses, [Loss::VoidBecameAir(Output::Schem, 2)]);

    let mut airy = Build::new(IVec3::splat(1000)).unwrap();
    airy.set(IVec3::splat(999), &state("stone")).unwrap();
    (airy.offset, airy.name) = (IVec3::ONE, Some("Sky".into()));
    let (file, losses) = written(&airy, Output::Structure);
    assert_eq!(losses, [Loss::AirLeftOut(999_999_999), Loss::Offset, Loss::Name]);
    assert_eq!(read_bytes(&file).get(IVec3::splat(999)).as_str(), "stone");
}

#[test]
fn a_failed_save_leaves_what_was_there() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.schem");
    fs::write(&path, "before").unwrap();
    for size in [IVec3::new(70_000, 1, 1), IVec3::splat(1000)] {
        let saved =
            scree_builds::save(&Build::new(size).unwrap(), Output::Schem, &path, &mut |_| ());
        assert!(matches!(saved.unwrap_err().fault, Fault::TooLarge(_)));
    }
    assert_eq!(fs::read(&path).unwrap(), b"before");
    scree_builds::save(&read(&furnished()), Output::Schem, &path, &mut |_| ()).unwrap();
    assert_eq!(read_bytes(&fs::read(&path).unwrap()).size().x, 3);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
