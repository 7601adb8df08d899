//! A player, as both sides know one.

use glam::DVec3;
use scree_blocks::Stack;
use scree_physics::{Input, Terrain, Tuning, Walker};
use serde::{Deserialize, Serialize};

use crate::{Menu, Vitals};

pub const HOTBAR_SLOTS: usize = 9;
pub const INVENTORY_SLOTS: usize = 36;

/// An inventory's slots, hotbar first.
pub type Slots = [Option<Stack>; INVENTORY_SLOTS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameMode {
    #[default]
    Survival,
    Creative,
}

impl GameMode {
    /// As it is typed, and as it stands in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Survival => "survival",
            Self::Creative => "creative",
        }
    }

    /// How far from the eye a block can be mined or used.
    pub fn reach(self) -> f64 {
        match self {
            Self::Survival => 4.5,
            Self::Creative => 5.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerState {
    pub walker: Walker,
    pub mode: GameMode,
    pub slots: Slots,
    /// The stack that they are moving between slots.
    pub cursor: Option<Stack>,
    pub menu: Menu,
    pub vitals: Vitals,
    /// Where they have left things by dying, and have yet to go back. Oldest first.
    pub spills: Vec<DVec3>,
}

impl PlayerState {
    /// A player in good health, who carries nothing.
    pub fn new(walker: Walker, mode: GameMode) -> Self {
        let (menu, vitals) = (Menu::default(), Vitals::default());
        Self {
            walker,
            mode,
            slots: [None; INVENTORY_SLOTS],
            cursor: None,
            menu,
            vitals,
            spills: Vec::new(),
        }
    }
}

/// How a tick's step began, which is all that it takes to make the step again.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stride {
    /// After any teleport or blast.
    pub walker: Walker,
    /// With no keys, if the player was in no state to use them.
    pub input: Input,
    /// The selected hotbar slot.
    pub slot: usize,
}

/// A place that a player can come back to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub feet: DVec3,
    pub flying: bool,
}

impl Spot {
    /// Puts `walker` here, at rest.
    pub fn receive(self, walker: &mut Walker, tuning: &Tuning, terrain: &impl Terrain) {
        walker.flying = self.flying && walker.can_fly;
        walker.set_down(self.feet, tuning, terrain);
    }
}
