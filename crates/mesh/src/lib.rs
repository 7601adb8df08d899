//! Internal to Scree: turns a section of blocks into packed faces.
//!
//! [`Models`] bakes every block state into tables once. A [`Snapshot`] of a section and its
//! surroundings can then be sent to any thread, where [`mesh`] makes a [`Mesh`] of it: twelve-byte
//! [`Face`]s that point into the table of [`Quad`]s.

mod coverage;
mod cubes;
mod face;
mod fluid;
mod groups;
mod lighting;
mod mesher;
mod models;
mod padded;
mod passages;
mod quad;
mod sheet;
mod snapshot;
mod tiles;

pub use face::{Corner, Face};
pub use groups::{Groups, Layer, Mesh};
pub use mesher::mesh;
pub use models::Models;
pub use passages::{Passages, Sides};
pub use quad::{Quad, Shading};
pub use snapshot::Snapshot;
