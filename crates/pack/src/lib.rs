//! Internal to Scree: reads a Java Edition resource pack into a [`Theme`](scree_art::Theme).
//!
//! A texture is found under one of its `names`, decoded, cut into frames, given the colour that
//! Java Edition would tint it with, and fitted to our models. `docs/packs.md` has the rules.

mod cracks;
mod error;
mod files;
mod fit;
mod layout;
mod limits;
mod names;
mod pack;
mod picture;
mod reader;
mod shelf;
mod strip;
mod tint;

pub use error::{Fault, PackError};
pub use pack::{Pack, is_pack};
pub use shelf::Shelf;
