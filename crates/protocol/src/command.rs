//! From a client to the server.

use scree_blocks::ItemId;
use scree_physics::Input;

use crate::Order;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// One tick of play. Each has the next `sequence` number, which the server's reports echo.
    Tick {
        sequence: u64,
        controls: Controls,
    },
    Request(Request),
    Order(Order),
    /// In columns.
    SetViewDistance(u8),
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

/// Something asked for once. The server ignores one that is not allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    SwapSlots(usize, usize),
    /// In creative mode, fills a slot with a full stack from nowhere, or clears it.
    Conjure {
        slot: usize,
        item: Option<ItemId>,
    },
}
