//! Taking items from the creative picker, and giving them back.

use scree_blocks::{Registry, Stack};
use scree_protocol::{HOTBAR_SLOTS, PlayerState, Request};

use super::{Spot, Touch};
use crate::window::input::MouseSide;

pub(super) fn request(
    touch: Touch,
    spot: Spot,
    in_hand: usize,
    player: &PlayerState,
    registry: &Registry,
) -> Option<Request> {
    let hold = |item, count| Some(Request::ConjureCursor(Some(Stack::new(item, count))));
    match (touch, spot, player.cursor) {
        (Touch::Hotbar(slot), Spot::Offer(item), _) => {
            Some(Request::Conjure { slot, item: Some(item) })
        }
        (Touch::Down { with_shift: true, .. }, Spot::Offer(item), _) => {
            let slot =
                player.slots[..HOTBAR_SLOTS].iter().position(Option::is_none).unwrap_or(in_hand);
            Some(Request::Conjure { slot, item: Some(item) })
        }
        (Touch::Down { side: MouseSide::Right, .. }, Spot::Offer(item), held)
            if held.is_none_or(|held| held.is_like(Stack::new(item, 1))) =>
        {
            hold(item, held.map_or(1, |held| held.count.saturating_add(1)))
        }
        (Touch::Down { .. } | Touch::Copy, Spot::Offer(item), None) => {
            hold(item, registry.item(item).max_stack)
        }
        (Touch::Down { .. }, _, Some(_)) => Some(Request::ConjureCursor(None)),
        _ => None,
    }
}
