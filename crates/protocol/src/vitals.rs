//! How a player is faring, as they are shown it.

use glam::DVec3;
use scree_world::BlockPos;
use serde::{Deserialize, Serialize};

/// In half-hearts.
pub const FULL_HEALTH: f32 = 20.0;
pub const FULL_FOOD: u8 = 20;
/// In ticks of breath.
pub const FULL_AIR: i16 = 300;
/// How long eating one item takes.
pub const MEAL_TICKS: u8 = 32;
/// How long everyone must lie in bed before the night passes.
pub const SLEEP_TICKS: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vitals {
    pub health: f32,
    pub food: u8,
    /// A reserve that is spent before food.
    pub saturation: f32,
    /// It runs a little below 0 between one gulp of water and the next.
    pub air: i16,
    /// How many more ticks they burn for.
    pub burning: u16,
    /// How many ticks they have been eating for.
    pub meal: u8,
    pub sleep: Option<Sleep>,
    pub death: Option<Death>,
}

impl Default for Vitals {
    fn default() -> Self {
        Self {
            health: FULL_HEALTH,
            food: FULL_FOOD,
            saturation: 0.0,
            air: FULL_AIR,
            burning: 0,
            meal: 0,
            sleep: None,
            death: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sleep {
    pub bed: BlockPos,
    /// It counts up to [`SLEEP_TICKS`].
    pub ticks: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Death {
    pub harm: Harm,
    /// Where all that they carried now lies, if they carried anything.
    pub spill: Option<DVec3>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    Fall,
    Drowning,
    Lava,
    Fire,
    Cactus,
    Suffocation,
    Explosion,
    Void,
    Hunger,
}
