//! A player who has not been in this world before.

use scree_blocks::{Registry, Stack};
use scree_physics::Walker;
use scree_protocol::{GameMode, HOTBAR_SLOTS, INVENTORY_SLOTS, PlayerId};
use scree_sim::{Inventory, Player};
use scree_worldgen::Spawn;

/// What a new player is given, since nothing can be crafted. It fills the right of the hotbar, so
/// that the first block that they mine goes into their empty hand.
const STARTING_KIT: [(&str, u8); 7] = [
    ("torch", 32),
    ("stone_pickaxe", 1),
    ("oak_planks", 64),
    ("oak_slab", 64),
    ("oak_stairs", 64),
    ("oak_fence", 32),
    ("oak_door", 8),
];

pub(crate) fn newcomer(id: PlayerId, name: &str, spawn: Spawn, mode: GameMode) -> Player {
    let mut slots = [None; INVENTORY_SLOTS];
    for (slot, (item, count)) in (HOTBAR_SLOTS - STARTING_KIT.len()..).zip(STARTING_KIT) {
        slots[slot] = Some(Stack { item: Registry::builtin().known_item(item), count });
    }
    let mut player = Player::new(id, Walker::new(spawn.feet), mode);
    (player.name, player.look) = (name.to_owned(), [spawn.yaw, 0.0]);
    player.inventory = Inventory::new(slots);
    player
}
