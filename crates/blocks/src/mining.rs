//! How long a block takes to mine, and what it gives.

use serde::Deserialize;

use crate::entry::Tag;
use crate::{ItemId, Registry, Stack, StateId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum ToolKind {
    Pickaxe,
    Axe,
    Shovel,
    Hoe,
    Shears,
    /// Flint and steel.
    Striker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(crate) enum Tier {
    Wood,
    Stone,
    Iron,
    Diamond,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Tool {
    kind: ToolKind,
    tier: Tier,
    speed: f32,
}

impl Registry {
    /// The share of `state` that one tick of mining with `held` gets through. `handicap` divides
    /// the tool's speed. It is 0 for a block that never breaks.
    pub fn mining_rate(&self, state: StateId, held: Option<ItemId>, handicap: f32) -> f32 {
        let hardness = self.state(state).block.entry.hardness.unwrap_or(0.0);
        if hardness < 0.0 {
            return 0.0;
        }
        let speed = self.fitting_tool(state, held).map_or(1.0, |tool| tool.speed) / handicap;
        speed / hardness / if self.can_harvest(state, held) { 30.0 } else { 100.0 }
    }

    /// What `state` drops when it is mined with `held`, or breaks by itself with `None`. Loot that
    /// is certain draws nothing from `random`.
    pub fn loot(
        &self,
        state: StateId,
        held: Option<ItemId>,
        _random: &mut fastrand::Rng,
    ) -> Vec<Stack> {
        let broken = self.state(state);
        if broken.block.has(Tag::NoLoot) || !self.can_harvest(state, held) {
            return Vec::new();
        }
        let name = broken.block.entry.loot.as_deref().unwrap_or(broken.block.name());
        let stack = |item| Stack::new(item, broken.block.family.loot_count(broken));
        self.items.named(name).map(stack).into_iter().collect()
    }

    /// How much mining `state` wears `held`, if that is a tool.
    pub fn wear_of_mining(&self, state: StateId, _held: Option<ItemId>) -> u16 {
        u16::from(self.state(state).block.entry.hardness.is_some_and(|hardness| hardness > 0.0))
    }

    fn can_harvest(&self, state: StateId, held: Option<ItemId>) -> bool {
        let needs = self.state(state).block.entry.needs;
        needs.is_none_or(|tier| self.fitting_tool(state, held).is_some_and(|t| t.tier >= tier))
    }

    fn fitting_tool(&self, state: StateId, held: Option<ItemId>) -> Option<Tool> {
        self.item(held?).tool.filter(|tool| Some(tool.kind) == self.state(state).block.entry.tool)
    }
}
