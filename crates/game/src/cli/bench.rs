//! The flags of `scree bench`.

use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};
use scree_worldgen::Seed;

#[derive(Args)]
pub(crate) struct BenchOptions {
    /// What to measure
    #[arg(value_enum, ignore_case = true)]
    pub subject: BenchSubject,
    /// Print one JSON object, and not a table
    #[arg(long)]
    pub json: bool,
    /// How far to see in `frames` and `flight`, from 2 to 32
    #[arg(long, value_name = "CHUNKS", default_value_t = 12, value_parser = value_parser!(u8).range(2..=32))]
    pub distance: u8,
    /// How many blocks to fly in `flight`, up to 1,000,000
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = value_parser!(u32).range(0..=1_000_000))]
    pub blocks: u32,
    /// How many play in `server`, from 1 to 500 [default: 10, and then 100]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=500))]
    pub players: Option<u16>,
    /// How long `server` is measured for, from 1 to 3600
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = value_parser!(u16).range(1..=3600))]
    pub seconds: u16,
    /// How much game time `endurance` plays, from 1 to 6000
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = value_parser!(u16).range(1..=6000))]
    pub minutes: u16,
    /// The seed of the world and of the player in `endurance`: a number or any text
    #[arg(long, default_value = "1", allow_hyphen_values = true)]
    pub seed: Seed,
}

#[derive(Args)]
pub(crate) struct BenchServerOptions {
    pub folder: PathBuf,
    pub players: u16,
    pub seconds: u16,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum BenchSubject {
    /// Drops that fall, slide, rest, crowd and escape
    Drops,
    /// A player on an obstacle course
    Walker,
    /// Generating and lighting columns
    Terrain,
    /// Meshing, beside the crate binary-greedy-meshing
    Mesh,
    /// A quiet world, floods, falling sand and 1,000 TNT
    Nature,
    /// Drawing a fixed view at 1280x720
    Frames,
    /// Frame times and memory while flying through new terrain
    Flight,
    /// A server with scripted players, who walk and mine among 100,000 drops
    Server,
    /// An hour of scripted survival, with its memory measured and its items audited
    Endurance,
}
