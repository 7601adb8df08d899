//! Sponge schematics, litematics and structures.

use fastnbt::{Value, nbt};
use glam::{DVec3, IVec3};
use scree_builds::{BlockState, Format};

use crate::files::*;

fn numbered(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("mod:block[number={number}]")).collect()
}

#[test]
fn a_state_has_one_spelling() {
    let state = |text: &str| text.parse::<BlockState>().map(|state| state.to_string()).ok();
    let stairs = state(" Minecraft:Oak_Stairs[half=top, facing = east] ");
    assert_eq!(stairs.unwrap(), "oak_stairs[facing=east,half=top]");
    assert_eq!(state("create:cog[]").unwrap(), "create:cog");
    assert_eq!(state("a\u{1b}b").unwrap(), "a_b");
    for malformed in ["", "[a=b]", "stone[a", "stone[a]"] {
        assert_eq!(state(malformed), None, "{malformed}");
    }
}

#[test]
fn every_sponge_version_gives_the_same_build() {
    let states = numbered(17 * 3 * 5);
    let two = sponge([17, 3, 5], &states);
    let chest = nbt!({"Pos": ints([16, 2, 1]), "Id": "minecraft:chest", "Lock": "key"});
    let one = with(
        without(two.clone(), "DataVersion"),
        nbt!({"Version": 1, "TileEntities": [chest.clone()]}),
    );
    let nested = with(without(chest.clone(), "Lock"), nbt!({"Data": {"Lock": "key"}}));
    let blocks = nbt!({"Palette": tag(&two, "Palette"), "Data": tag(&two, "BlockData"), "BlockEntities": [nested]});
    let bare = without(without(two.clone(), "Palette"), "BlockData");
    let three = with(bare.clone(), nbt!({"Version": 3, "Blocks": blocks}));
    let files = [
        (1, without(one.clone(), "Version")),
        (1, one),
        (2, with(two, nbt!({"BlockEntities": [chest]}))),
        (3, nbt!({"Schematic": three.clone()})),
        (3, three),
    ];
    for (version, file) in files {
        let build = read(&file);
        assert_eq!(build.format, Some(Format::Sponge(version)));
        assert_eq!(cells(&build), states);
        let bytes = build.block_entity(IVec3::new(16, 2, 1)).unwrap().to_bytes();
        let tags = without(fastnbt::from_bytes(&bytes).unwrap(), "DataVersion");
        assert_eq!(tags, nbt!({"id": "minecraft:chest", "Lock": "key"}));
    }
    assert_eq!(read(&with(bare, nbt!({"Version": 3}))).census(), [17 * 3 * 5]);
}

#[test]
fn sides_have_no_sign() {
    let long = nbt!({"Width": 40_000_u16 as i16, "BlockData": bytes([0; 40_000])});
    let build = read(&with(sponge([1, 1, 1], &["stone"]), long));
    assert_eq!(build.size(), IVec3::new(40_000, 1, 1));
}

#[test]
fn any_compression_will_do() {
    // Left as they are, these cells look much like a region's header.
    let states = ["stone", "dirt"].repeat(4000);
    let numbered =
        nbt!({"Palette": {"stone": 1, "dirt": 2}, "BlockData": bytes([1, 2].repeat(4000))});
    let options = fastnbt::SerOpts::new().root_name("Schematic");
    let bytes =
        fastnbt::to_bytes_with_opts(&with(sponge([20; 3], &states), numbered), options).unwrap();
    for file in [zlib(&bytes), gzip(&gzip(&bytes)), bytes] {
        assert_eq!(cells(&read_bytes(&file)), states);
    }
}

#[test]
fn worldedits_entities_are_counted_from_the_corner() {
    let pigs =
        nbt!([{"Id": "pig", "Pos": [100.5, 64.0, -19.5]}, {"Id": "pig", "Pos": [0.5, 0.0, 0.5]}]);
    let extra = nbt!({"Offset": ints([100, 64, -20]), "Entities": pigs});
    let build = read(&with(sponge([1, 1, 1], &["stone"]), extra));
    let places: Vec<_> = build.entities.iter().map(|pig| pig.pos).collect();
    assert_eq!(places, [DVec3::new(0.5, 0.0, 0.5); 2]);
}

