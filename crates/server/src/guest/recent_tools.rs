//! Mining starts again when the item in hand changes, as when a drop lands in it or a tool breaks.
//! A client hears of that a round trip late, so it may go on mining with the old one until then.

use scree_blocks::ItemId;
use scree_protocol::{HOTBAR_SLOTS, Slots};
use scree_sim::Tool;

use super::leeway::LONGEST_LAG;

#[derive(Default)]
pub(super) struct RecentTools {
    /// For each hotbar slot, what it has held lately, each with the last step in which it did.
    slots: [Vec<(Option<ItemId>, u32)>; HOTBAR_SLOTS],
    step: u32,
}

impl RecentTools {
    /// Call once a step, with the player's slots and what their client took `slot` to hold.
    pub(super) fn allow(&mut self, real: &Slots, slot: usize, claimed: Option<ItemId>) -> Tool {
        self.step = self.step.wrapping_add(1);
        for (recent, stack) in self.slots.iter_mut().zip(real) {
            let item = stack.map(|stack| stack.item);
            recent
                .retain(|&(old, seen)| old != item && self.step.wrapping_sub(seen) <= LONGEST_LAG);
            recent.push((item, self.step));
        }
        let mut recent = self.slots.get(slot).into_iter().flatten();
        if recent.any(|&(item, _)| item == claimed) { Tool::Assumed(claimed) } else { Tool::InHand }
    }
}

#[cfg(test)]
mod tests {
    use scree_blocks::{Registry, Stack};

    use super::*;

    #[test]
    fn a_tool_is_believed_only_for_a_moment_after_it_has_left_that_slot() {
        let axe = Registry::builtin().known_item("iron_axe");
        let (mut tools, mut slots) = (RecentTools::default(), [None; 36]);
        assert_eq!(tools.allow(&slots, 2, Some(axe)), Tool::InHand);
        slots[2] = Some(Stack::new(axe, 1));
        assert_eq!(tools.allow(&slots, 3, Some(axe)), Tool::InHand);
        slots[2] = None;
        let believed = (0..200).filter(|_| tools.allow(&slots, 2, Some(axe)) != Tool::InHand);
        assert_eq!(believed.count(), 60);
    }
}
