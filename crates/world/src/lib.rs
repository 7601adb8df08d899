//! Internal to Scree: where blocks and their light are kept.
//!
//! A [`World`] is a map of [`Column`]s, each a stack of 16³ [`Section`]s. Sections are shared by
//! `Arc` and copied on write, so cloning a column is a cheap snapshot that another thread can read.

mod climate;
mod column;
mod cursor;
mod digest;
mod indices;
mod light;
mod original;
mod patch;
mod pos;
mod section;
mod world;

pub use climate::Climate;
pub use column::Column;
pub use cursor::Cursor;
pub use digest::Digest;
pub use light::{Light, SectionLight};
pub use original::{Filling, Original};
pub use patch::Patch;
pub use pos::{BlockPos, ColumnPos, LocalPos, Region, SectionPos};
pub use section::Section;
pub use world::World;

/// The y of the lowest block.
pub const MIN_Y: i32 = -64;
/// The y of the highest block.
pub const MAX_Y: i32 = 319;
/// Blocks stand from x and z = −`BORDER` up to, but not at, `BORDER`.
pub const BORDER: i32 = 30_000_000;
