//! The slow work that the menus ask for. It is done off the thread that draws.

use std::path::PathBuf;

use anyhow::Result;
use scree_protocol::GameMode;
use scree_storage::{Library, Setup, Store};
use scree_worldgen::Preset;

use crate::failure::sentence;
use crate::headway::Headway;
use crate::interface::{Errand, Shelf, quoted_name};
use crate::session::Site;
use crate::tour::Tour;
use crate::window::game::{Game, Venue};
use crate::window::stage::Stage;
use crate::window::theatre::{Showing, Theatre};
use crate::worlds::{DEFAULT_NAME, random_seed};

pub(super) enum Outcome {
    Listed(Result<Shelf>),
    Opened(Stage),
    /// With the folder of the world to select, and what to tell the player.
    Changed(Option<PathBuf>, String),
    Failed(&'static str, anyhow::Error),
}

pub(super) fn list() -> Result<Shelf> {
    let library = Library::of_user()?;
    Ok(Shelf { worlds: library.list()?, free_name: library.free_name(DEFAULT_NAME) })
}

pub(super) fn run(errand: Errand, venue: &Venue, headway: &Headway) -> Result<Outcome> {
    let enter = |game| Ok(Outcome::Opened(Stage::Game(Box::new(game))));
    let play = |site| enter(Game::open(site, None, venue)?);
    let library = Library::of_user()?;
    let store = match errand {
        Errand::Course => return enter(Game::on_the_course(venue)?),
        Errand::Enter(admission) => return play(Site::Joined(admission)),
        Errand::OpenFile(path, retreat) => {
            if let Some(showing) = Showing::read(&path)? {
                return Ok(Outcome::Opened(Stage::Theatre(Box::new(Theatre::open(
                    showing, venue,
                )))));
            }
            return match (Tour::open(&path, &mut |share| headway.set(share)), retreat) {
                (Err(error), Some(home)) => {
                    let mut game = Game::open(home.reopen()?, None, venue)?;
                    game.tell(sentence(&error));
                    enter(game)
                }
                (tour, _) => play(Site::Tour(tour?)),
            };
        }
        Errand::Keep(tour) => match tour.keep(&library, headway) {
            Ok((store, damaged)) => {
                let mut game = Game::open(store.into(), None, venue)?;
                game.tell("It is now one of your worlds, and saves itself".to_owned());
                if damaged > 0 {
                    game.tell(format!(
                        "Chunks that could not be read, and are left empty: {damaged}"
                    ));
                }
                return enter(game);
            }
            Err(error) => {
                tour.add_news(format!("It has not been kept. {}", sentence(&error)));
                return play(Site::Tour(tour));
            }
        },
        Errand::Continue => match library.list()?.first() {
            Some(last) => Store::open(&last.folder)?,
            None => {
                let setup = Setup::new(random_seed(), Preset::Natural, GameMode::Survival);
                library.create(DEFAULT_NAME, setup)?
            }
        },
        Errand::Open(world) => Store::open(&world.folder)?,
        Errand::Create(name, setup) => library.create(&name, setup)?,
        Errand::Rename(world, name) => {
            let renamed = library.rename(&world, &name)?;
            let news = format!("Renamed to {}", quoted_name(&renamed));
            return Ok(Outcome::Changed(Some(renamed.folder), news));
        }
        Errand::BackUp(world) => {
            let copy = library.back_up(&world)?;
            let news = match copy.details {
                Ok(_) => format!("Backed up as {}", quoted_name(&copy)),
                Err(_) => {
                    format!("Copied as {}, which cannot be opened either", quoted_name(&copy))
                }
            };
            return Ok(Outcome::Changed(Some(world.folder), news));
        }
        Errand::Delete(world) => {
            library.delete(&world)?;
            return Ok(Outcome::Changed(None, format!("Deleted {}", quoted_name(&world))));
        }
    };
    play(store.into())
}

pub(super) fn title_of_failure(errand: &Errand) -> &'static str {
    match errand {
        Errand::Continue | Errand::Open(_) | Errand::Enter(_) => "The world cannot be opened",
        Errand::Course => "The course cannot be opened",
        Errand::OpenFile(..) => "The file cannot be opened",
        Errand::Create(..) | Errand::Keep(_) => "The world cannot be made",
        Errand::Rename(..) => "The world cannot be renamed",
        Errand::BackUp(_) => "The world cannot be backed up",
        Errand::Delete(_) => "The world cannot be deleted",
    }
}
