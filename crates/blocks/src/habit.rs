//! What a block does by itself in a live world.

use serde::Deserialize;

use crate::tag::Tag;
use crate::{Registry, State, StateId};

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
    /// It lights explosives, and burns out.
    Fire,
    /// Fire on it never goes out.
    Hearth,
    /// It leaves water when it melts or is mined.
    Ice,
    /// It melts to nothing.
    Snow,
}

impl State<'_> {
    /// Whether a block that falls or grows into its cell takes its place, as with short grass.
    pub fn gives_way(self) -> bool {
        self.block.family.is_replaceable(self) || self.block.has(Tag::Replaceable)
    }
}

impl Registry {
    /// Whether a fluid that reaches it takes its place, as with a torch.
    pub fn washes_away(&self, id: StateId) -> bool {
        let (cell, state) = (self.cell(id), self.state(id));
        let family = state.block.family_name();
        let is_flimsy = cell.collision().is_empty() || matches!(family, "carpet" | "snow");
        // Java Edition's exceptions. They are how players hold water back, and farm cane.
        let is_dam = family == "gate"
            || state.block.habit() == Some(Habit::Stalk)
            || state.block.has(Tag::Solid);
        let can_be_wet = cell.fluid().is_some() || state.text("waterlogged").is_some();
        id != StateId::AIR && is_flimsy && !is_dam && !can_be_wet
    }
}
