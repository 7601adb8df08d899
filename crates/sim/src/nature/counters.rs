//! Properties that count, such as a crop's `age`.

use scree_blocks::{State, StateId};

pub(super) fn count(state: State<'_>, property: &str) -> u8 {
    state.text(property).and_then(|text| text.parse().ok()).unwrap_or(0)
}

pub(super) fn with_count(state: State<'_>, property: &str, count: u8) -> Option<StateId> {
    state.with_text(property, &count.to_string()).map(|state| state.id)
}

/// `None` if it is at its highest.
pub(super) fn counted_up(state: State<'_>, property: &str) -> Option<StateId> {
    with_count(state, property, count(state, property) + 1)
}
