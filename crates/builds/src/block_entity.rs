//! What a block holds beyond its state: a chest's items, a sign's text.

use std::sync::Arc;

use crate::nbt::{self, Compound};
use crate::{Fault, sign};

/// The tag in which the bytes say what version they were saved by.
const VERSION: &str = "DataVersion";

/// Opaque, and without a position. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockEntity {
    /// One NBT compound, with `id` and [`VERSION`].
    bytes: Arc<[u8]>,
    data_version: i32,
}

impl BlockEntity {
    /// Takes the tags as a world keeps them, and drops the position.
    pub(crate) fn new(mut tags: Compound<'_>, data_version: i32) -> Result<Self, Fault> {
        tags.retain(|key| !matches!(key, "x" | "y" | "z"));
        tags.set(VERSION, data_version);
        Ok(Self { bytes: nbt::to_bytes(&tags)?.into(), data_version })
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        let data_version = nbt::parse(bytes)?.need(VERSION)?;
        Ok(Self { bytes: bytes.into(), data_version })
    }

    /// One uncompressed NBT compound: Java Edition's tags, less `x`, `y` and `z`, and `DataVersion`.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.bytes.to_vec()
    }

    /// The version of Java Edition whose layout its tags have.
    pub fn data_version(&self) -> i32 {
        self.data_version
    }

    /// Its kind, as `minecraft:chest`. Old litematics do not say.
    pub fn id(&self) -> Option<String> {
        self.tags().get::<&str>("id").map(str::to_owned)
    }

    /// The four lines on the front of a sign, as plain text.
    pub fn sign_text(&self) -> Option<[String; 4]> {
        sign::lines(&self.tags(), "front_text", self.data_version)
    }

    /// The four lines on the back of a sign from 1.20 or later.
    pub fn sign_back_text(&self) -> Option<[String; 4]> {
        sign::lines(&self.tags(), "back_text", self.data_version)
    }

    /// Java Edition's tags, less the position.
    pub(crate) fn tags(&self) -> Compound<'_> {
        let mut tags = nbt::parse(&self.bytes).unwrap_or_default();
        tags.remove(VERSION);
        tags
    }
}
