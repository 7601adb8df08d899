//! A world's setup.

use scree_protocol::GameMode;
use scree_worldgen::{Preset, Seed};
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
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Preset", rename_all = "snake_case")]
enum SavedPreset {
    Natural,
    Flat,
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
        let Setup { seed, preset, generator, mode, feel, start_time, drop_lifetime } = setup;
        Self { seed: seed.0, preset, generator, mode, feel, start_time, drop_lifetime }
    }

    pub(crate) fn restore(self) -> Setup {
        let Self { seed, preset, generator, mode, feel, start_time, drop_lifetime } = self;
        Setup { seed: Seed(seed), preset, generator, mode, feel, start_time, drop_lifetime }
    }
}
