//! What blocks give when they break, and what that costs the tool.

use std::ops::RangeInclusive;

use fastrand::Rng;
use scree_blocks::{ItemId, Registry};

const TRIALS: usize = 20_000;

/// `name` is an item, or "" for a bare hand.
fn held(name: &str) -> Option<ItemId> {
    (!name.is_empty()).then(|| Registry::builtin().known_item(name))
}

/// `expected` is "count item", or "" for nothing. It must come with no luck.
#[track_caller]
fn check_loot(block: &str, tool: &str, expected: &str) {
    let (registry, mut random) = (Registry::builtin(), Rng::with_seed(1));
    let loot = registry.loot(registry.known_state(block), held(tool), &mut random);
    let found =
        loot.iter().map(|stack| format!("{} {}", stack.count, registry.item(stack.item).name));
    assert_eq!(found.collect::<Vec<_>>().join(", "), expected, "{block}");
    assert_eq!(random, Rng::with_seed(1), "{block} drew a random number");
}

/// Mined with an iron pickaxe, `block` gives just these counts of `item`, with this mean.
#[track_caller]
fn check_odds(block: &str, item: &str, counts: RangeInclusive<u8>, mean: f64) {
    let (registry, mut random) = (Registry::builtin(), Rng::with_seed(1));
    let (state, tool) = (registry.known_state(block), held("iron_pickaxe"));
    let item = registry.known_item(item);
    let mut trial = || {
        let loot = registry.loot(state, tool, &mut random);
        loot.iter().filter(|stack| stack.item == item).map(|stack| stack.count).sum::<u8>()
    };
    let found: Vec<u8> = (0..TRIALS).map(|_| trial()).collect();
    assert_eq!(*found.iter().min().unwrap()..=*found.iter().max().unwrap(), counts, "{block}");
    let found = found.iter().map(|&count| f64::from(count)).sum::<f64>() / TRIALS as f64;
    assert!((found - mean).abs() < 4.0 * (mean / TRIALS as f64).sqrt(), "{block}: {found}");
}

#[test]
fn ore_needs_a_pickaxe_of_its_tier() {
    check_loot("stone", "", "");
    check_loot("stone", "diamond_axe", "");
    check_loot("stone", "shears", "");
    check_loot("stone", "wooden_pickaxe", "1 cobblestone");
    check_loot("iron_ore", "golden_pickaxe", "");
    check_loot("iron_ore", "stone_pickaxe", "1 raw_iron");
    check_loot("diamond_ore", "stone_pickaxe", "");
    check_loot("diamond_ore", "iron_pickaxe", "1 diamond");
    check_loot("obsidian", "iron_pickaxe", "");
    check_loot("obsidian", "diamond_pickaxe", "1 obsidian");
}

#[test]
fn some_blocks_give_something_else_or_several_or_nothing() {
    check_loot("grass_block", "", "1 dirt");
    check_loot("deepslate", "wooden_pickaxe", "1 cobbled_deepslate");
    check_loot("wall_torch", "", "1 torch");
    check_loot("oak_slab[type=double]", "", "2 oak_slab");
    check_loot("candle[candles=3]", "", "3 candle");
    check_loot("clay", "", "4 clay_ball");
    check_loot("bookshelf", "", "3 book");
    check_loot("snow[layers=3]", "wooden_shovel", "3 snowball");
    check_loot("snow_block", "wooden_shovel", "4 snowball");
    check_loot("glass", "diamond_pickaxe", "");
    check_loot("fire", "", "");
}

#[test]
fn shears_take_foliage_whole() {
    check_loot("birch_leaves", "shears", "1 birch_leaves");
    check_loot("tall_grass[half=upper]", "shears", "2 short_grass");
    check_loot("cobweb", "shears", "1 cobweb");
    check_loot("cobweb", "iron_axe", "");
    check_loot("vine", "shears", "1 vine");
    check_loot("vine", "", "");
    check_loot("dirt", "shears", "1 dirt");
}

#[test]
fn crops_give_by_their_age() {
    check_loot("wheat[age=6]", "", "1 wheat_seeds");
    check_odds("wheat[age=7]", "wheat", 1..=1, 1.0);
    check_odds("wheat[age=7]", "wheat_seeds", 1..=4, 1.0 + 12.0 / 7.0);
    check_loot("sweet_berry_bush[age=1]", "", "");
    check_odds("sweet_berry_bush[age=2]", "sweet_berries", 1..=2, 1.5);
    check_odds("sweet_berry_bush[age=3]", "sweet_berries", 2..=3, 2.5);
    check_loot("cave_vines", "", "");
    check_loot("cave_vines[berries=true]", "", "1 glow_berries");
}

#[test]
fn luck_has_the_odds_of_java_edition() {
    check_odds("gravel", "flint", 0..=1, 0.1);
    check_odds("gravel", "gravel", 0..=1, 0.9);
    check_odds("short_grass", "wheat_seeds", 0..=1, 0.125);
    check_odds("oak_leaves", "oak_sapling", 0..=1, 0.05);
    check_odds("oak_leaves", "apple", 0..=1, 0.005);
    check_odds("spruce_leaves", "stick", 0..=2, 0.03);
    check_odds("dead_bush", "stick", 0..=2, 1.0);
    check_odds("copper_ore", "raw_copper", 2..=5, 3.5);
    check_odds("deepslate_lapis_ore", "lapis_lazuli", 4..=9, 6.5);
    check_odds("glowstone", "glowstone_dust", 2..=4, 3.0);
}

#[test]
fn an_explosion_needs_no_tool() {
    let registry = Registry::builtin();
    let debris = registry.debris(registry.known_state("diamond_ore"), &mut Rng::with_seed(1));
    assert_eq!(debris[0].item, registry.known_item("diamond"));
}

#[test]
fn every_state_gives_sound_stacks() {
    let (registry, mut random) = (Registry::builtin(), Rng::with_seed(1));
    for tool in ["diamond_pickaxe", "diamond_shovel", "shears"].map(held) {
        for state in registry.states() {
            for stack in registry.loot(state.id, tool, &mut random) {
                assert!(
                    (1..=registry.item(stack.item).max_stack).contains(&stack.count),
                    "{state}"
                );
            }
        }
    }
}

#[test]
fn only_shears_are_worn_by_what_breaks_at_once() {
    let registry = Registry::builtin();
    let wear = |block, tool| registry.wear_of_mining(registry.known_state(block), held(tool));
    assert_eq!([wear("stone", "iron_pickaxe"), wear("stone", "wooden_hoe")], [1, 1]);
    assert_eq!([wear("torch", "iron_pickaxe"), wear("short_grass", "shears")], [0, 1]);
    assert_eq!([wear("fire", "shears"), wear("stone", "flint_and_steel")], [0, 0]);
}

#[test]
fn the_humblest_tool_that_would_do_is_named_when_the_one_in_hand_gets_nothing() {
    let registry = Registry::builtin();
    for (block, tool, lacking) in [
        ("stone", "", "wooden_pickaxe"),
        ("iron_ore", "wooden_pickaxe", "stone_pickaxe"),
        ("obsidian", "diamond_shovel", "diamond_pickaxe"),
        ("snow", "", "wooden_shovel"),
        ("cobweb", "", "shears"),
        ("iron_ore", "iron_pickaxe", ""),
        ("dirt", "", ""),
    ] {
        assert_eq!(registry.tool_lacking(registry.known_state(block), held(tool)), held(lacking));
    }
}
