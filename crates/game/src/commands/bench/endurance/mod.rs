//! A scripted survival player, for an hour of game time, as fast as the machine allows.

mod audit;
mod bot;
mod errands;
mod figures;
mod game;
mod witness;

use std::time::Instant;

use anyhow::{Context, Result};
use scree_protocol::GameMode;
use scree_storage::{Setup, Store};
use scree_worldgen::{Preset, Seed};

use self::bot::{Bot, Halt};
use self::errands::Itinerary;
use self::figures::Figures;
use self::game::Game;
use super::Report;

const TICKS_A_MINUTE: u64 = 1200;

pub(super) fn measure(seed: Seed, minutes: u16) -> Result<Report> {
    let start = Instant::now();
    let temporary = tempfile::tempdir().context("cannot make a temporary folder")?;
    let setup = Setup::new(seed, Preset::Natural, GameMode::Survival);
    let game = Game::open(Store::create(&temporary.path().join("world"), setup)?)?;

    let mut bot = Bot::new(game, seed, u64::from(minutes) * TICKS_A_MINUTE);
    let mut itinerary = Itinerary::new(seed);
    loop {
        match itinerary.run_next(&mut bot) {
            Ok(()) | Err(Halt::Died) => {}
            Err(Halt::TimeIsUp) => break,
            Err(Halt::Fault(fault)) => return Err(fault),
        }
    }
    let figures = Figures::new(seed, bot.game.finish()?, start.elapsed());
    Ok(Report { json: serde_json::to_value(&figures)?, table: figures.table() })
}
