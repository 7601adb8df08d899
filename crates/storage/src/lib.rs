//! Internal to Scree: saved worlds.
//!
//! A [`Store`] is one open world: a redb file of checksummed records, which changes only by whole
//! commits. A [`Library`] is the folder of a player's worlds. `docs/saves.md` defines the format.

mod backup;
mod database;
mod envelope;
mod error;
mod file;
mod library;
mod schema;
mod setup;
mod store;
mod tables;

pub use database::Disk;
pub use error::{Fault, StoreError};
pub use library::{
    Details, LONGEST_NAME, Library, Listing, data_folder, save_thumbnail, thumbnail_in,
};
pub use setup::{Feel, Setup};
pub use store::{Store, Stored};
pub use tables::columns::PackedColumn;

/// The format that worlds are saved in. Every earlier one can be read, for ever.
pub const FORMAT: u32 = 2;
