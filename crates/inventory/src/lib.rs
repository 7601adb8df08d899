//! Internal to Scree: what a player carries, and the ways in which items change place.
//!
//! The sim applies these rules to the real slots, and a client to its copy of them, so that a click
//! shows before the server has answered it.

mod clicks;
mod crafting;
mod desk;
mod inventory;
mod transfer;

pub use crafting::product_of;
pub use desk::Desk;
pub use inventory::{GRID_SLOTS, Inventory};
pub use transfer::{Place, pour, room, split, transfer};
