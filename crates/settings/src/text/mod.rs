//! The settings as TOML. The text is read a line at a time, so that a bad line costs only itself,
//! and changed a value at a time, so that all else stays as it was typed.

mod advice;
mod line;
mod name;
mod read;
mod value;
mod write;

pub use self::read::Fault;
pub(crate) use self::read::read;
pub(crate) use self::write::{edit, template};

/// The one table in the file.
const KEYS: &str = "keys";
