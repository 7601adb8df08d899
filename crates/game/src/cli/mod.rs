//! The command line. Its spellings are public: add to them, but never change one.

mod bench;
mod join;
pub(crate) mod manual;
mod new_world;
mod password;
mod serve;
mod topics;

use std::path::{Path, PathBuf};

use clap::error::{ContextKind, ContextValue};
use clap::{Arg, Args, FromArgMatches, Parser, Subcommand, value_parser};
use clap_complete::Shell;
use glam::{DVec3, IVec3};
use scree_world::BlockPos;
use scree_worldgen::Seed;

pub(crate) use self::bench::{BenchOptions, BenchServerOptions, BenchSubject};
pub(crate) use self::join::JoinOptions;
pub(crate) use self::new_world::{Mode, NewWorldOptions, Preset};
pub(crate) use self::password::PasswordOptions;
pub(crate) use self::serve::ServeOptions;
use crate::arguments;

/// An open-source block sandbox with exact physics
///
/// With no command, it shows the title screen. In a world, Esc lists the keys.
#[derive(Parser)]
#[command(name = "scree", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Draw with a Java Edition resource pack: a zip, a folder, a name in the packs folder, or
    /// `none` [default: the setting in a window, and none in a picture]
    #[arg(long, global = true, display_order = 100)]
    pub pack: Option<PathBuf>,
}

impl Cli {
    /// On bad input, or after printing the help, it ends the program.
    pub(crate) fn read() -> Self {
        let matches = manual::command().try_get_matches().map_err(with_tip_to_open);
        matches.and_then(|it| Self::from_arg_matches(&it)).unwrap_or_else(|error| error.exit())
    }
}

/// A file's name in place of a command is most likely a build that someone wants to see.
fn with_tip_to_open(mut error: clap::Error) -> clap::Error {
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && Path::new(word).exists()
    {
        let tip = format!("to walk around in it, use 'scree open {word}'");
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Go straight into a saved world, or a new one
    Play(PlayOptions),
    /// Play in somebody else's world
    Join(JoinOptions),
    /// Run a world for others to join, with no window
    #[command(arg = unlisted_pack())]
    Serve(ServeOptions),
    /// Walk around in a schematic or a Java Edition world, or watch a scenario
    Open(OpenOptions),
    /// Run a scenario with no window, and print its trace as JSON Lines
    #[command(arg = unlisted_pack())]
    Sim(SimOptions),
    /// Draw one picture of a seed, a world, a build or a scenario, with no window
    Render(RenderOptions),
    /// Generate and save the land around the origin ahead of play
    #[command(arg = unlisted_pack())]
    Pregen(PregenOptions),
    /// Say what a saved world, a build or a Java Edition world holds, without changing it
    #[command(arg = unlisted_pack())]
    Inspect(InspectOptions),
    /// Write a build in another format
    #[command(arg = unlisted_pack())]
    Convert(ConvertOptions),
    /// Measure speed and memory
    #[command(arg = unlisted_pack())]
    Bench(BenchOptions),
    /// Print a script that teaches a shell to complete these commands
    #[command(arg = unlisted_pack())]
    Completions(CompletionsOptions),
    /// The process that `bench server` measures
    #[command(hide = true)]
    BenchServer(BenchServerOptions),
    /// Write the manual pages and the icons, for `scripts/package`
    #[command(hide = true)]
    PackageFiles(PackageFilesOptions),
}

/// Takes the place of the global `--pack` in a command that refuses it, to keep it out of the help.
fn unlisted_pack() -> Arg {
    Arg::new("pack").long("pack").global(true).hide(true).value_parser(value_parser!(PathBuf))
}

#[derive(Args, Default)]
pub(crate) struct PlayOptions {
    /// A saved world's name or, with a slash, its folder. It is made if new [default: a new world]
    pub world: Option<String>,
    #[command(flatten)]
    pub new_world: NewWorldOptions,
    /// The mode to play in [default: as the world was left, or survival in a new one]
    #[arg(long, value_enum, ignore_case = true)]
    pub mode: Option<Mode>,
    /// How far to see, from 2 to 32 [default: the setting; at first 12, or 5 without a GPU]
    #[arg(long, value_name = "CHUNKS", value_parser = value_parser!(u8).range(2..=32))]
    pub distance: Option<u8>,
    /// Write a trace of every tick to this file, as `scree sim` prints one
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Add this cell's block state to the trace; may be repeated
    #[arg(long, value_name = "X,Y,Z", value_parser = arguments::cell)]
    #[arg(allow_hyphen_values = true, requires = "trace")]
    pub at: Vec<BlockPos>,
}

#[derive(Args)]
pub(crate) struct OpenOptions {
    /// A .schem, .litematic, .nbt, .schematic or .mca file, a Java Edition world's folder, or a
    /// scenario. It is never changed
    pub file: PathBuf,
    /// How far to see, from 2 to 32 [default: the setting; at first 12, or 5 without a GPU]
    #[arg(long, value_name = "CHUNKS", value_parser = value_parser!(u8).range(2..=32))]
    pub distance: Option<u8>,
}

#[derive(Args)]
pub(crate) struct SimOptions {
    /// The scenario, as JSON
    pub file: PathBuf,
    /// Add this cell's block state to each line; may be repeated
    #[arg(long, value_name = "X,Y,Z", value_parser = arguments::cell, allow_hyphen_values = true)]
    pub at: Vec<BlockPos>,
    /// Print only every Nth tick, and the last
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = arguments::ticks)]
    pub every: u64,
    /// Print only the last tick
    #[arg(long)]
    pub last: bool,
    /// Keep resting drops awake. The trace is the same, only slower
    #[arg(long)]
    pub no_sleep: bool,
}

