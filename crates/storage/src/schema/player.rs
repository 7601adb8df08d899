//! A player, down to the block that they are halfway through.

use glam::{DVec3, IVec3};
use scree_hands::{HandsRecord, MiningJob};
use scree_physics::{MAX_COORDINATE, Walker};
use scree_protocol::{GameMode, HOTBAR_SLOTS, INVENTORY_SLOTS};
use scree_sim::{Account, GRID_SLOTS, Health, Hunger, Inventory, MOST_SPILLS, PlayerRecord};
use scree_world::BlockPos;
use serde::{Deserialize, Serialize};

use super::account::SavedAccount;
use super::capped;
use super::palette::{Ids, Namer};
use super::setup::SavedMode;
use super::stack::{SavedSlots, SavedStack, restore_slots, save_slots};
use super::vitals::{SavedHealth, SavedHunger, SavedPlight};
use crate::Fault;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedPlayer {
    name: String,
    #[serde(default, with = "SavedAccount")]
    account: Account,
    walker: Walker,
    look: [f32; 2],
    #[serde(with = "SavedMode")]
    mode: GameMode,
    #[serde(with = "SavedHealth")]
    health: Health,
    #[serde(with = "SavedHunger")]
    hunger: Hunger,
    plight: SavedPlight,
    home: [f64; 3],
    bed: Option<[i32; 3]>,
    #[serde(deserialize_with = "capped::list::<MOST_SPILLS, _, _>")]
    spills: Vec<[f64; 3]>,
    #[serde(deserialize_with = "capped::list::<INVENTORY_SLOTS, _, _>")]
    slots: SavedSlots,
    selected: u8,
    cursor: Option<SavedStack>,
    #[serde(deserialize_with = "capped::list::<GRID_SLOTS, _, _>")]
    grid: SavedSlots,
    opened: Option<[i32; 3]>,
    #[serde(default)]
    hands: SavedHands,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedHands {
    throw_wait: u8,
    use_wait: u8,
    attack_held: bool,
    mining_pause: u8,
    mining: Option<SavedMining>,
    mining_progress: f32,
}

#[derive(Serialize, Deserialize)]
struct SavedMining {
    at: [i32; 3],
    block: u16,
    held: Option<u16>,
}

impl SavedPlayer {
    pub(super) fn new(record: &PlayerRecord, namer: &mut Namer<'_>) -> Self {
        let inventory = &record.inventory;
        Self {
            name: record.name.clone(),
            account: record.account.clone(),
            walker: record.walker,
            look: record.look,
            mode: record.mode,
            health: record.health,
            hunger: record.hunger,
            plight: record.plight.into(),
            home: record.home.to_array(),
            bed: record.bed.map(|at| at.0.to_array()),
            spills: record.spills.iter().map(DVec3::to_array).collect(),
            slots: save_slots(&inventory.slots, namer),
            selected: inventory.selected() as u8,
            cursor: inventory.cursor.map(|stack| SavedStack::new(stack, namer)),
            grid: save_slots(&inventory.grid, namer),
            opened: record.opened.map(|at| at.0.to_array()),
            hands: SavedHands::new(record.hands, namer),
        }
    }

    pub(super) fn restore(self, ids: &Ids) -> Result<PlayerRecord, Fault> {
        let (home, selected) = (DVec3::from_array(self.home), usize::from(self.selected));
        let is_a_place = |point: DVec3| point.abs().cmple(DVec3::splat(MAX_COORDINATE)).all();
        if !(is_a_place(self.walker.position) && is_a_place(home) && selected < HOTBAR_SLOTS) {
            return Err(Fault::damaged("a player is in an impossible state"));
        }
        let mut inventory = Inventory::default();
        inventory.select(selected);
        inventory.cursor = self.cursor.map(|stack| stack.restore(ids)).transpose()?;
        restore_slots(self.slots, &mut inventory.slots, ids)?;
        restore_slots(self.grid, &mut inventory.grid, ids)?;
        Ok(PlayerRecord {
            name: self.name,
            account: self.account,
            walker: self.walker,
            look: self.look,
            mode: self.mode,
            health: self.health,
            hunger: self.hunger,
            plight: self.plight.into(),
            home,
            spills: self.spills.into_iter().map(DVec3::from_array).collect(),
            bed: self.bed.map(|at| BlockPos(at.into())),
            inventory,
            opened: self.opened.map(|at| BlockPos(at.into())),
            hands: self.hands.restore(ids)?,
        })
    }
}

impl SavedHands {
    fn new(hands: HandsRecord, namer: &mut Namer<'_>) -> Self {
        let HandsRecord {
            throw_wait,
            use_wait,
            attack_held,
            mining_pause,
            mining,
            mining_progress,
        } = hands;
        let mining = mining.map(|MiningJob { at, state, held }| SavedMining {
            at: at.0.to_array(),
            block: namer.block(state),
            held: held.map(|item| namer.item(item)),
        });
        Self { throw_wait, use_wait, attack_held, mining_pause, mining, mining_progress }
    }

    fn restore(self, ids: &Ids) -> Result<HandsRecord, Fault> {
        let Self { throw_wait, use_wait, attack_held, mining_pause, mining, mining_progress } =
            self;
        let mining = mining.map(|mining| mining.restore(ids)).transpose()?;
        Ok(HandsRecord { throw_wait, use_wait, attack_held, mining_pause, mining, mining_progress })
    }
}

impl SavedMining {
    fn restore(self, ids: &Ids) -> Result<MiningJob, Fault> {
        Ok(MiningJob {
            at: BlockPos(IVec3::from_array(self.at)),
            state: ids.block(self.block)?,
            held: self.held.map(|item| ids.item(item)).transpose()?,
        })
    }
}
