//! Internal to Scree: what a player's hands do to blocks.
//!
//! These rules read a world and say what should change in it. The sim acts on what they say, and
//! a client runs the same rules to show its own edits before the server has answered.

mod actor;
mod deed;
mod hands;
mod mining;
mod record;
mod scooping;
mod trigger;
mod using;

pub use actor::Actor;
pub use deed::{Cost, Deed, Handiwork};
pub use hands::Hands;
pub use mining::Mining;
pub use record::{HandsRecord, MiningJob};
