//! What outlives every world: the window, the settings and the interface. It leads from the menus
//! into a world and back.

mod company;
mod events;
mod frame;
mod watching;

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use scree_settings::SettingsFile;
use scree_sound::Speakers;
use winit::event_loop::ActiveEventLoop;

use super::display::Display;
use super::game::{Game, Venue};
use super::input::Input;
use super::job::Job;
use super::keepsakes::Keepsakes;
use super::lobby::Lobby;
use super::pace::Pace;
use super::pointer::Pointer;
use super::preferences::Preferences;
use super::stage::{Flow, Stage};
use super::theatre::Theatre;
use super::wardrobe::Wardrobe;
use super::{Launch, Start};
use crate::crash;
use crate::failure::{sentence, tell};
use crate::interface::{Destination, Errand, Interface, Screen};
use crate::session::Site;

/// Why the program ends.
pub(super) enum Ending {
    /// The player has quit, and has been told of any failure to save.
    Chosen,
    /// By a signal or the loss of the window, so that there is nobody to ask.
    Forced,
    Failed(anyhow::Error),
}

pub(super) struct App {
    stage: Stage,
    interface: Interface,
    input: Input,
    pointer: Pointer,
    preferences: Preferences,
    wardrobe: Wardrobe,
    keepsakes: Keepsakes,
    pace: Pace,
    speakers: Speakers,
    /// The file that [`Destination::DroppedFile`] means.
    dropped: Option<PathBuf>,
    /// A playback that is being made ready.
    opening: Option<Job<Result<Box<Theatre>>>>,
    // Last, so that all which draws on it is dropped first.
    display: Display,
}

impl App {
    pub(super) fn open(event_loop: &ActiveEventLoop, launch: Launch) -> Result<Self> {
        let file = SettingsFile::of_user();
        let display = Display::open(event_loop, &file.current)?;
        let preferences = Preferences::new(file, launch.view_distance, &display.gpu);
        let venue = venue(&display, &preferences);
        let stage = match launch.start {
            Start::Title => Stage::Lobby(Box::default()),
            Start::Joined(admission) => {
                Stage::Game(Box::new(Game::open(Site::Joined(admission), None, &venue)?))
            }
            Start::Rebuffed(answer) => Stage::Lobby(Box::new(Lobby::rebuffed(answer.0, &answer.1))),
            Start::Tour(tour) => Stage::Game(Box::new(Game::open(Site::Tour(tour), None, &venue)?)),
            Start::Playback(showing) => Stage::Theatre(Box::new(Theatre::open(*showing, &venue))),
            Start::World(visit) => {
                let game = Game::open(visit.world.into_store()?.into(), visit.observer, &venue)?;
                visit.mode.into_iter().for_each(|mode| game.set_mode(mode));
                Stage::Game(Box::new(game))
            }
        };
        let mut interface = Interface::new(&display.window, &display.gpu, display.format());
        if let Some(report) = crash::take_unseen() {
            interface.notices.warn(format!(
                "A bug stopped Scree last time. Your worlds are as they were last saved, and a \
                 report is in {}",
                report.display()
            ));
        }
        Ok(Self {
            stage,
            interface,
            input: Input::new(&display.window),
            pointer: Pointer::default(),
            wardrobe: Wardrobe::new(launch.pack, &preferences.file.current),
            preferences,
            keepsakes: Keepsakes::default(),
            pace: Pace::new(display.window.has_focus(), display.gpu.is_software()),
            speakers: Speakers::open(),
            dropped: None,
            opening: None,
            display,
        })
    }

    pub(super) fn end(mut self, ending: Ending) -> Result<()> {
        let unsaved = |error: anyhow::Error| anyhow!("the world was not saved: {error:#}");
        self.stage.uncover_game();
        match ending {
            Ending::Chosen => Ok(()),
            Ending::Forced => {
                self.stage.save().map_err(unsaved)?;
                self.take_thumbnail();
                Ok(())
            }
            Ending::Failed(error) => {
                self.stage.save().map_err(unsaved).unwrap_or_else(tell);
                Err(error)
            }
        }
    }

    fn follow(&mut self, flow: Flow) -> ControlFlow<Ending> {
        // Every way out of a playback leads through the game under it, which may need saving.
        let is_back_in_game = self.stage.uncover_game();
        match flow {
            Flow::ClosePlayback if is_back_in_game => {}
            Flow::ClosePlayback => return self.go_to(Destination::Title),
            Flow::Settings => self.interface.open_settings(),
            Flow::Named(name) => self.preferences.file.current.name = Some(name),
            Flow::Keep => {
                let tour = self.stage.game().and_then(Game::tour).cloned();
                tour.into_iter().for_each(|tour| self.run(Errand::Keep(tour)));
            }
            Flow::Abandon(destination) => return self.go_to(destination),
            Flow::Leave(bound_for) => return self.leave(bound_for),
        }
        Continue(())
    }

    /// Goes, unless the player must first be asked about something.
    fn leave(&mut self, bound_for: Destination) -> ControlFlow<Ending> {
        let Some(game) = self.stage.game_mut() else { return self.go_to(bound_for) };
        let question = if game.would_strand_guests() {
            Screen::Guests { bound_for }
        } else if let Err(error) = game.save() {
            if game.has_failed_to_leave() {
                self.interface.notices.warn("Tried again, and it still fails.".to_owned());
            }
            Screen::SaveFailed { cause: sentence(&error), bound_for }
        } else if game.has_unkept_changes() {
            Screen::Unkept { bound_for }
        } else {
            self.take_thumbnail();
            return self.go_to(bound_for);
        };
        self.interface.close_settings();
        game.turn_to(question);
        Continue(())
    }

    fn go_to(&mut self, destination: Destination) -> ControlFlow<Ending> {
        match destination {
            Destination::Desktop => return Break(Ending::Chosen),
            Destination::Title => self.stage = Stage::Lobby(Box::default()),
            Destination::DroppedFile => {
                if let Some(path) = self.dropped.take() {
                    self.run(Errand::OpenFile(path, self.stage.game().and_then(Game::home)));
                }
            }
        }
        Continue(())
    }

    /// Any world is saved and closed before the errand starts.
    fn run(&mut self, errand: Errand) {
        match &mut self.stage {
            Stage::Lobby(lobby) => lobby.run(errand),
            stage => {
                let mut lobby = Box::<Lobby>::default();
                lobby.run(errand);
                *stage = Stage::Lobby(lobby);
            }
        }
    }

    fn take_thumbnail(&mut self) {
        if let Some(game) = self.stage.game_mut() {
            game.take_thumbnail(&self.preferences.file.current);
        }
    }
}

fn venue(display: &Display, preferences: &Preferences) -> Venue {
    Venue {
        gpu: display.gpu.clone(),
        format: display.format(),
        view_distance: preferences.view_distance(),
    }
}
