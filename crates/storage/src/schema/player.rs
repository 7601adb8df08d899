//! A player, down to the block that they are halfway through.

use glam::{DVec3, IVec3};
use scree_hands::{HandsRecord, MiningJob};
use scree_physics::{MAX_COORDINATE, Walker};
use scree_protocol::{GameMode, HOTBAR_SLOTS, INVENTORY_SLOTS};
use scree_sim::PlayerRecord;
use scree_world::BlockPos;
use serde::{Deserialize, Serialize};

use super::capped;
use super::drop::SavedStack;
use super::palette::{Ids, Namer};
use super::setup::SavedMode;
use crate::Fault;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedPlayer {
    name: String,
    walker: Walker,
    look: [f32; 2],
    #[serde(with = "SavedMode")]
    mode: GameMode,
    health: f32,
    home: [f64; 3],
    #[serde(deserialize_with = "capped::list::<INVENTORY_SLOTS, _, _>")]
    slots: Vec<Option<SavedStack>>,
    selected: u8,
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
        let &PlayerRecord { ref name, walker, look, mode, health, home, slots, selected, hands } =
            record;
        Self {
            name: name.clone(),
            walker,
            look,
            mode,
            health,
            home: home.to_array(),
            slots: slots.map(|slot| slot.map(|stack| SavedStack::new(stack, namer))).into(),
            selected: selected as u8,
            hands: SavedHands::new(hands, namer),
        }
    }

    pub(super) fn restore(self, ids: &Ids) -> Result<PlayerRecord, Fault> {
        let Self { name, walker, look, mode, health, home, slots: saved, selected, hands } = self;
        let (home, selected) = (DVec3::from_array(home), usize::from(selected));
        let is_a_place = |point: DVec3| point.abs().cmple(DVec3::splat(MAX_COORDINATE)).all();
        if !(is_a_place(walker.position) && is_a_place(home) && selected < HOTBAR_SLOTS) {
            return Err(Fault::damaged("a player is in an impossible state"));
        }
        let mut slots = [None; INVENTORY_SLOTS];
        for (slot, saved) in slots.iter_mut().zip(saved) {
            *slot = saved.map(|stack| stack.restore(ids)).transpose()?;
        }
        let hands = hands.restore(ids)?;
        Ok(PlayerRecord { name, walker, look, mode, health, home, slots, selected, hands })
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
