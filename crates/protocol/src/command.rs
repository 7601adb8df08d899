//! From a client to the server.

use std::sync::Arc;

use scree_blocks::{ItemId, RecipeId, Stack};
use scree_physics::{Input, Keys, Walker};
use scree_world::Patch;
use serde::{Deserialize, Serialize};

use crate::{Click, Order, Ruling, Spot};

/// The most ticks that a client runs ahead of the server's answers.
pub const LONGEST_LEAD: usize = 40;

#[derive(Clone, Debug)]
pub enum Command {
    /// One tick of play. Each has the next `sequence` number, which the server's reports echo.
    Tick {
        sequence: u64,
        controls: Controls,
        /// As the client predicted this tick.
        hindrance: Hindrance,
        /// What it took to be in the hand that mines.
        tool: Option<ItemId>,
    },
    Request(Request),
    Order(Order),
    /// It is answered as an order is.
    Paste(Arc<Patch>),
    /// In columns.
    SetViewDistance(u8),
    Chat(String),
    /// It is answered as an order is.
    Rule(Ruling),
}

/// What slows a walker for reasons that only the server knows at once. A client hears of it a round
/// trip late, so the server lets it start and end that much late, and has nothing to correct.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hindrance {
    pub winded: bool,
    pub occupied: bool,
}

impl Hindrance {
    pub fn of(walker: &Walker) -> Self {
        Self { winded: walker.winded, occupied: walker.occupied }
    }

    pub fn lay_on(self, walker: &mut Walker) {
        (walker.winded, walker.occupied) = (self.winded, self.occupied);
    }
}

/// Everything that a player holds down, or points at, in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    pub movement: Input,
    pub attack: bool,
    pub use_item: bool,
    pub throw: bool,
    /// Whether a throw takes the whole stack.
    pub whole_stack: bool,
    /// The selected hotbar slot.
    pub slot: usize,
}

impl Controls {
    /// The same look and slot, with nothing held down.
    #[must_use]
    pub fn idle(self) -> Self {
        let movement = Input::new(Keys::NONE, self.movement.yaw, self.movement.pitch);
        Self { movement, slot: self.slot, ..Self::default() }
    }
}

/// Something asked for once. The server ignores one that is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Click(Click),
    /// Lays out a recipe in the crafting grid from what is carried: one more of it, or as many as
    /// can be made.
    FillGrid {
        recipe: RecipeId,
        most: bool,
    },
    /// Shuts any open block, and puts away what is on the cursor and in the crafting grid.
    CloseMenu,
    Respawn,
    /// Goes back to a checkpoint. It is for operators, and for players in creative mode.
    Recall(Spot),
    SwapSlots(usize, usize),
    /// In creative mode, fills a slot with a full stack from nowhere, or clears it.
    Conjure {
        slot: usize,
        item: Option<ItemId>,
    },
    /// In creative mode, puts a stack from nowhere on the cursor, or clears it.
    ConjureCursor(Option<Stack>),
}
