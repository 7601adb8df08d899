//! What the window is showing: the menus, a world or a playback.

use anyhow::Result;

use super::game::Game;
use super::input::Listener;
use super::lobby::Lobby;
use super::pace::Activity;
use super::theatre::Theatre;
use crate::interface::Destination;

pub(super) enum Stage {
    Lobby(Box<Lobby>),
    Game(Box<Game>),
    Theatre(Box<Theatre>),
}

/// What a stage asks of the app.
pub(super) enum Flow {
    Settings,
    /// Remember that the player goes by this name.
    Named(String),
    /// Save, and go if that works.
    Leave(Destination),
    /// Make a saved world of the tour, and play on in that.
    Keep,
    /// Go though something is not saved.
    Abandon(Destination),
    /// Go back to the game under it, or else to the title.
    ClosePlayback,
}

impl Stage {
    pub(super) fn game(&self) -> Option<&Game> {
        match self {
            Self::Game(game) => Some(game),
            Self::Lobby(_) | Self::Theatre(_) => None,
        }
    }

    pub(super) fn game_mut(&mut self) -> Option<&mut Game> {
        match self {
            Self::Game(game) => Some(game),
            Self::Lobby(_) | Self::Theatre(_) => None,
        }
    }

    /// The game, even if a playback covers it.
    pub(super) fn any_game(&mut self) -> Option<&mut Game> {
        match self {
            Self::Theatre(theatre) => theatre.waiting.as_deref_mut(),
            stage => stage.game_mut(),
        }
    }

    /// Puts `theatre` over the game, or in the place of the playback that is there.
    pub(super) fn watch(&mut self, mut theatre: Box<Theatre>) {
        theatre.waiting = match std::mem::replace(self, Self::Lobby(Box::default())) {
            Self::Game(mut game) => {
                game.step_aside();
                Some(game)
            }
            Self::Theatre(old) => old.waiting,
            Self::Lobby(_) => None,
        };
        *self = Self::Theatre(theatre);
    }

    /// Closes a playback that has a game under it. Returns whether there was one.
    pub(super) fn uncover_game(&mut self) -> bool {
        let Self::Theatre(theatre) = self else { return false };
        let Some(game) = theatre.waiting.take() else { return false };
        *self = Self::Game(game);
        true
    }

    pub(super) fn activity(&self) -> Activity {
        match self {
            Self::Game(game) => game.activity(),
            Self::Lobby(lobby) => lobby.activity(),
            Self::Theatre(theatre) => theatre.activity(),
        }
    }

    pub(super) fn listener(&self) -> Listener {
        match self {
            Self::Game(game) => game.listener(),
            Self::Lobby(_) => Listener::Menu,
            Self::Theatre(_) => Listener::Playback,
        }
    }

    /// Waits until the world, if there is one, is on the disk.
    pub(super) fn save(&self) -> Result<()> {
        self.game().map_or(Ok(()), Game::save)
    }
}