#[derive(Args)]
pub(crate) struct RenderOptions {
    /// A saved world's name or folder, anything that `open` takes, or a scenario, which is drawn
    /// with the paths of its player and drops
    pub path: Option<PathBuf>,
    /// The PNG file to write
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Draw this seed's landscape: a number or any text [default: 0]
    #[arg(long, allow_hyphen_values = true, conflicts_with = "path")]
    pub seed: Option<Seed>,
    /// The kind of land to draw for the seed
    #[arg(long, value_enum, default_value_t, ignore_case = true, conflicts_with = "path")]
    pub preset: Preset,
    /// Where the camera is [default: at the player's eye or the spawn, or framing the subject]
    #[arg(long, value_name = "X,Y,Z", value_parser = arguments::point, allow_hyphen_values = true)]
    pub at: Option<DVec3>,
    /// Where it looks, in degrees: yaw 0 faces +z and 90 faces -x; positive pitch looks down
    #[arg(long, value_name = "YAW,PITCH", value_parser = arguments::look, allow_hyphen_values = true)]
    pub look: Option<[f32; 2]>,
    /// The time of day: sunrise is 0, noon 6000 and midnight 18000 [default: a saved world's own,
    /// or mid-morning]
    #[arg(long, value_name = "TICK")]
    pub time: Option<u32>,
    /// Draw the scenario as it is after this many ticks [default: at its end]
    #[arg(long, value_name = "TICKS", requires = "path")]
    pub until: Option<u64>,
    /// Leave out the paths and the player's box
    #[arg(long, requires = "path")]
    pub no_paths: bool,
    /// How far to see, from 2 to 32
    #[arg(long, value_name = "CHUNKS", default_value_t = 12, value_parser = value_parser!(u8).range(2..=32))]
    pub distance: u8,
    /// The picture's width and height in pixels, each from 1 to 8192
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = arguments::size)]
    pub size: [u32; 2],
}

#[derive(Args)]
pub(crate) struct PregenOptions {
    /// A saved world's name or, with a slash, its folder. It is made if new
    pub world: String,
    /// How far to go each way from the origin, from 0 to 1024
    #[arg(long, value_name = "CHUNKS", value_parser = value_parser!(u16).range(0..=1024))]
    #[arg(allow_negative_numbers = true)]
    pub radius: u16,
    /// A new world's seed: a number or any text [default: a random number]
    #[arg(long, allow_hyphen_values = true)]
    pub seed: Option<Seed>,
    /// The mode that a new world's players start in [default: survival]
    #[arg(long, value_enum, ignore_case = true)]
    pub mode: Option<Mode>,
    /// A new world's kind of land [default: natural]
    #[arg(long, value_enum, ignore_case = true)]
    pub preset: Option<Preset>,
    /// How many threads generate, from 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub(crate) struct InspectOptions {
    /// A saved world's name or folder, a build's file, or a Java Edition world's folder
    pub path: PathBuf,
    /// Print one JSON object, and not a summary
    #[arg(long)]
    pub json: bool,
    /// Give this cell's block state too, counted from a schematic's lowest corner; may be repeated
    #[arg(long, value_name = "X,Y,Z", value_parser = arguments::any_cell)]
    #[arg(allow_hyphen_values = true)]
    pub at: Vec<IVec3>,
}

#[derive(Args)]
pub(crate) struct ConvertOptions {
    /// A .schem, .litematic, .nbt, .schematic or .mca file, or a small Java Edition world's folder
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// The file to write or replace: a .schem, a .litematic or an .nbt
    #[arg(value_name = "OUT")]
    pub output: PathBuf,
}

#[derive(Args)]
pub(crate) struct CompletionsOptions {
    /// The shell that will read the script
    #[arg(value_enum, ignore_case = true)]
    pub shell: Shell,
}

#[derive(Args)]
pub(crate) struct PackageFilesOptions {
    /// The `share` folder of a prefix
    pub share: PathBuf,
    /// For the foot of each page
    pub date: String,
}