#[test]
fn old_names_become_todays() {
    let names = [
        ("sign[rotation=3]", "oak_sign[rotation=3]"),
        ("wall_sign", "oak_wall_sign"),
        ("grass", "short_grass"),
        ("grass_path", "dirt_path"),
        ("cauldron[level=0]", "cauldron"),
        ("cauldron[level=2]", "water_cauldron[level=2]"),
        (
            "cobblestone_wall[east=true,up=true,west=false]",
            "cobblestone_wall[east=low,up=true,west=none]",
        ),
        ("chain[axis=y]", "iron_chain[axis=y]"),
        ("mod:grass", "mod:grass"),
    ];
    assert_eq!(
        cells(&read(&sponge([9, 1, 1], &names.map(|pair| pair.0)))),
        names.map(|pair| pair.1)
    );
}

#[test]
fn only_a_believable_version_makes_a_stone_slab_smooth() {
    let slab = |version: i32, other| {
        let file = with(sponge([2, 1, 1], &["stone_slab", other]), nbt!({"DataVersion": version}));
        cells(&read(&file))[0].to_owned()
    };
    assert_eq!(slab(1631, "dirt"), "smooth_stone_slab");
    assert_eq!(slab(1952, "dirt"), "stone_slab");
    assert_eq!(slab(1343, "dirt"), "smooth_stone_slab");
    assert_eq!(slab(1343, "deepslate"), "stone_slab");
}

#[test]
fn a_litematics_numbers_span_longs_at_every_width() {
    for count in [1, 4, 5, 31, 33, 100, 300, 1100] {
        let states = numbered(count);
        let file = litematic(nbt!({"a": region([0; 3], [1, count as i32, 1], &states)}));
        assert_eq!(cells(&read(&file)), states);
    }
}

#[test]
fn a_negative_size_runs_backwards_and_mirrors_nothing() {
    let rest = nbt!({
        "TileEntities": [with(xyz([0, 0, 1]), nbt!({"Lock": "key"}))],
        "Entities": [{"id": "pig", "Pos": [-0.5, 0.0, 0.5]}],
    });
    let states = ["stone", "dirt", "red_bed", "glass"];
    let build = read(&litematic(nbt!({"a": with(region([5, 0, 1], [-2, 1, -2], &states), rest)})));
    assert_eq!((cells(&build), build.offset), (states.to_vec(), IVec3::new(4, 0, 0)));
    assert_eq!(build.block_entity(IVec3::Z).unwrap().id().unwrap(), "minecraft:bed");
    assert_eq!(build.entities[0].pos, DVec3::new(0.5, 0.0, 1.5));
}

#[test]
fn where_regions_overlap_air_replaces_no_block() {
    let a = region([-1, 0, 0], [3, 1, 1], &["stone", "dirt", "air"]);
    let b = region([-1, 0, 0], [3, 1, 1], &["air", "cave_air", "glass"]);
    let far = region([3, 0, 0], [1, 1, 1], &["sand"]);
    for regions in [nbt!({"a": a, "b": b, "c": far}), nbt!({"a": far, "b": a, "c": b})] {
        assert_eq!(cells(&read(&litematic(regions))), ["stone", "dirt", "glass", "air", "sand"]);
    }
}

#[test]
fn a_structure_leaves_unlisted_cells_unspecified_and_may_be_vast() {
    let build = read(&with(structure(&["stone", "air"]), nbt!({"size": [3, 1, 1]})));
    assert_eq!(cells(&build), ["stone", "air", "structure_void"]);
    let vast = read(&with(structure(&["stone"]), nbt!({"size": [900_000, 900_000, 900_000]})));
    assert_eq!((vast.cubes().len(), vast.census()[1]), (1, 1));
}

#[test]
fn of_several_palettes_the_first_counts() {
    let palettes = Value::List(vec![palette(&["oak_planks"]), palette(&["birch_planks"])]);
    let build =
        read(&with(without(structure(&["stone"]), "palette"), nbt!({"palettes": palettes})));
    assert_eq!(cells(&build), ["oak_planks"]);
    assert_eq!(build.left_behind, ["its palettes after the first"]);
}

#[test]
fn a_vast_box_with_little_in_it_is_read_whole_and_once() {
    let pig = nbt!({"Entities": [{"id": "minecraft:pig", "Pos": [0.5, 1.0, 0.5]}]});
    let near = with(region([0; 3], [1; 3], &["stone"]), pig);
    let far = region([9000, 0, 9000], [2, 1, 1], &["dirt", "sand"]);
    let build = read(&litematic(nbt!({"a": near, "b": far})));
    let blocks: Vec<_> = build.cells().map(|(at, _)| (at.x, build.get(at).as_str())).collect();
    assert_eq!(blocks, [(0, "stone"), (9000, "dirt"), (9001, "sand")]);
    assert_eq!(build.entities.len(), 1);
}
