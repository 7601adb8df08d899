//! The fills and pastes that a player can take back.

use std::collections::VecDeque;
use std::sync::Arc;

use scree_protocol::MOST_UNDONE;
use scree_world::Patch;

#[derive(Clone, Copy)]
pub(crate) enum Way {
    Back,
    Forward,
}

/// For each way, the patches that lead that way, the nearest last.
#[derive(Default)]
pub(crate) struct History([VecDeque<Arc<Patch>>; 2]);

impl History {
    pub(crate) fn next(&self, way: Way) -> Option<&Arc<Patch>> {
        self.0[way as usize].back()
    }

    /// Notes a step along `way`, or else a new edit, by the patch that undoes it.
    pub(crate) fn note(&mut self, way: Option<Way>, inverse: Patch) {
        let [back, forward] = &mut self.0;
        match way {
            None => forward.clear(),
            Some(Way::Back) => drop(back.pop_back()),
            Some(Way::Forward) => drop(forward.pop_back()),
        }
        let opposite = if matches!(way, Some(Way::Back)) { forward } else { back };
        if opposite.len() == MOST_UNDONE {
            opposite.pop_front();
        }
        opposite.push_back(Arc::new(inverse));
    }
}
