//! A player who has not been in this world before.

use scree_blocks::{Registry, Stack};
use scree_physics::Walker;
use scree_protocol::{GameMode, HOTBAR_SLOTS, PlayerId};
use scree_sim::Player;
use scree_worldgen::Spawn;

/// What a builder starts with. In survival a player starts with nothing.
const BUILDERS_KIT: [&str; HOTBAR_SLOTS] = [
    "stone_bricks",
    "glass",
    "torch",
    "oak_log",
    "oak_planks",
    "oak_slab",
    "oak_stairs",
    "oak_fence",
    "oak_door",
];

pub(crate) fn newcomer(id: PlayerId, name: &str, spawn: Spawn, mode: GameMode) -> Player {
    let mut player = Player::new(id, Walker::new(spawn.feet), mode);
    (player.name, player.look) = (name.to_owned(), [spawn.yaw, 0.0]);
    if mode == GameMode::Creative {
        for (slot, name) in player.inventory.slots.iter_mut().zip(BUILDERS_KIT) {
            *slot = Some(Stack::new(Registry::builtin().known_item(name), 64));
        }
    }
    player
}
