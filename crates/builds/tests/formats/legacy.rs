//! Builds from before 1.13.

use fastnbt::{Value, nbt};
use glam::IVec3;
use scree_blocks::{Likeness, Registry};

use crate::files::*;

fn row(cells: &[(u8, u8)]) -> Value {
    mcedit([cells.len() as i16, 1, 1], cells)
}

#[test]
fn an_id_and_its_data_name_a_state() {
    let cases = [
        ((1, 3), "diorite"),
        ((1, 12), "stone"),
        ((17, 9), "spruce_log[axis=z]"),
        ((31, 1), "short_grass"),
        ((35, 8), "light_gray_wool"),
        ((43, 8), "smooth_stone"),
        ((44, 8), "smooth_stone_slab[type=top]"),
        ((50, 0), "torch"),
        ((50, 3), "wall_torch[facing=south]"),
        ((65, 0), "ladder[facing=north]"),
        ((118, 2), "water_cauldron[level=2]"),
        ((253, 5), "legacy:id_253[data=5]"),
    ];
    assert_eq!(cells(&read(&row(&cases.map(|case| case.0)))), cases.map(|case| case.1));
}

#[test]
fn every_id_has_a_state_with_values_that_its_block_can_have() {
    let all: Vec<_> =
        (0..=252).chain([255]).flat_map(|id| (0..16).map(move |data| (id, data))).collect();
    let (build, registry) = (read(&row(&all)), Registry::builtin());
    assert!(build.palette().len() > 1400);
    for state in build.palette() {
        assert!(!state.as_str().contains([':', '$', '{', ';']), "{state}");
        let (id, likeness) = registry.nearest_state(state.name(), state.properties());
        for (key, value) in state.properties().filter(|_| likeness != Likeness::StandIn) {
            assert!(registry.state(id).text(key).is_none_or(|ours| ours == value), "{state}");
        }
    }
}

#[test]
fn blocks_join_their_neighbours() {
    let fence = read(&row(&[(85, 0), (85, 0), (0, 0), (102, 0), (1, 0), (139, 0), (1, 0)]));
    let sides = |x| ["west", "east"].map(|side| fence.get(IVec3::X * x).property(side).unwrap());
    assert_eq!([0, 1, 3].map(sides), [["false", "true"], ["true", "false"], ["false", "true"]]);
    assert_eq!((sides(5), fence.get(IVec3::X * 5).property("up")), (["low"; 2], Some("false")));

    let corner = read(&row(&[(53, 0), (53, 3)]));
    assert_eq!(corner.get(IVec3::ZERO).property("shape"), Some("outer_left"));
    assert_eq!(corner.get(IVec3::X).property("shape"), Some("straight"));

    let chests = read(&row(&[(54, 2), (54, 2), (146, 2)]));
    let halves = [0, 1, 2].map(|x| chests.get(IVec3::X * x).property("type").unwrap());
    assert_eq!(halves, ["left", "right", "single"]);
}

#[test]
fn halves_share_what_only_one_of_them_stored() {
    let build = read(&mcedit([2, 2, 1], &[(64, 5), (175, 4), (64, 8), (175, 10)]));
    let door =
        |half| format!("oak_door[facing=south,half={half},hinge=left,open=true,powered=false]");
    assert_eq!(
        cells(&build),
        [&door("lower"), "rose_bush[half=lower]", &door("upper"), "rose_bush[half=upper]"]
    );
}

