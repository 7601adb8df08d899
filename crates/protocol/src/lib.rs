//! Internal to Scree: what a client and a server say to each other.
//!
//! A client sends [`Command`]s, which are intents. The server decides what comes of them, and
//! sends [`Event`]s. Nothing here knows how they travel.

mod body;
mod command;
mod company;
mod cue;
mod drops;
mod event;
mod menu;
mod order;
mod player;
mod vitals;

pub use body::BodyState;
pub use command::{Command, Controls, Hindrance, LONGEST_LEAD, Request};
pub use company::{Figure, LONGEST_CHAT, LONGEST_NAME, Measure, Ruling, check_name, plain_line};
pub use cue::Cue;
pub use drops::{DropCounts, DropState, DropUpdates};
pub use event::{Event, Sights, TickReport, Welcome};
pub use menu::{
    Click, FURNACE_FUEL, FURNACE_INPUT, FURNACE_OUTPUT, MOST_MENU_SLOTS, Menu, Slot, SlotSet,
};
pub use order::{
    DAY_TICKS, MOST_FILLED, MOST_GIVEN, MOST_PASTED, MOST_PASTED_COLUMNS, MOST_UNDONE, Message,
    Order, Tone,
};
pub use player::{
    GameMode, HOTBAR_SLOTS, INVENTORY_SLOTS, PlayerId, PlayerState, Slots, Spot, Stride,
};
pub use vitals::{
    Death, FULL_AIR, FULL_FOOD, FULL_HEALTH, Harm, MEAL_TICKS, SLEEP_TICKS, Sleep, Vitals,
};

pub const TICK: std::time::Duration = std::time::Duration::from_millis(50);
