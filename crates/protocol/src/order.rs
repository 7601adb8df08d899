//! What is typed at the console, and what comes back.

use glam::DVec3;
use scree_blocks::{ItemId, StateId};
use scree_world::Region;
use serde::{Deserialize, Serialize};

use crate::GameMode;

/// The most items in one [`Order::Give`].
pub const MOST_GIVEN: u32 = 6400;
/// The most cells in one [`Order::Fill`].
pub const MOST_FILLED: u64 = 32_768;
/// The most cells in the box of one [`Command::Paste`](crate::Command::Paste).
pub const MOST_PASTED: u64 = 1 << 25;
/// The most columns that such a box may reach into.
pub const MOST_PASTED_COLUMNS: usize = 4096;
/// How many fills and pastes can be taken back.
pub const MOST_UNDONE: usize = 32;
/// The ticks from one sunrise to the next.
pub const DAY_TICKS: u64 = 24_000;

/// It applies to the player who gives it. The server answers each with one [`Message`], and refuses
/// all but [`TellTime`](Self::TellTime) and [`TellPlayers`](Self::TellPlayers) unless they are an
/// operator.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Teleport {
        feet: DVec3,
    },
    Give {
        item: ItemId,
        count: u32,
    },
    SetMode(GameMode),
    /// Sets the time of day, where sunrise is 0.
    SetTime(u64),
    AddTime(u64),
    TellTime,
    Fill {
        region: Region,
        state: StateId,
    },
    /// Takes back the last fill or paste.
    Undo,
    Redo,
    TellSeed,
    TellPlayers,
}

/// A line for the player to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    /// An order was carried out.
    Answer,
    /// An order was not.
    Refusal,
    /// Something is wrong with the world.
    Alert,
    /// Somebody has spoken.
    Chat,
    /// Somebody has come, gone or died.
    News,
}
