//! A player's health and food, and whether they are up, asleep or dead.

use glam::DVec3;
use scree_protocol::{Death, Harm, Sleep};
use scree_sim::{Health, Hunger, Plight};
use scree_world::BlockPos;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Health")]
pub(super) struct SavedHealth {
    points: f32,
    air: i16,
    burning: u16,
    guard_ticks: u8,
    guard: f32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Hunger")]
pub(super) struct SavedHunger {
    food: u8,
    saturation: f32,
    exhaustion: f32,
    timer: u8,
    meal: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedPlight {
    Up,
    Asleep {
        bed: [i32; 3],
        ticks: u8,
    },
    Dead {
        #[serde(with = "SavedHarm")]
        harm: Harm,
        spill: Option<[f64; 3]>,
    },
    Arriving,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Harm", rename_all = "snake_case")]
enum SavedHarm {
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

impl From<Plight> for SavedPlight {
    fn from(plight: Plight) -> Self {
        match plight {
            Plight::Up => Self::Up,
            Plight::Asleep(Sleep { bed, ticks }) => Self::Asleep { bed: bed.0.to_array(), ticks },
            Plight::Dead(Death { harm, spill }) => {
                Self::Dead { harm, spill: spill.map(Into::into) }
            }
            Plight::Arriving => Self::Arriving,
        }
    }
}

impl From<SavedPlight> for Plight {
    fn from(saved: SavedPlight) -> Self {
        match saved {
            SavedPlight::Up => Self::Up,
            SavedPlight::Asleep { bed, ticks } => {
                Self::Asleep(Sleep { bed: BlockPos(bed.into()), ticks })
            }
            SavedPlight::Dead { harm, spill } => {
                Self::Dead(Death { harm, spill: spill.map(DVec3::from_array) })
            }
            SavedPlight::Arriving => Self::Arriving,
        }
    }
}
