//! A stack being spread over the slots that the pointer crosses.

use scree_blocks::{Registry, Stack};
use scree_protocol::{Click, PlayerState, Slot};

use super::{Spot, plain_click, stack_in};
use crate::window::input::MouseSide;

pub(super) struct Drag {
    pub side: MouseSide,
    slots: Vec<Slot>,
}

#[derive(Debug, PartialEq)]
pub(in crate::interface::inventory) struct Preview {
    /// Only those that would change.
    pub slots: Vec<(Slot, Stack)>,
    pub cursor: Option<Stack>,
}

impl Drag {
    pub(super) fn new(side: MouseSide) -> Self {
        Self { side, slots: Vec::new() }
    }

    /// A slot joins if it can take some, and there is an item left for it.
    pub(super) fn enter(&mut self, slot: Slot, player: &PlayerState, registry: &Registry) {
        if let Some(held) = player.cursor
            && self.slots.len() < held.count.into()
            && !self.slots.contains(&slot)
            && player.menu.accepts(slot, held.item, registry)
            && room(stack_in(player, slot), held, registry) > 0
        {
            self.slots.push(slot);
        }
    }

    /// One that has found fewer than two slots is a plain click.
    pub(super) fn finish(self, spot: Spot) -> Option<Click> {
        match (&self.slots[..], spot) {
            (&[slot], _) | (&[], Spot::Slot(slot)) => Some(plain_click(self.side, slot)),
            ([], _) => None,
            (slots, _) => Some(Click::Spread {
                slots: slots.iter().copied().collect(),
                one_each: self.side == MouseSide::Right,
            }),
        }
    }

    pub(super) fn preview(&self, player: &PlayerState, registry: &Registry) -> Option<Preview> {
        let held =
            player.cursor.filter(|held| (2..=held.count.into()).contains(&self.slots.len()))?;
        let share = match self.side {
            MouseSide::Left => held.count / self.slots.len() as u8,
            MouseSide::Right => 1,
        };
        let mut left = held.count;
        let top_up = |&slot: &Slot| {
            let there = stack_in(player, slot);
            let given = share.min(room(there, held, registry));
            left -= given;
            let grown = there.map(|there| Stack { count: there.count + given, ..there });
            (slot, grown.unwrap_or(Stack { count: given, ..held }))
        };
        let slots = self.slots.iter().map(top_up).collect();
        Some(Preview { slots, cursor: held.with_count(left) })
    }
}

pub(super) fn room(there: Option<Stack>, held: Stack, registry: &Registry) -> u8 {
    let most = registry.item(held.item).max_stack;
    match there {
        None => most,
        Some(there) if there.is_like(held) => most.saturating_sub(there.count),
        Some(_) => 0,
    }
}
