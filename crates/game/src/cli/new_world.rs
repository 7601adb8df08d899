//! The flags that shape a new world.

use clap::{Args, ValueEnum};
use scree_worldgen::Seed;

use crate::arguments;

#[derive(Args, Default)]
pub(crate) struct NewWorldOptions {
    /// A new world's seed: a number or any text [default: a random number]
    #[arg(long, allow_hyphen_values = true)]
    pub seed: Option<Seed>,
    /// A new world's kind of land [default: natural]
    #[arg(long, value_enum, ignore_case = true)]
    pub preset: Option<Preset>,
    /// A new world's time of day: sunrise is 0, noon 6000 and midnight 18000 [default: 2000]
    #[arg(long, value_name = "TICK")]
    pub time: Option<u32>,
    /// How the player and drops move in a new world [default: java]
    #[arg(long, value_enum, ignore_case = true)]
    pub tuning: Option<TuningName>,
    /// In a new world, remove drops at this age [default: never]
    #[arg(long, value_name = "TICKS", value_parser = arguments::ticks)]
    pub drop_lifetime: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Mode {
    Survival,
    Creative,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum Preset {
    #[default]
    Natural,
    Flat,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum TuningName {
    Java,
    Floaty,
}

impl From<Mode> for scree_protocol::GameMode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Survival => Self::Survival,
            Mode::Creative => Self::Creative,
        }
    }
}

impl From<Preset> for scree_worldgen::Preset {
    fn from(preset: Preset) -> Self {
        match preset {
            Preset::Natural => Self::Natural,
            Preset::Flat => Self::Flat,
        }
    }
}

impl From<TuningName> for scree_storage::Feel {
    fn from(name: TuningName) -> Self {
        match name {
            TuningName::Java => Self::Java,
            TuningName::Floaty => Self::Floaty,
        }
    }
}
