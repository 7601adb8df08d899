//! Internal to Scree: the tick.
//!
//! A [`Sim`] is deterministic. It has no clock, no thread and no I/O, so the game, scenarios and
//! benchmarks all run this same code.

mod inventory;
mod journal;
mod level;
mod loose_items;
mod notice;
mod player;
mod records;
mod rules;
mod sim;

pub use inventory::Inventory;
pub use level::{Level, Neighbours, Unloaded};
pub use loose_items::{DroppedStack, LooseItems, drop_state};
pub use notice::Notice;
pub use player::Player;
pub use records::{ColumnRecord, DropRecord, PlayerRecord, SimRecord, Snapshot};
pub use rules::Rules;
pub use sim::Sim;
