//! Opens a playback without leaving the game.

use anyhow::Result;

use super::{App, venue};
use crate::failure::sentence;
use crate::window::game::Game;
use crate::window::job::Job;
use crate::window::stage::Stage;
use crate::window::theatre::{Showing, Theatre};

impl App {
    /// The stage stays as it is until the playback is ready, and for good if `read` fails.
    pub(super) fn watch(&mut self, read: impl FnOnce() -> Result<Showing> + Send + 'static) {
        if self.opening.is_none() {
            let venue = venue(&self.display, &self.preferences);
            self.opening = Some(Job::start(move || Ok(Box::new(Theatre::open(read()?, &venue)))));
        }
    }

    pub(super) fn watch_replay(&mut self) {
        if let Some(recording) = self.stage.game().and_then(Game::recording) {
            self.watch(move || Showing::of_recording(&recording));
        }
    }

    pub(super) fn show_playback_if_ready(&mut self) {
        let Some(opened) = self.opening.as_mut().and_then(Job::poll) else { return };
        self.opening = None;
        match opened {
            Err(error) => self.interface.notices.warn(sentence(&error)),
            // They have left in the meantime.
            Ok(_) if matches!(self.stage, Stage::Lobby(_)) => {}
            Ok(theatre) => {
                self.interface.close_settings();
                self.stage.game().into_iter().for_each(Game::save_soon);
                self.stage.watch(theatre);
            }
        }
    }
}
