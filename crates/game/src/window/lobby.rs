//! The time between worlds: runs the menu's errands in the background, one at a time.

use std::path::PathBuf;

use anyhow::Result;
use egui::Ui;
use scree_protocol::GameMode;
use scree_storage::{Library, Setup, Store};
use scree_worldgen::Preset;

use super::game::{Game, Venue};
use super::job::Job;
use super::pace::Activity;
use super::stage::{Flow, Stage};
use super::theatre::{Showing, Theatre};
use crate::failure::sentence;
use crate::headway::Headway;
use crate::interface::{
    Destination, Errand, Menu, MenuChoice, Notices, Scenery, Shelf, quoted_name,
};
use crate::session::Site;
use crate::tour::Tour;
use crate::worlds::{DEFAULT_NAME, random_seed};

enum Outcome {
    Listed(Result<Shelf>),
    Opened(Stage),
    /// With the folder of the world to select, and what to tell the player.
    Changed(Option<PathBuf>, String),
    Failed(&'static str, anyhow::Error),
}

#[derive(Default)]
pub(super) struct Lobby {
    menu: Menu,
    job: Option<Job<Outcome>>,
    /// What the player has asked for, until its turn comes.
    errand: Option<(Errand, Headway)>,
    is_list_fresh: bool,
    /// What an errand has changed, until the list shows it.
    change: Option<(Option<PathBuf>, String)>,
}

impl Lobby {
    pub(super) fn activity(&self) -> Activity {
        let is_idle = self.job.is_none() && self.errand.is_none() && self.is_list_fresh;
        if is_idle { Activity::Resting } else { Activity::Waiting }
    }

    pub(super) fn scenery(&self) -> Scenery {
        self.menu.scenery()
    }

    /// Gives the next stage once it has been opened.
    pub(super) fn advance(&mut self, venue: Venue, notices: &mut Notices) -> Option<Stage> {
        if let Some(job) = &mut self.job {
            let outcome = job.poll()?;
            self.job = None;
            match outcome {
                Outcome::Listed(worlds) => self.list(worlds, notices),
                Outcome::Opened(stage) => return Some(stage),
                Outcome::Changed(folder, news) => self.change = Some((folder, news)),
                Outcome::Failed(title, error) => self.menu.errand_failed(title, sentence(&error)),
            }
        }
        if !std::mem::replace(&mut self.is_list_fresh, true) {
            self.job = Some(Job::start(|| Outcome::Listed(list())));
        } else if let Some((errand, headway)) = self.errand.take() {
            self.is_list_fresh = false;
            let title = title_of_failure(&errand);
            self.job = Some(Job::start(move || {
                run(errand, &venue, &headway).unwrap_or_else(|error| Outcome::Failed(title, error))
            }));
        }
        None
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Flow> {
        match self.menu.show(ui)? {
            MenuChoice::Settings => Some(Flow::Settings),
            MenuChoice::Quit => Some(Flow::Leave(Destination::Desktop)),
            MenuChoice::Run(errand) => {
                self.run(errand);
                None
            }
        }
    }

    pub(super) fn run(&mut self, errand: Errand) {
        let headway = Headway::default();
        self.menu.wait_for(&errand, &headway);
        self.errand = Some((errand, headway));
    }

    fn list(&mut self, worlds: Result<Shelf>, notices: &mut Notices) {
        let worlds = worlds.inspect_err(|error| notices.warn(sentence(error))).unwrap_or_default();
        let (folder, news) = self.change.take().unzip();
        self.menu.list(worlds, folder.flatten().as_deref());
        if let Some(news) = news {
            self.menu.errand_done();
            notices.inform(news);
        }
    }
}

fn list() -> Result<Shelf> {
    let library = Library::of_user()?;
    Ok(Shelf { worlds: library.list()?, free_name: library.free_name(DEFAULT_NAME) })
}

fn run(errand: Errand, venue: &Venue, headway: &Headway) -> Result<Outcome> {
    let enter = |game| Ok(Outcome::Opened(Stage::Game(Box::new(game))));
    let play = |site| enter(Game::open(site, None, venue)?);
    let library = Library::of_user()?;
    let store = match errand {
        Errand::Course => return enter(Game::on_the_course(venue)?),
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

fn title_of_failure(errand: &Errand) -> &'static str {
    match errand {
        Errand::Continue | Errand::Open(_) => "The world cannot be opened",
        Errand::Course => "The course cannot be opened",
        Errand::OpenFile(..) => "The file cannot be opened",
        Errand::Create(..) | Errand::Keep(_) => "The world cannot be made",
        Errand::Rename(..) => "The world cannot be renamed",
        Errand::BackUp(_) => "The world cannot be backed up",
        Errand::Delete(_) => "The world cannot be deleted",
    }
}
