//! How long a block takes to mine, and how that wears a tool.

use serde::Deserialize;

use crate::{Hazard, ItemId, Registry, StateId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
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

    /// How much mining `state` wears `held`, if that is a tool. Only shears are worn by what breaks
    /// at once, and fire wears nothing.
    pub fn wear_of_mining(&self, state: StateId, held: Option<ItemId>) -> u16 {
        let block = self.state(state).block;
        u16::from(match self.tool_kind(held) {
            None | Some(ToolKind::Striker) => false,
            Some(ToolKind::Shears) => block.hazard() != Some(Hazard::Flames),
            Some(_) => block.entry.hardness.is_some_and(|hardness| hardness > 0.0),
        })
    }

    /// The humblest tool that gets loot from `state`, if `held` gets none.
    pub fn tool_lacking(&self, state: StateId, held: Option<ItemId>) -> Option<ItemId> {
        if self.can_harvest(state, held) {
            return None;
        }
        let able = self.items().iter().filter(|item| self.can_harvest(state, Some(item.id)));
        able.min_by_key(|item| item.tool.map(|tool| tool.tier)).map(|item| item.id)
    }

    pub(crate) fn tool_kind(&self, held: Option<ItemId>) -> Option<ToolKind> {
        self.item(held?).tool.map(|tool| tool.kind)
    }

    pub(crate) fn can_harvest(&self, state: StateId, held: Option<ItemId>) -> bool {
        let needs = self.state(state).block.entry.needs;
        needs.is_none_or(|tier| self.fitting_tool(state, held).is_some_and(|t| t.tier >= tier))
    }

    fn fitting_tool(&self, state: StateId, held: Option<ItemId>) -> Option<Tool> {
        let (tool, entry) = (self.item(held?).tool?, &self.state(state).block.entry);
        match tool.kind {
            // Shears have a speed for each thing that they cut.
            ToolKind::Shears => entry.shearing.map(|speed| Tool { speed, ..tool }),
            kind => (Some(kind) == entry.tool).then_some(tool),
        }
    }
}
