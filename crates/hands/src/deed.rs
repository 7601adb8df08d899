//! What comes of the use button.

use glam::DVec3;
use scree_blocks::{ItemId, StateId, Station};
use scree_protocol::Cue;
use scree_world::{BlockPos, World};

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    Work(Handiwork),
    /// Opens a table or a container, or lies down in a bed.
    Visit(BlockPos, Station),
    /// Lights TNT, which wears the held tool.
    Ignite(BlockPos),
}

/// A change to blocks.
#[derive(Clone, Debug, PartialEq)]
pub struct Handiwork {
    /// There is at least one, and the first is the one that was meant.
    pub blocks: Vec<(BlockPos, StateId)>,
    pub cost: Cost,
    /// A state whose loot pops out of the first block, as berries do from a ripe bush.
    pub harvest: Option<StateId>,
}

/// What it does to the held item, in survival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Free,
    /// One is spent.
    Placed,
    /// One is spent, and this is given for it: a full bucket for an empty one, or the reverse.
    Exchanged(ItemId),
    Wear,
}

impl Handiwork {
    /// Ask before the blocks are changed.
    pub fn cue(&self, world: &World) -> (Cue, DVec3) {
        let (at, to) = self.blocks[0];
        let from = world.get(at).unwrap_or_default();
        let cue =
            if self.cost == Cost::Placed { Cue::Placed(to) } else { Cue::Worked { from, to } };
        (cue, at.corner() + 0.5)
    }
}
