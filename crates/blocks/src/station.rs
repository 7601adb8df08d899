//! Blocks that a player goes to and uses, and does not build against.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Station {
    Table,
    Furnace,
    /// Smelts only ores, and twice as fast.
    BlastFurnace,
    Chest,
    Barrel,
    Hopper,
    Bed,
}

impl Station {
    /// How many stacks one block of it holds.
    pub fn slots(self) -> usize {
        match self {
            Self::Table | Self::Bed => 0,
            Self::Furnace | Self::BlastFurnace => 3,
            Self::Chest | Self::Barrel => 27,
            Self::Hopper => 5,
        }
    }

    pub fn smelts(self) -> bool {
        matches!(self, Self::Furnace | Self::BlastFurnace)
    }
}
