//! The items that have entered the world and left it. All else only moves them about, so the world
//! holds what it began with, plus the one and less the other.

use std::collections::BTreeMap;

use scree_blocks::{ItemId, Stack};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// A block was mined in survival.
    Mining,
    Explosion,
    /// A block gave its loot in any other way, as when it was picked or washed away.
    Shedding,
    Gift,
    Crafting,
    Smelting,
    /// A furnace lit its fuel.
    Stoking,
    Placing,
    /// Food was eaten, or a bucket filled or emptied.
    Use,
    /// A tool broke.
    Wear,
    /// A drop was destroyed, or outlived its time.
    Destruction,
}

/// How many of one item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flow {
    pub entered: u64,
    pub left: u64,
}

/// It is not saved, and leaves out what creative mode and scenarios conjure.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    flows: BTreeMap<ItemId, Flow>,
    times: BTreeMap<Cause, u64>,
}

impl Ledger {
    pub fn flows(&self) -> &BTreeMap<ItemId, Flow> {
        &self.flows
    }

    /// How often it has happened, even where no item came of it.
    pub fn times(&self, cause: Cause) -> u64 {
        self.times.get(&cause).copied().unwrap_or(0)
    }

    /// Takes in the ledger of a later sim of the same world.
    pub fn append(&mut self, later: &Self) {
        for (&item, flow) in &later.flows {
            let sum = self.flows.entry(item).or_default();
            *sum = Flow { entered: sum.entered + flow.entered, left: sum.left + flow.left };
        }
        for (&cause, times) in &later.times {
            *self.times.entry(cause).or_default() += times;
        }
    }

    /// Notes one happening, in which `left` went out of the world and `entered` came in.
    pub(crate) fn note(
        &mut self,
        cause: Cause,
        left: impl IntoIterator<Item = Stack>,
        entered: impl IntoIterator<Item = Stack>,
    ) {
        *self.times.entry(cause).or_default() += 1;
        for stack in left {
            self.flows.entry(stack.item).or_default().left += u64::from(stack.count);
        }
        for stack in entered {
            self.flows.entry(stack.item).or_default().entered += u64::from(stack.count);
        }
    }
}
