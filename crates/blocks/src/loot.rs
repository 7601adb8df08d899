//! What a block gives when it breaks.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde::Deserialize;

use crate::mining::ToolKind;
use crate::{ItemId, Registry, Stack, State, StateId};

/// One line of an entry's `loot`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Loot {
    pub item: String,
    /// The properties that a state must have.
    is: BTreeMap<String, String>,
    count: Option<u8>,
    /// With this, the count is drawn evenly from `count` up to it.
    up_to: Option<u8>,
    /// A property whose value multiplies the count.
    per: Option<String>,
    chance: Option<f32>,
    /// How many times the chance is taken.
    tries: Option<u8>,
    /// The item that is given when the chance fails.
    otherwise: Option<String>,
}

impl Loot {
    fn roll(&self, state: State<'_>, registry: &Registry, random: &mut Rng, into: &mut Vec<Stack>) {
        let item = registry.known_item(&self.item);
        let otherwise = self.otherwise.as_deref().map(|name| registry.known_item(name));
        let times = self.per.as_deref().map_or(1, |property| {
            state.text(property).and_then(|value| value.parse().ok()).expect("`per` names a number")
        });
        let least = self.count.unwrap_or(1);
        for _ in 0..self.tries.unwrap_or(1) {
            let is_lucky = self.chance.is_none_or(|chance| random.f32() < chance);
            let Some(item) = is_lucky.then_some(item).or(otherwise) else { continue };
            let count = times * self.up_to.map_or(least, |most| random.u8(least..=most));
            match into.iter_mut().find(|stack| stack.item == item) {
                Some(stack) => stack.count += count,
                None => into.extend(Stack::new(item, 1).with_count(count)),
            }
        }
    }
}

impl Registry {
    /// What `state` drops when it is mined with `held`, or breaks by itself with `None`. Loot that
    /// is certain draws nothing from `random`.
    pub fn loot(&self, state: StateId, held: Option<ItemId>, random: &mut Rng) -> Vec<Stack> {
        let broken = self.state(state);
        match &broken.block.entry.shorn {
            Some(shorn) if self.tool_kind(held) == Some(ToolKind::Shears) => {
                self.rolled(shorn, broken, random)
            }
            _ if self.can_harvest(state, held) => self.debris(state, random),
            _ => Vec::new(),
        }
    }

    /// What `state` drops where no tool is asked for, as in an explosion.
    pub fn debris(&self, state: StateId, random: &mut Rng) -> Vec<Stack> {
        let broken = self.state(state);
        if let Some(table) = &broken.block.entry.loot {
            return self.rolled(table, broken, random);
        }
        let count = broken.block.family.pieces(broken);
        self.item_for(state).map(|item| Stack::new(item, count)).into_iter().collect()
    }

    fn rolled(&self, table: &[Loot], state: State<'_>, random: &mut Rng) -> Vec<Stack> {
        let mut stacks = Vec::new();
        for loot in table.iter().filter(|loot| state.has_all(&loot.is)) {
            loot.roll(state, self, random, &mut stacks);
        }
        stacks
    }
}
