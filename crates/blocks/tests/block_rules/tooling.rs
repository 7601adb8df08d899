//! Using tools on blocks.

use scree_blocks::Registry;
use scree_physics::Direction::{Down, East, Up};

use crate::site::*;

#[test]
fn hoes_and_shovels_work_bare_ground() {
    let (grass, top) = (&[(HERE, "grass_block")], on(HERE, Up));
    check_tool(grass, "stone_hoe", top, &[(HERE, "farmland")]);
    check_tool(grass, "stone_shovel", on(HERE, East), &[(HERE, "dirt_path")]);
    check_tool(&[(HERE, "coarse_dirt")], "stone_hoe", top, &[(HERE, "dirt")]);
    check_tool(grass, "stone_hoe", on(HERE, Down), &[]);
    check_tool(grass, "stone_axe", top, &[]);
    check_tool(grass, "stick", top, &[]);
    check_tool(&[(HERE, "grass_block"), (ABOVE, "poppy")], "stone_hoe", top, &[]);
}

#[test]
fn farmland_and_paths_turn_to_dirt_under_a_solid_block() {
    check_reaction("farmland", &[(ABOVE, "stone")], "dirt");
    check_reaction("dirt_path", &[(ABOVE, "oak_slab")], "dirt");
    check_reaction("farmland", &[(ABOVE, "red_carpet")], "farmland");
    check_reaction("farmland", &[(ABOVE, "wheat")], "farmland");
}

#[test]
fn wheat_needs_farmland() {
    check_place(&[(BELOW, "farmland")], "wheat_seeds", on_floor(), &[(HERE, "wheat")]);
    check_place(&[(BELOW, "dirt")], "wheat_seeds", on_floor(), &[]);
    check_place(&[(BELOW, "farmland")], "wheat", on_floor(), &[]);
    check_reaction("wheat", &[(BELOW, "dirt")], "breaks");
}

#[test]
fn a_stripped_log_keeps_its_grain_and_a_pumpkin_is_carved_where_it_is_clicked() {
    let (log, stripped) = ("birch_log[axis=z]", "stripped_birch_log[axis=z]");
    check_tool(&[(HERE, log), (ABOVE, log)], "iron_axe", on(HERE, East), &[(HERE, stripped)]);
    check_tool(&[(HERE, stripped)], "iron_axe", on(HERE, East), &[]);
    let pumpkin = &[(HERE, "pumpkin")];
    check_tool(pumpkin, "shears", on(HERE, East), &[(HERE, "carved_pumpkin[facing=east]")]);
    check_tool(pumpkin, "shears", on(HERE, Up), &[(HERE, "carved_pumpkin[facing=south]")]);
}

#[test]
fn flint_and_steel_lights_candles_and_sets_fires_on_firm_ground() {
    const STRIKER: &str = "flint_and_steel";
    check_tool(&[(BELOW, "stone")], STRIKER, on_floor(), &[(HERE, "fire")]);
    check_tool(&[(BELOW, "stone"), (HERE, "water")], STRIKER, on_floor(), &[]);
    check_tool(&[(HERE, "stone")], STRIKER, on(HERE, East), &[]);
    check_tool(&[(HERE, "candle")], STRIKER, on(HERE, Up), &[(HERE, "candle[lit=true]")]);
    check_tool(&[(HERE, "candle[waterlogged=true]")], STRIKER, on(HERE, Up), &[]);
    check_reaction("fire", &[], "breaks");
}

#[test]
fn every_block_that_a_tool_makes_exists_and_fruit_is_picked_once() {
    let registry = Registry::builtin();
    let tools = ["iron_axe", "iron_hoe", "iron_shovel", "shears"].map(|it| registry.known_item(it));
    for state in registry.states() {
        for tool in tools {
            registry.apply_tool(tool, on(HERE, Up).click, &|_| Some(state.id));
        }
        if let Some(bare) = registry.picked(state.id) {
            assert_eq!(registry.picked(bare), None, "{state}");
        }
    }
}
