//! A mob, a painting or the like, which Scree only carries from file to file.

use std::sync::Arc;

use glam::{DVec3, IVec3};

use crate::Fault;
use crate::nbt::{self, Compound, Tag};
use crate::reading::axes;

/// How far the middle of the largest painting is from the cell that it hangs in, and some more.
const REACH: i64 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Entity {
    /// From the build's lowest corner.
    pub pos: DVec3,
    /// From the cell of `pos` to the one that it hangs in, if it hangs.
    hook: IVec3,
    /// One NBT compound, whose positions are stale.
    bytes: Arc<[u8]>,
}

impl Entity {
    pub(crate) fn new(pos: DVec3, tags: &Compound<'_>) -> Result<Self, Fault> {
        let hung_at = tags.get("block_pos").or_else(|| axes(tags, "Tile"));
        let was_at = tags.get("Pos").unwrap_or(pos).floor().as_ivec3();
        // Some programs move an entity and not its hook, which then tells nothing.
        let hook = hung_at.map(|cell| cell.saturating_sub(was_at));
        let hook = hook.filter(|hook| hook.as_i64vec3().abs().max_element() <= REACH);
        Ok(Self { pos, hook: hook.unwrap_or_default(), bytes: nbt::to_bytes(tags)?.into() })
    }

    /// Its kind, as `minecraft:painting`.
    pub fn id(&self) -> Option<String> {
        self.tags().get::<&str>("id").map(str::to_owned)
    }

    /// The cell that it is in, or hangs in.
    pub(crate) fn cell(&self) -> IVec3 {
        self.pos.floor().as_ivec3().saturating_add(self.hook)
    }

    /// Its tags, with positions from the build's lowest corner.
    pub(crate) fn tags(&self) -> Compound<'_> {
        let (mut tags, cell) = (nbt::parse(&self.bytes).unwrap_or_default(), self.cell());
        if tags.has("TileX") {
            tags = tags.with("TileX", cell.x).with("TileY", cell.y).with("TileZ", cell.z);
        } else if tags.has("block_pos") {
            tags.set("block_pos", Tag::ints(cell.to_array()));
        }
        tags.with("Pos", Tag::list(self.pos.to_array()))
    }
}
