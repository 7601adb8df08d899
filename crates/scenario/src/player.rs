//! A scenario's player: how they start, and what a step changes of them.

use scree_physics::Walker;
use scree_protocol::{FULL_FOOD, GameMode, INVENTORY_SLOTS, PlayerId};
use scree_sim::Player;
use serde::Deserialize;

use crate::document::SlotEntry;
use crate::values::{Health, ModeName, Pitch, Position, Saturation, Velocity, Whole, Yaw};
use crate::walker::WalkerEntry;

pub(crate) const PLAYER: PlayerId = PlayerId(0);

/// `P` is the type of `pos`, which only the start requires.
#[derive(Deserialize)]
pub(crate) struct PlayerEntry<P> {
    pub pos: P,
    pub vel: Option<Velocity>,
    pub yaw: Option<Yaw>,
    pub pitch: Option<Pitch>,
    pub on_ground: Option<bool>,
    pub mode: Option<ModeName>,
    pub inventory: Option<Vec<Option<SlotEntry>>>,
    pub health: Option<Health>,
    pub food: Option<Whole<0, { FULL_FOOD as u64 }>>,
    pub saturation: Option<Saturation>,
    pub walker: Option<WalkerEntry>,
}

impl PlayerEntry<Position> {
    pub(crate) fn player(&self) -> Player {
        let mut player = Player::new(PLAYER, Walker::new(self.pos.0), GameMode::default());
        player.hunger.saturation = 0.0;
        self.dress(&mut player);
        player
    }
}

impl PlayerEntry<Option<Position>> {
    pub(crate) fn change(&self, player: &mut Player) {
        if let Some(Position(feet)) = self.pos {
            player.walker.teleport(feet);
        }
        self.dress(player);
    }
}

impl<P> PlayerEntry<P> {
    pub(crate) fn check(&self) -> Result<(), String> {
        match self.inventory.as_ref().map_or(0, Vec::len) {
            ..=INVENTORY_SLOTS => Ok(()),
            stacks => Err(format!("{stacks} stacks do not fit in {INVENTORY_SLOTS} slots")),
        }
    }

    /// Sets all that is given, but for the position and the look.
    fn dress(&self, player: &mut Player) {
        if let Some(ModeName(mode)) = self.mode {
            player.set_mode(mode);
        }
        let walker = &mut player.walker;
        walker.velocity = self.vel.map_or(walker.velocity, |velocity| velocity.0);
        walker.on_ground = self.on_ground.unwrap_or(walker.on_ground);
        if let Some(entry) = &self.walker {
            *walker = entry.over(walker);
        }
        if let Some(stacks) = &self.inventory {
            let stack = |slot: usize| Some(stacks.get(slot)?.as_ref()?.0);
            player.inventory.slots = std::array::from_fn(stack);
        }
        player.health.points = self.health.map_or(player.health.points, |health| health.0);
        let hunger = &mut player.hunger;
        hunger.food = self.food.map_or(hunger.food, |food| food.0 as u8);
        let saturation = self.saturation.map_or(hunger.saturation, |saturation| saturation.0);
        hunger.saturation = saturation.min(hunger.food.into());
    }
}
