//! The fills and pastes that a player can take back.

use std::collections::VecDeque;

use scree_protocol::MOST_UNDONE;
use scree_world::Patch;

#[derive(Clone, Copy)]
pub(crate) enum Way {
    Back,
    Forward,
}

/// For each way, the patches that lead that way, the nearest last.
#[derive(Default)]
pub(crate) struct History([VecDeque<Patch>; 2]);

impl History {
    /// Notes a new edit, by the patch that undoes it.
    pub(crate) fn note(&mut self, undo: Patch) {
        let [back, forward] = &mut self.0;
        if back.len() == MOST_UNDONE {
            back.pop_front();
        }
        back.push_back(undo);
        forward.clear();
    }

    /// Has `apply` carry out the next patch, and give its inverse. If that fails, nothing is
    /// forgotten. `None` if there is no step that way.
    pub(crate) fn step<E>(
        &mut self,
        way: Way,
        apply: impl FnOnce(&Patch) -> Result<Patch, E>,
    ) -> Option<Result<(), E>> {
        let [back, forward] = &mut self.0;
        let (from, to) = match way {
            Way::Back => (back, forward),
            Way::Forward => (forward, back),
        };
        Some(apply(from.back()?).map(|inverse| {
            from.pop_back();
            to.push_back(inverse);
        }))
    }
}
