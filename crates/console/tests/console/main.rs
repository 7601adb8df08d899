//! What players type, and what comes of it.

mod commands;
mod company;
mod typing;

use std::sync::{Arc, LazyLock};

use glam::dvec3;
use scree_blocks::Registry;
use scree_console::Situation;
use scree_world::BlockPos;

static REGISTRY: LazyLock<Arc<Registry>> = LazyLock::new(Registry::builtin);
static BUILDS: LazyLock<[String; 2]> =
    LazyLock::new(|| ["Old Mill.schem", "tower.nbt"].map(str::to_owned));
static PLAYERS: LazyLock<[String; 3]> =
    LazyLock::new(|| ["Ada", "adam_2", "Bo"].map(str::to_owned));

/// Facing west.
fn situation() -> Situation<'static> {
    Situation {
        registry: &REGISTRY,
        feet: dvec3(-0.25, 64.0, 10.5),
        look: [90.0, 0.0],
        target: Some(BlockPos::new(-3, 63, 10)),
        builds: &*BUILDS,
        players: &*PLAYERS,
        is_shared: false,
    }
}
