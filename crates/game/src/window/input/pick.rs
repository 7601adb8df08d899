//! Takes the block under the crosshair in hand, as Java Edition does.

use scree_blocks::ItemId;
use scree_protocol::{GameMode, HOTBAR_SLOTS, PlayerState, Request, Slots};

#[derive(Debug, PartialEq)]
pub(crate) struct Pick {
    /// The hotbar slot to select.
    pub slot: usize,
    pub requests: Vec<Request>,
}

pub(crate) fn pick_block(player: &PlayerState, selected: usize, item: ItemId) -> Pick {
    pick(&player.slots, player.mode, selected, item)
}

fn pick(slots: &Slots, mode: GameMode, selected: usize, item: ItemId) -> Pick {
    let holds_it = |&slot: &usize| slots[slot].is_some_and(|stack| stack.item == item);
    let is_empty = |&slot: &usize| slots[slot].is_none();
    let rightward = || (0..HOTBAR_SLOTS).map(|step| (selected + step) % HOTBAR_SLOTS);
    if let Some(slot) = rightward().find(holds_it) {
        return Pick { slot, requests: Vec::new() };
    }
    let slot = rightward().find(is_empty).unwrap_or(selected);
    let conjure = Request::Conjure { slot, item: Some(item) };
    let requests = match ((0..slots.len()).find(holds_it), (0..slots.len()).find(is_empty)) {
        (Some(found), _) => vec![Request::SwapSlots(found, slot)],
        _ if mode == GameMode::Creative && is_empty(&slot) => vec![conjure],
        (_, Some(free)) if mode == GameMode::Creative => {
            vec![Request::SwapSlots(slot, free), conjure]
        }
        // With no room anywhere, Java Edition would destroy the held stack.
        _ => return Pick { slot: selected, requests: Vec::new() },
    };
    Pick { slot, requests }
}

#[cfg(test)]
mod tests {
    use GameMode::{Creative, Survival};
    use Request::SwapSlots;
    use scree_blocks::{Registry, Stack};

    use super::*;

    #[test]
    fn picking_prefers_an_empty_slot_and_never_destroys_a_stack() {
        let registry = Registry::builtin();
        let [stone, dirt] = ["stone", "dirt"].map(|name| registry.known_item(name));
        let conjure = |slot| Request::Conjure { slot, item: Some(stone) };
        // Slot 4 is selected, and each slot that is not named holds dirt.
        for (mode, stone_at, empty, slot, requests) in [
            (Survival, Some(2), vec![5], 2, vec![]),
            (Survival, Some(20), vec![1, 7], 7, vec![SwapSlots(20, 7)]),
            (Survival, Some(20), vec![], 4, vec![SwapSlots(20, 4)]),
            (Survival, None, vec![7], 4, vec![]),
            (Creative, Some(20), vec![1], 1, vec![SwapSlots(20, 1)]),
            (Creative, None, vec![1, 4], 4, vec![conjure(4)]),
            (Creative, None, vec![1, 30], 1, vec![conjure(1)]),
            (Creative, None, vec![30], 4, vec![SwapSlots(4, 30), conjure(4)]),
            (Creative, None, vec![], 4, vec![]),
        ] {
            let slots = std::array::from_fn(|index| {
                let item = if Some(index) == stone_at { stone } else { dirt };
                (!empty.contains(&index)).then_some(Stack::new(item, 1))
            });
            assert_eq!(pick(&slots, mode, 4, stone), Pick { slot, requests }, "{empty:?}");
        }
    }
}
