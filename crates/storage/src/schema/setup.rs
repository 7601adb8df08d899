//! A world's setup.

use glam::DVec3;
use scree_protocol::GameMode;
use scree_worldgen::{Preset, Seed, Spawn};
use serde::{Deserialize, Serialize};

use crate::{Feel, Setup};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedSetup {
    seed: i64,
    #[serde(with = "SavedPreset")]
    preset: Preset,
    generator: u32,
    #[serde(with = "SavedMode")]
    mode: GameMode,
    #[serde(with = "SavedFeel")]
    feel: Feel,
    start_time: u64,
    drop_lifetime: Option<u64>,
    #[serde(default)]
    spawn: Option<SavedSpawn>,
}

#[derive(Serialize, Deserialize)]
struct SavedSpawn {
    feet: DVec3,
    yaw: f32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Preset", rename_all = "snake_case")]
enum SavedPreset {
    Natural,
    Flat,
    Void,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "GameMode", rename_all = "snake_case")]
pub(super) enum SavedMode {
    Survival,
    Creative,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Feel", rename_all = "snake_case")]
enum SavedFeel {
    Java,
    Floaty,
}

impl SavedSetup {
    pub(crate) fn new(setup: Setup) -> Self {
        let Setup { seed, preset, generator, mode, feel, start_time, drop_lifetime, spawn } = setup;
        let spawn = spawn.map(|Spawn { feet, yaw }| SavedSpawn { feet, yaw });
        Self { seed: seed.0, preset, generator, mode, feel, start_time, drop_lifetime, spawn }
    }

    pub(crate) fn restore(self) -> Setup {
        let Self { seed, preset, generator, mode, feel, start_time, drop_lifetime, spawn } = self;
        let spawn = spawn.map(|SavedSpawn { feet, yaw }| Spawn { feet, yaw });
        Setup { seed: Seed(seed), preset, generator, mode, feel, start_time, drop_lifetime, spawn }
    }
}
