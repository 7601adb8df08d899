//! Internal to Scree: a player's settings, and the TOML file that keeps them.
//!
//! People edit that file too, so a [`SettingsFile`] changes only the values that it must, and
//! never writes to a file that it does not wholly understand.

mod action;
mod bindings;
mod button;
mod disk;
mod file;
mod setting;
mod settings;
mod text;

pub use action::Action;
pub use bindings::Bindings;
pub use button::Button;
pub use file::{SettingsFile, Trouble};
pub use setting::{About, Kind, Range, Setting, Value};
pub use settings::Settings;
pub use text::Fault;
