//! Internal to Scree: what a client and a server say to each other.
//!
//! A client sends [`Command`]s, which are intents. The server decides what comes of them, and
//! sends [`Event`]s. Nothing here knows how they travel.

mod command;
mod event;
mod order;
mod player;

pub use command::{Command, Controls, Request};
pub use event::{DropCounts, DropState, DropUpdates, Event, GoneDrop, TickReport, Welcome};
pub use order::{DAY_TICKS, MOST_FILLED, MOST_GIVEN, Message, Order, Tone};
pub use player::{GameMode, HOTBAR_SLOTS, INVENTORY_SLOTS, PlayerId, PlayerState, Slots};
