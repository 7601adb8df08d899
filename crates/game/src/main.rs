//! Internal to Scree: the `scree` program. It reads the command line and wires the other crates to
//! a window, a picture or standard output. It holds no rule of the game.

mod arguments;
mod cli;
mod commands;
mod crash;
mod failure;
mod headway;
mod icon;
mod interface;
mod joining;
mod packs;
mod session;
mod signs;
mod stop_signal;
mod tour;
mod window;
mod worlds;

use std::process::ExitCode;

use crate::cli::{Cli, Command};
use crate::packs::GivenPack;

fn main() -> ExitCode {
    crash::guard(|| {
        env_logger::Builder::from_env(env_logger::Env::new().filter_or("SCREE_LOG", "off")).init();
        failure::survive_file_size_limit();
        run(Cli::read()).map_or_else(failure::report, |()| ExitCode::SUCCESS)
    })
}

fn run(cli: Cli) -> anyhow::Result<()> {
    let pack = || GivenPack::read(cli.pack.as_deref());
    match cli.command {
        None => commands::title(pack()?),
        Some(Command::Play(options)) => commands::play(options, pack()?),
        Some(Command::Join(options)) => commands::join(options, pack()?),
        Some(Command::Open(options)) => commands::open(&options, pack()?),
        Some(Command::Render(options)) => commands::render(&options, &pack()?.theme()),
        Some(_) if cli.pack.is_some() => Err(failure::bad_input("this command takes no --pack")),
        Some(Command::Serve(options)) => commands::serve(&options),
        Some(Command::Sim(options)) => commands::sim(&options),
        Some(Command::Pregen(options)) => commands::pregen(&options),
        Some(Command::Inspect(options)) => commands::inspect(&options),
        Some(Command::Convert(options)) => commands::convert(&options),
        Some(Command::Bench(options)) => commands::bench(&options),
        Some(Command::Completions(options)) => commands::completions(&options),
        Some(Command::BenchServer(options)) => commands::bench_server(&options),
        Some(Command::PackageFiles(options)) => commands::package_files(&options),
    }
}
