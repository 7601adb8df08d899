//! Internal to Scree: commands and events as bytes.
//!
//! Whatever is decoded has been checked, so that it can be used as if it had never left the
//! process. Nothing here does any I/O. `docs/network.md` describes the format.

mod arrivals;
mod bytes;
mod check;
mod column;
mod command;
mod echo;
mod event;
mod goodbye;
mod hello;
pub mod limits;
mod paste;
mod player;
mod report;
mod section;
mod sights;

pub use arrivals::Arrivals;
pub use bytes::Fault;
pub use column::{decode_column, encode_column};
pub use command::{decode_command, encode_command, is_paste};
pub use event::{EventDecoder, EventEncoder, Told};
pub use goodbye::Goodbye;
pub use hello::{Hello, HelloError, PROTOCOL, Version};
