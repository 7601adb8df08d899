//! Internal to Scree: Java Edition's schematics and worlds.
//!
//! [`open`] reads a file into a [`Build`], or finds a [`JavaWorld`] to read chunk by chunk, and
//! [`write()`] saves a build. Their blocks are text, so a conversion keeps what Scree itself lacks.
//! `docs/formats.md` gives the formats and their limits.

mod anvil;
mod block_entity;
mod block_state;
mod build;
mod compression;
mod entity;
mod error;
mod export;
mod format;
mod import;
mod legacy;
pub mod limits;
mod nbt;
mod packed;
mod reading;
mod sign;
mod sniff;
mod source;
mod transform;
mod versions;
mod writing;

pub use anvil::{Chunk, ChunkSection, JavaWorld, WholeWorld};
pub use block_entity::BlockEntity;
pub use block_state::BlockState;
pub use build::{Build, Cube};
pub use entity::Entity;
pub use error::{BuildError, Fault};
pub use export::{export, state_of};
pub use format::{Format, Output};
pub use import::{Air, ChunkImporter, Placing, Strangers};
pub use source::{Progress, Source, is_build, is_json, open};
pub use transform::Stance;
pub use writing::{Loss, save, write};
