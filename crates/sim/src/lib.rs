//! Internal to Scree: the tick.
//!
//! A [`Sim`] is deterministic. It has no clock, no thread and no I/O, so the game, scenarios and
//! benchmarks all run this same code.

mod account;
mod containers;
mod journal;
mod ledger;
mod level;
mod loose_items;
mod nature;
mod notice;
mod player;
mod records;
mod refuge;
mod roster;
mod rules;
mod sim;
mod vicinity;

pub use account::{Account, Owner};
pub use containers::{Container, Containers, Fire};
pub use ledger::{Cause, Flow, Ledger};
pub use level::{Level, Neighbours, UnloadedColumn};
pub use loose_items::{DroppedStack, LooseItems, drop_state};
pub use nature::{Appointment, Body, Chore};
pub use notice::Notice;
pub use player::{Health, Hunger, MOST_SPILLS, Player, Plight, Tool};
pub use records::{ColumnRecord, DropRecord, PlayerRecord, SimRecord, Snapshot};
pub use rules::Rules;
pub use scree_inventory::{GRID_SLOTS, Inventory};
pub use sim::Sim;