#[test]
fn block_entities_complete_their_blocks() {
    let at = |x, tags| with(xyz([x, 0, 0]), tags);
    let tiles = vec![
        at(0, nbt!({"id": "minecraft:bed", "color": 11})),
        at(1, nbt!({"id": "Banner", "Base": 1, "Patterns": [{"Pattern": "bs", "Color": 0}]})),
        at(2, nbt!({"id": "FlowerPot", "Item": "minecraft:red_flower", "Data": 2})),
        at(3, nbt!({"id": "FlowerPot", "Item": 81})),
        at(4, nbt!({"id": "Skull", "SkullType": 4_i8, "Rot": 7_i8})),
        at(5, nbt!({"id": "Skull", "SkullType": 1_i8})),
        at(6, nbt!({"id": "Sign", "Text1": "Say \"hi\"", "Text2": "12"})),
    ];
    let blocks = row(&[(26, 0), (177, 2), (140, 0), (140, 0), (144, 1), (144, 4), (68, 2)]);
    let build = read(&with(blocks, nbt!({"TileEntities": tiles})));
    let expected = [
        "blue_bed[facing=south,occupied=false,part=foot]",
        "red_wall_banner[facing=north]",
        "potted_allium",
        "potted_cactus",
        "creeper_head[rotation=7]",
        "wither_skeleton_wall_skull[facing=west]",
        "oak_wall_sign[facing=north]",
    ];
    assert_eq!(cells(&build), expected);
    let tags =
        |x| fastnbt::from_bytes(&build.block_entity(IVec3::X * x).unwrap().to_bytes()).unwrap();
    assert_eq!(tag(&tags(1), "Patterns.0.Color"), &nbt!(15));
    assert_eq!(tag(&tags(6), "id"), &nbt!("minecraft:sign"));
    assert_eq!(tag(&tags(6), "Text2"), &nbt!(r#"{"text":"12"}"#));
    assert!(build.block_entity(IVec3::X * 2).is_none());
}

#[test]
fn long_ids_are_read_in_either_order_of_halves() {
    let blocks = row(&[(44, 3), (1, 0), (7, 0)]);
    let worldedit = with(blocks.clone(), nbt!({"AddBlocks": bytes([0x01, 0x00])}));
    assert_eq!(cells(&read(&worldedit)), ["legacy:id_300[data=3]", "stone", "bedrock"]);
    for high in [0x01, 0x10] {
        let names =
            nbt!({"chisel:Marble": 300_i16, "minecraft:stone": 1_i16, "minecraft:glass": 7_i16});
        let file =
            with(blocks.clone(), nbt!({"AddBlocks": bytes([high, 0]), "SchematicaMapping": names}));
        assert_eq!(cells(&read(&file)), ["chisel:marble[data=3]", "stone", "glass"]);
    }
}

#[test]
fn old_palettes_have_old_names() {
    let names = [
        ("grass[snowy=false]", "grass_block[snowy=false]"),
        ("stone[variant=smooth_granite]", "polished_granite"),
        ("wool[color=silver]", "light_gray_wool"),
        ("wooden_slab[half=top,variant=birch]", "birch_slab[type=top]"),
        ("log2[axis=x,variant=dark_oak]", "dark_oak_log[axis=x]"),
        ("torch[facing=up]", "torch"),
        ("torch[facing=west]", "wall_torch[facing=west]"),
        (
            "stone_stairs[facing=north,half=top]",
            "cobblestone_stairs[facing=north,half=top,shape=straight]",
        ),
        ("snow", "snow_block"),
        ("mod:pipe[size=2]", "mod:pipe[size=2]"),
    ];
    let old = names.map(|pair| pair.0);
    let regions = nbt!({"a": region([0; 3], [10, 1, 1], &old)});
    for file in [
        with(structure(&old), nbt!({"DataVersion": 1343})),
        without(structure(&old), "DataVersion"),
        without(sponge([10, 1, 1], &old), "DataVersion"),
        nbt!({"Version": 4, "MinecraftDataVersion": 1343, "Regions": regions}),
        nbt!({"Version": 2, "Regions": regions}),
    ] {
        assert_eq!(cells(&read(&file)), names.map(|pair| pair.1));
    }
    let mislabelled = with(structure(&["grass", "oak_planks"]), nbt!({"DataVersion": 1343}));
    assert_eq!(cells(&read(&mislabelled)), ["short_grass", "oak_planks"]);
}
