//! One file for each command.

mod bench;
mod completions;
mod convert;
mod inspect;
mod join;
mod open;
mod package_files;
mod play;
mod pregen;
mod render;
mod serve;
mod sim;

pub(crate) use bench::{bench, bench_server};
pub(crate) use completions::completions;
pub(crate) use convert::convert;
pub(crate) use inspect::inspect;
pub(crate) use join::join;
pub(crate) use open::open;
pub(crate) use package_files::package_files;
pub(crate) use play::{play, title};
pub(crate) use pregen::pregen;
pub(crate) use render::render;
pub(crate) use serve::serve;
pub(crate) use sim::sim;
