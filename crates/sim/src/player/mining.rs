//! The attack button: what comes of the block that a player's hands break.

use scree_blocks::ItemId;
use scree_hands::Actor;
use scree_physics::Tuning;
use scree_protocol::Controls;
use scree_world::BlockPos;

use super::Player;
use super::hunger::effort;
use crate::Level;
use crate::level::Loot;

/// What sets the pace of a player's mining. Loot and wear always go by what is really in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    InHand,
    /// What their client has yet to hear is no longer there.
    Assumed(Option<ItemId>),
}

impl Player {
    /// Call once a tick.
    pub(super) fn attack(
        &mut self,
        controls: &Controls,
        tool: Tool,
        tuning: &Tuning,
        level: &mut Level,
    ) {
        let is_fresh_blow = controls.attack && !self.hands.is_attack_held();
        let held = if let Tool::Assumed(item) = tool { item } else { self.inventory.held() };
        let actor = Actor { walker: &self.walker, tuning, controls, mode: self.mode, held };
        let broken = self.hands.attack(actor, &level.world);
        self.swung |= is_fresh_blow || broken.is_some() || self.hands.mining().is_some();
        if let Some(at) = broken {
            self.mine(at, level);
        }
    }

    fn mine(&mut self, at: BlockPos, level: &mut Level) {
        let (mined, held) = (level.world.get(at).unwrap_or_default(), self.inventory.held());
        level.mine(at, if self.is_creative() { Loot::None } else { Loot::MinedWith(held) });
        self.wear_held(level.world.registry().wear_of_mining(mined, held), level);
        self.exert(effort::MINING, level);
    }
}
