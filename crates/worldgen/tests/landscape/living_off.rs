//! What a player can come by, starting with nothing but the land.

use std::collections::BTreeSet;

use fastrand::Rng;
use scree_blocks::{ItemId, StateId, Station};
use scree_world::BlockPos;

use crate::land::{Land, REGISTRY, SAMPLES, natural, square};

/// Everything that can be mined, scooped, grown, crafted or smelted, step by step, from `blocks`.
fn reachable(mut blocks: BTreeSet<StateId>) -> BTreeSet<ItemId> {
    let (registry, mut random) = (&**REGISTRY, Rng::with_seed(0));
    let mut owned: BTreeSet<ItemId> = BTreeSet::new();
    loop {
        let has = |name| owned.contains(&registry.known_item(name));
        let mut found = owned.clone();
        if has("wheat_seeds") && has("wooden_hoe") {
            blocks.insert(registry.known_state("wheat[age=7]"));
        }
        if has("water_bucket") && blocks.contains(&registry.known_state("lava")) {
            blocks.insert(registry.known_state("obsidian"));
        }
        let tools = owned.iter().filter(|&&item| registry.item(item).durability.is_some());
        for held in tools.map(|&tool| Some(tool)).chain([None]) {
            // The bare hand has enough tries for an apple.
            for &state in blocks.iter().cycle().take(blocks.len() * held.map_or(500, |_| 1)) {
                found.extend(registry.loot(state, held, &mut random).iter().map(|loot| loot.item));
            }
        }
        let bucket = registry.known_item("bucket");
        let scooped = blocks.iter().filter_map(|&state| registry.scoop(bucket, state));
        found.extend(scooped.filter(|_| has("bucket")).map(|(full, _)| full));
        for recipe in registry.recipes() {
            let Some(grid) = recipe.layout(if has("crafting_table") { 3 } else { 2 }) else {
                continue;
            };
            if grid.iter().flatten().all(|cell| cell.items().iter().any(|it| owned.contains(it))) {
                found.insert(recipe.product.item);
            }
        }
        let smelted = owned.iter().filter_map(|&item| registry.smelted(item, Station::Furnace));
        found.extend(smelted.filter(|_| has("furnace")));
        if found == owned {
            return owned;
        }
        owned = found;
    }
}

#[test]
fn all_that_matters_can_be_made_from_the_land() {
    let sample = &SAMPLES[0];
    let found = sample.blocks(|name| !["air", "stone", "deepslate"].contains(&name));
    let states = found.into_iter().map(|(at, _)| sample.land.0[&at.column()].get(at));
    let rock = ["stone", "deepslate"].map(|name| REGISTRY.known_state(name));
    let owned = reachable(states.chain(rock).collect());

    let tools = ["wooden", "stone", "iron", "golden", "diamond"]
        .map(|tier| format!("{tier}_pickaxe {tier}_axe {tier}_shovel {tier}_hoe "));
    let wanted = tools.concat()
        + "torch charcoal chest furnace blast_furnace hopper white_bed red_bed tnt water_bucket \
           lava_bucket glass glass_pane oak_door iron_door ladder lantern flint_and_steel shears \
           bread apple sweet_berries mushroom_stew oak_sapling bricks bookshelf obsidian \
           gray_concrete lime_wool brown_terracotta";
    for name in wanted.split(' ') {
        assert!(owned.contains(&REGISTRY.known_item(name)), "{name} cannot be had");
    }
}

#[test]
fn there_is_food_and_fibre_within_a_short_walk_of_the_spawn() {
    for seed in 0..6 {
        let generator = natural(seed);
        let spawn = BlockPos::containing(generator.spawn().feet).column();
        let land = Land::new(&generator, square(spawn, 4, 1));
        let count = |wanted| land.blocks(square(spawn, 4, 1), |name| name == wanted).len();
        assert!(count("sweet_berry_bush") >= 8, "seed {seed}: {}", count("sweet_berry_bush"));
        // A bed takes about fifty tufts.
        assert!(count("short_grass") >= 150, "seed {seed}: {}", count("short_grass"));
    }
}
