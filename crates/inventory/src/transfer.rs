//! The one way in which items change place. Nothing here makes or loses one.

use scree_blocks::{Registry, Stack};

/// A slot, a cursor, or a stack on its way between two.
pub type Place = Option<Stack>;

/// How many of `stack` would fit in `place`.
pub fn room(place: Place, stack: Stack, registry: &Registry) -> u8 {
    let most = registry.item(stack.item).max_stack;
    match place {
        None => most,
        Some(there) if there.is_like(stack) => most.saturating_sub(there.count),
        Some(_) => 0,
    }
}

/// Takes up to `count` out of `place`.
pub fn split(place: &mut Place, count: u8) -> Place {
    let whole = (*place)?;
    let taken = count.min(whole.count);
    *place = whole.with_count(whole.count - taken);
    whole.with_count(taken)
}

/// Moves as many as fit, up to `most`, and returns how many that was.
pub fn transfer(from: &mut Place, to: &mut Place, most: u8, registry: &Registry) -> u8 {
    let fitting = from.map_or(0, |stack| room(*to, stack, registry).min(most));
    let Some(moved) = split(from, fitting) else { return 0 };
    *to = moved.with_count(moved.count + to.map_or(0, |there| there.count));
    moved.count
}

/// Empties `from` into the slots that `order` lists, as far as they have room. It tops up stacks
/// before it starts a new one.
pub fn pour(
    from: &mut Place,
    slots: &mut [Place],
    order: impl Iterator<Item = usize> + Clone,
    registry: &Registry,
) {
    for starts_a_stack in [false, true] {
        for index in order.clone() {
            if slots[index].is_none() == starts_a_stack {
                transfer(from, &mut slots[index], u8::MAX, registry);
            }
        }
    }
}
