//! A scenario's player: how they start, and what a step changes of them.

use scree_physics::Walker;
use scree_protocol::{FULL_FOOD, GameMode, INVENTORY_SLOTS, PlayerId};
use scree_sim::Player;
use serde::Deserialize;

use crate::document::SlotEntry;
use crate::object::Object;
use crate::values::{Health, ModeName, Pitch, Position, Saturation, Velocity, Whole, Yaw};
use crate::walker::WalkerEntry;

pub(crate) const PLAYER: PlayerId = PlayerId(0);

/// The key at fault, from its step or from the top of the file, and the cause.
pub(crate) type Fault = (&'static str, String);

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
    pub walker: Option<Object<WalkerEntry>>,
}

impl PlayerEntry<Position> {
    /// Also sets `mode` to the one that the player starts in.
    pub(crate) fn check_as_start(&self, mode: &mut GameMode) -> Result<(), Fault> {
        if self.has_no_health() {
            return Err(("player.health", "a player must start with more than 0".to_owned()));
        }
        self.check(mode)
    }

    pub(crate) fn player(&self) -> Player {
        let mut player = Player::new(PLAYER, Walker::new(self.pos.0), GameMode::default());
        player.hunger.saturation = 0.0;
        self.dress(&mut player);
        player
    }
}

impl PlayerEntry<Option<Position>> {
    /// Also takes `mode` from the one before the change to the one after it.
    pub(crate) fn check_as_change(&self, mode: &mut GameMode, is_live: bool) -> Result<(), Fault> {
        let move_out = |key| format!("a step has a `{key}` of its own; move it out of `player`");
        match () {
            () if self.yaw.is_some() => Err(("player.yaw", move_out("yaw"))),
            () if self.pitch.is_some() => Err(("player.pitch", move_out("pitch"))),
            () if is_live && self.has_no_health() => {
                let cause = "in a live scenario it must be more than 0, since only harm kills";
                Err(("player.health", cause.to_owned()))
            }
            () => self.check(mode),
        }
    }

    pub(crate) fn change(&self, player: &mut Player) {
        if let Some(Position(feet)) = self.pos {
            player.walker.teleport(feet);
        }
        self.dress(player);
    }
}

impl<P> PlayerEntry<P> {
    fn check(&self, mode: &mut GameMode) -> Result<(), Fault> {
        *mode = self.mode.map_or(*mode, |given| given.0);
        let flies = self.walker.as_ref().is_some_and(|Object(it)| it.flying == Some(true));
        if flies && *mode != GameMode::Creative {
            let cause = "only a player whose `mode` is `creative` can fly";
            return Err(("player.walker.flying", cause.to_owned()));
        }
        match self.inventory.as_ref().map_or(0, Vec::len) {
            ..=INVENTORY_SLOTS => Ok(()),
            stacks => {
                let cause = format!("{stacks} stacks do not fit in {INVENTORY_SLOTS} slots");
                Err(("player.inventory", cause))
            }
        }
    }

    fn has_no_health(&self) -> bool {
        self.health.is_some_and(|health| health.0 == 0.0)
    }

    /// Sets all that is given, but for the position and the look.
    fn dress(&self, player: &mut Player) {
        if let Some(ModeName(mode)) = self.mode {
            player.set_mode(mode);
        }
        let walker = &mut player.walker;
        walker.velocity = self.vel.map_or(walker.velocity, |velocity| velocity.0);
        walker.on_ground = self.on_ground.unwrap_or(walker.on_ground);
        if let Some(Object(entry)) = &self.walker {
            *walker = entry.over(walker);
        }
        if let Some(stacks) = &self.inventory {
            let stack = |slot: usize| Some(stacks.get(slot)?.as_ref()?.0);
            player.inventory.slots = std::array::from_fn(stack);
        }
        if let Some(Health(points)) = self.health.filter(|_| !player.is_dead()) {
            player.health.points = points;
        }
        let hunger = &mut player.hunger;
        hunger.food = self.food.map_or(hunger.food, |food| food.0 as u8);
        let saturation = self.saturation.map_or(hunger.saturation, |saturation| saturation.0);
        hunger.saturation = saturation.min(hunger.food.into());
    }
}
