//! Breaking a block, and the loot that comes of it.

use scree_blocks::{ItemId, Stack, StateId};
use scree_world::BlockPos;

use super::Level;
use crate::{Cause, Notice};

/// What a block leaves as it breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loot {
    None,
    /// What it gives with no player's help, as a torch does when its wall goes.
    Shed,
    MinedWith(Option<ItemId>),
}

impl Level {
    /// Takes out a block that a player has mined.
    pub(crate) fn mine(&mut self, at: BlockPos, loot: Loot) {
        let mined = self.world.get(at).unwrap_or_default();
        self.break_block(at, loot);
        if self.is_live && loot != Loot::None {
            self.melt_mined_ice(at, mined);
        }
    }

    /// Breaks a block, and lets its neighbours answer.
    pub(crate) fn break_block(&mut self, at: BlockPos, loot: Loot) {
        self.knock_out(at, loot);
        self.settle();
    }

    /// Its neighbours answer with those of the next block that is set.
    pub(crate) fn knock_out(&mut self, at: BlockPos, loot: Loot) {
        let Some(state) = self.world.get(at) else { return };
        let stacks = self.roll(state, loot);
        self.journal.push(Notice::BlockBroken { at, state });
        self.replace(at, self.world.registry().emptied(state));
        stacks.into_iter().for_each(|stack| self.items.pop_out(stack, at));
    }

    /// Drops the loot of `state` from a cell that is not broken, as a bush does its berries.
    pub(crate) fn shed(&mut self, state: StateId, at: BlockPos) {
        self.roll(state, Loot::Shed).into_iter().for_each(|stack| self.items.pop_out(stack, at));
    }

    fn roll(&mut self, state: StateId, loot: Loot) -> Vec<Stack> {
        let (cause, tool) = match loot {
            Loot::None => return Vec::new(),
            Loot::Shed => (Cause::Shedding, None),
            Loot::MinedWith(tool) => (Cause::Mining, tool),
        };
        let stacks = self.world.registry().loot(state, tool, &mut self.items.random);
        self.journal.ledger.note(cause, [], stacks.iter().copied());
        stacks
    }
}
