//! A mob, a painting or the like, which Scree only carries from file to file.

use std::sync::Arc;

use glam::DVec3;

use crate::Fault;
use crate::nbt::{self, Compound};

#[derive(Clone, Debug, PartialEq)]
pub struct Entity {
    /// From the build's lowest corner.
    pub pos: DVec3,
    /// One NBT compound.
    bytes: Arc<[u8]>,
}

impl Entity {
    pub(crate) fn new(pos: DVec3, tags: &Compound<'_>) -> Result<Self, Fault> {
        Ok(Self { pos, bytes: nbt::to_bytes(tags)?.into() })
    }

    /// Its kind, as `minecraft:painting`.
    pub fn id(&self) -> Option<String> {
        nbt::parse(&self.bytes).ok()?.get::<&str>("id").map(str::to_owned)
    }
}
