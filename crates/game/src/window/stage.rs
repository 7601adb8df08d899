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
    /// Save, and go if that works.
    Leave(Destination),
    /// Make a saved world of the tour, and play on in that.
    Keep,
    /// Go though something is not saved.
    Abandon(Destination),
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
