//! What a chest, a furnace or a hopper holds.

use scree_blocks::Station;
use scree_protocol::MOST_MENU_SLOTS;
use scree_sim::{Container, Fire};
use scree_world::BlockPos;
use serde::{Deserialize, Serialize};

use super::capped;
use super::palette::{Ids, Namer};
use super::stack::{SavedSlots, restore_slots, save_slots};
use crate::Fault;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedContainer {
    at: [i32; 3],
    #[serde(with = "SavedStation")]
    kind: Station,
    #[serde(deserialize_with = "capped::list::<MOST_MENU_SLOTS, _, _>")]
    slots: SavedSlots,
    #[serde(with = "SavedFire")]
    fire: Fire,
    cooldown: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Station", rename_all = "snake_case")]
enum SavedStation {
    Table,
    Furnace,
    BlastFurnace,
    Chest,
    Barrel,
    Hopper,
    Bed,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Fire")]
struct SavedFire {
    fuel_left: u16,
    fuel_whole: u16,
    heat: u16,
}

impl SavedContainer {
    pub(super) fn new(at: BlockPos, container: &Container, namer: &mut Namer<'_>) -> Self {
        let &Container { station, ref slots, fire, cooldown } = container;
        Self { at: at.0.to_array(), kind: station, slots: save_slots(slots, namer), fire, cooldown }
    }

    pub(super) fn restore(self, ids: &Ids) -> Result<(BlockPos, Container), Fault> {
        let Self { at, kind, slots, fire, cooldown } = self;
        let mut container = Container { fire, cooldown, ..Container::empty(kind) };
        restore_slots(slots, &mut container.slots, ids)?;
        Ok((BlockPos(at.into()), container))
    }
}
