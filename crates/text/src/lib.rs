//! Internal to Scree: text that people have written, which may be in any encoding, misspelt or
//! hostile.

mod encoding;
mod quoting;
mod slips;

pub use encoding::Encoding;
pub use quoting::{escaped, excerpt, printable, shortened};
pub use slips::nearest_name;
