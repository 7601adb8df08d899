//! What records hold, field by field, as `docs/saves.md` defines it. The names here are the format,
//! and so are those of the physics types within: none may ever change.
//!
//! To add a field, give it `#[serde(default)]` and raise [`FORMAT`](crate::FORMAT), so that an older
//! Scree refuses the world and does not save it back without the field.

mod account;
mod capped;
mod column;
mod container;
mod drop;
mod nature;
mod original;
mod palette;
mod player;
mod setup;
mod sim;
mod stack;
mod vitals;

pub(crate) use column::SavedColumn;
pub(crate) use setup::SavedSetup;
pub(crate) use sim::SavedSim;
