//! Java Edition's data versions, and the blocks that it has renamed between them.

use crate::BlockState;

/// The first snapshot of 1.13, where blocks lost their numbers.
pub(crate) const FLATTENING: i32 = 1451;
pub(crate) const V1_13_2: i32 = 1631;
pub(crate) const V1_14: i32 = 1952;
pub(crate) const V1_16: i32 = 2566;
pub(crate) const V1_17: i32 = 2724;
pub(crate) const V1_18: i32 = 2860;
pub(crate) const V1_20_5: i32 = 3837;
pub(crate) const V1_21_4: i32 = 4189;
pub(crate) const V26_1: i32 = 4786;

/// The old name, the new one, and the version that brought it.
const RENAMES: [(&str, &str, i32); 6] = [
    ("sign", "oak_sign", V1_14),
    ("wall_sign", "oak_wall_sign", V1_14),
    ("stone_slab", "smooth_stone_slab", V1_14),
    ("grass_path", "dirt_path", V1_17),
    ("grass", "short_grass", 3698),
    ("chain", "iron_chain", 4554),
];

/// Parts of names that came with a version. `^` and `$` are a name's two ends.
const ARRIVALS: [(i32, &str); 9] = [
    (
        V1_14,
        "^smooth_stone_slab ^stone_stairs oak_sign oak_wall_sign spruce_sign spruce_wall_sign \
         ^barrel ^lantern campfire bamboo composter scaffolding smoker blast_furnace grindstone \
         lectern ^loom stonecutter ^bell andesite_ diorite_ granite_ brick_wall sandstone_wall \
         mossy_cobblestone_s mossy_stone_brick_ smooth_quartz_ smooth_sandstone_ cornflower",
    ),
    (V1_16, "crimson_ warped_ blackstone basalt ^chain$ soul_lantern soul_soil quartz_bricks"),
    (V1_17, "deepslate copper tuff calcite amethyst candle ^moss_ azalea dirt_path _cauldron"),
    (3105, "mangrove mud froglight sculk$"),
    (3463, "cherry hanging_sign ^bamboo_p ^bamboo_m ^bamboo_b decorated_pot chiseled_bookshelf"),
    (3953, "tuff_ _tuff copper_bulb copper_grate copper_door copper_trapdoor ^crafter ^vault"),
    (V1_21_4, "pale_ resin_ eyeblossom"),
    (4325, "leaf_litter wildflowers ^bush firefly_bush dry_grass cactus_flower"),
    (4554, "_shelf copper_chest copper_chain copper_bars copper_lantern copper_torch copper_golem"),
];

/// A version that has all of these blocks, as far as their names tell.
pub(crate) fn needed_for<'a>(states: impl IntoIterator<Item = &'a BlockState>) -> i32 {
    let arrival = |state: &BlockState| {
        let name = format!("^{}$", state.name());
        let is_named = |parts: &str| parts.split(' ').any(|part| name.contains(part));
        ARRIVALS.iter().rfind(|(_, parts)| is_named(parts)).map(|&(version, _)| version)
    };
    let vanilla = states.into_iter().filter(|state| !state.name().contains(':'));
    vanilla.filter_map(arrival).max().unwrap_or(V1_13_2)
}

/// The version of a file whose blocks are stored as `states`. Converters leave it out, or claim
/// one that is too old to have such names at all.
pub(crate) fn believed<'a>(
    claimed: Option<i32>,
    states: impl IntoIterator<Item = &'a BlockState>,
) -> i32 {
    claimed.filter(|&version| version >= FLATTENING).unwrap_or_else(|| needed_for(states))
}

/// Today's state for one that `version` stored. Files give wrong versions, so that decides only
/// about `stone_slab`, whose name has gone to another block.
pub(crate) fn modern(state: BlockState, version: i32) -> BlockState {
    match state.name() {
        "stone_slab" if version >= V1_14 => state,
        "cauldron" if state.property("level").is_none_or(|level| level == "0") => {
            BlockState::new("cauldron", [])
        }
        "cauldron" => state.named("water_cauldron"),
        name if name.ends_with("_wall") => with_arms(state, [("true", "low"), ("false", "none")]),
        name => match RENAMES.iter().find(|&&(old, ..)| old == name) {
            Some((_, new, _)) => state.named(new),
            None => state,
        },
    }
}

/// The reverse of [`modern`], for a version from [`earliest_for`] on.
pub(crate) fn as_in(state: &BlockState, version: i32) -> BlockState {
    match state.name() {
        "cauldron" if version < V1_17 => state.with("level", "0"),
        "water_cauldron" if version < V1_17 => state.named("cauldron"),
        name if name.ends_with("_wall") && version < V1_16 => {
            with_arms(state.clone(), [("low", "true"), ("none", "false")])
        }
        name => match RENAMES.iter().find(|&&(_, new, since)| new == name && version < since) {
            Some((old, ..)) => state.named(old),
            None => state.clone(),
        },
    }
}

/// Before this version, the state would be taken for another.
pub(crate) fn earliest_for(state: &BlockState) -> i32 {
    match state.name() {
        "stone_slab" => V1_14,
        name if name.ends_with("_wall") && state.as_str().contains("=tall") => V1_16,
        _ => FLATTENING,
    }
}

fn with_arms(wall: BlockState, changes: [(&str, &str); 2]) -> BlockState {
    let changed = wall.properties().filter_map(|(key, value)| {
        let &(_, new) = changes.iter().find(|&&(old, _)| old == value)?;
        matches!(key, "north" | "east" | "south" | "west").then_some((key, new))
    });
    let changed: Vec<_> = changed.collect();
    if changed.is_empty() {
        wall
    } else {
        BlockState::new(wall.name(), wall.properties().chain(changed))
    }
}
