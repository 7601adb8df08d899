//! What a block does by itself in a live world.

use serde::Deserialize;

use crate::State;
use crate::entry::Tag;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Habit {
    /// It falls when nothing holds it up.
    Falls,
    /// It decays when it is too far from a trunk.
    Leaves,
    /// It keeps leaves alive.
    Trunk,
    /// It grows into a tree.
    Sapling,
    /// It ripens on farmland.
    Crop,
    /// It spreads to dirt, and dies back to dirt under cover.
    Turf,
    /// It is moist near water, and goes back to dirt when dry and bare.
    Farmland,
    /// It grows upward, to three high.
    Stalk,
    /// It bears fruit.
    Bush,
    Explosive,
}

impl State<'_> {
    /// Whether a block that falls or grows into its cell takes its place, as with short grass.
    pub fn gives_way(self) -> bool {
        self.block.family.is_replaceable(self) || self.block.has(Tag::Replaceable)
    }
}
