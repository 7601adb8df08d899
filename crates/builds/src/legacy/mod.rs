//! Blocks from before Java Edition 1.13, which had numbers or other names, and kept part of their
//! state in their neighbours or their block entities.

mod joins;
mod table;
mod tiles;

pub(crate) use joins::join;
pub(crate) use table::TABLE;
pub(crate) use tiles::add_tile;
