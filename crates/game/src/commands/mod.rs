//! One file for each command.

mod bench;
mod convert;
mod inspect;
mod open;
mod play;
mod pregen;
mod render;
mod sim;

pub(crate) use bench::bench;
pub(crate) use convert::convert;
pub(crate) use inspect::inspect;
pub(crate) use open::open;
pub(crate) use play::{play, title};
pub(crate) use pregen::pregen;
pub(crate) use render::render;
pub(crate) use sim::sim;
