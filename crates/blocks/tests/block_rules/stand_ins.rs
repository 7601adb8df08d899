//! What is drawn for a block that we lack.

use scree_blocks::{Habit, Likeness, Registry};

#[track_caller]
fn check(text: &str, expected: &str, likeness: Likeness) {
    let registry = Registry::builtin();
    let (name, list) = text.trim_end_matches(']').split_once('[').unwrap_or((text, ""));
    let found = registry.nearest_state(name, list.split(',').filter_map(|p| p.split_once('=')));
    let printed = |id| registry.state(id).to_string();
    let expected = printed(registry.known_state(expected));
    assert_eq!((printed(found.0), found.1), (expected, likeness), "{text}");
    assert_eq!(registry.knows_block(name), likeness != Likeness::StandIn, "{text}");
}

#[track_caller]
fn check_stand_in(text: &str, expected: &str) {
    check(text, expected, Likeness::StandIn);
}

#[test]
fn a_known_block_keeps_the_properties_that_are_ours() {
    check("oak_slab[type=top]", "oak_slab[type=top]", Likeness::Exact);
    check("cave_air", "air", Likeness::Exact);
    check("oak_fence[north_east=true,west=true]", "oak_fence[west=true]", Likeness::Loose);
    check("brick_wall[east=true,west=false]", "brick_wall[east=low]", Likeness::Loose);
}

#[test]
fn the_end_of_a_name_gives_the_shape_and_its_words_the_look() {
    check_stand_in("mod:old_birch_stairs[half=top,wet=yes]", "birch_stairs[half=top]");
    check_stand_in(
        "mod:tall_mossy_stone_brick_wall[east=true]",
        "mossy_stone_brick_wall[east=low]",
    );
    check_stand_in("mod:light_blue_plastic_slab[type=top]", "light_blue_concrete_slab[type=top]");
    check_stand_in("mod:fir_wall_sign[facing=east]", "spruce_wall_sign[facing=east]");
    check_stand_in("mod:maple_trapdoor[open=true]", "oak_trapdoor[open=true]");
    check_stand_in("mod:deepslate_zinc_ore", "deepslate_iron_ore");
    check_stand_in("mod:framed_red_glass", "red_stained_glass");
    check_stand_in("mod:Marble/Raw", "calcite");
    check_stand_in("mod:fancy_grindstone[face=floor]", "grindstone[face=floor]");
}

#[test]
fn only_whole_words_count() {
    check_stand_in("mod:drywall", "stone");
    check_stand_in("mod:reactor_core", "stone");
    check_stand_in("mod:flower_bed", "stone");
}

#[test]
fn properties_give_the_shape_where_the_name_does_not() {
    let corner = "[facing=west,half=top,shape=inner_left]";
    check_stand_in(&format!("mod:brick_roof{corner}"), &format!("brick_stairs{corner}"));
    check_stand_in("mod:ledge[type=top]", "stone_slab[type=top]");
    check_stand_in("mod:tank[type=single]", "stone");
    check_stand_in("mod:cabbages[age=3]", "fern");
}

#[test]
fn what_java_edition_lets_a_body_through_is_not_solid() {
    let registry = Registry::builtin();
    let names = "torchflower pitcher_plant pink_petals wildflowers leaf_litter firefly_bush \
        bamboo_sapling open_eyeblossom pale_hanging_moss resin_clump frogspawn copper_wall_torch \
        attached_melon_stem end_gateway moving_piston mod:blue_coral_fan mod:tin_pressure_plate";
    for name in names.split_whitespace() {
        assert_eq!(registry.cell(registry.nearest_state(name, []).0).collision(), [], "{name}");
    }
}

#[test]
fn a_stand_in_is_harmless_whatever_block_its_name_mentions() {
    let registry = Registry::builtin();
    for known in registry.blocks() {
        for name in [format!("mod:{}", known.name()), format!("mod:{}_tiles", known.name())] {
            let block = registry.state(registry.nearest_state(&name, []).0).block;
            assert!(!matches!(block.habit(), Some(Habit::Falls | Habit::Explosive)), "{name}");
            assert!(block.hazard().is_none(), "{name}");
            assert!(block.station().is_none() || name.ends_with("chest"), "{name}");
        }
    }
    check_stand_in("mod:fir_leaves[persistent=false]", "spruce_leaves[persistent=true]");
    check_stand_in("mod:sea_coral", "dead_tube_coral[waterlogged=false]");
}

#[test]
fn any_name_at_all_gets_a_stand_in() {
    for name in ["", "_", "__", "mod:", ":", "é_ü", &"a_".repeat(1000)] {
        check_stand_in(name, "stone");
    }
}

#[test]
fn a_light_block_gives_its_level_and_is_neither_seen_nor_touched() {
    let registry = Registry::builtin();
    let (light, _) = registry.nearest_state("light", [("level", "9")]);
    assert_eq!(registry.optics()[light.index()].emission(), 9);
    assert_eq!(registry.state(light).model().quads, []);
    assert_eq!(registry.cell(light).collision(), []);
}
