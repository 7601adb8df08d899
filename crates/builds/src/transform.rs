//! Turning and mirroring a build.

use std::collections::BTreeMap;

use glam::IVec3;
use scree_blocks::{Registry, Transform};

use crate::BlockState;

/// One of the eight ways for a build to stand upright: mirrored or not, and then turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stance {
    /// East and west are swapped.
    is_mirrored: bool,
    /// Clockwise, as seen from above.
    quarter_turns: u8,
}

impl Stance {
    /// This stance, and then `transform`.
    #[must_use]
    pub fn then(self, transform: Transform) -> Self {
        let Self { is_mirrored, quarter_turns } = self;
        let (is_mirrored, quarter_turns) = match transform {
            Transform::Clockwise => (is_mirrored, quarter_turns + 1),
            Transform::MirrorX => (!is_mirrored, 4 - quarter_turns),
            Transform::MirrorZ => (!is_mirrored, 6 - quarter_turns),
        };
        Self { is_mirrored, quarter_turns: quarter_turns % 4 }
    }

    /// The size that a box of `size` then has.
    pub fn size(self, size: IVec3) -> IVec3 {
        if self.quarter_turns.is_multiple_of(2) { size } else { IVec3::new(size.z, size.y, size.x) }
    }

    /// Where `cell` of a box of `size` goes, counting from the box's lowest corner both times.
    #[inline]
    pub fn cell(self, cell: IVec3, size: IVec3) -> IVec3 {
        let last = size - 1;
        let (x, z) = (if self.is_mirrored { last.x - cell.x } else { cell.x }, cell.z);
        let (x, z) = match self.quarter_turns {
            0 => (x, z),
            1 => (last.z - z, x),
            2 => (last.x - x, last.z - z),
            _ => (z, last.x - x),
        };
        IVec3::new(x, cell.y, z)
    }

    pub(crate) fn inverse(self) -> Self {
        if self.is_mirrored {
            self
        } else {
            Self { quarter_turns: (4 - self.quarter_turns) % 4, ..self }
        }
    }

    /// It works on the text, so that a block which Scree lacks turns too.
    pub fn state(self, state: &BlockState, registry: &Registry) -> BlockState {
        let mirror = self.is_mirrored.then_some(Transform::MirrorX);
        let turns = std::iter::repeat_n(Transform::Clockwise, self.quarter_turns.into());
        let steps = mirror.into_iter().chain(turns);
        steps.fold(state.clone(), |state, step| transformed(&state, step, registry))
    }
}

/// Blocks that between them have Java Edition's usual properties of direction. They show how to
/// turn those that an unknown block has and its stand-in lacks.
const EXEMPLARS: [&str; 5] = ["observer", "oak_log", "oak_fence", "cobblestone_wall", "oak_sign"];

fn transformed(state: &BlockState, transform: Transform, registry: &Registry) -> BlockState {
    let mut turned = BTreeMap::new();
    for name in [state.name()].into_iter().chain(EXEMPLARS) {
        let (id, _) = registry.nearest_state(name, state.properties());
        let (before, after) =
            (registry.state(id), registry.state(registry.transformed(id, transform)));
        for (key, _) in before.block.properties() {
            let (old, new) = (before.text(key), after.text(key));
            let applies = match state.property(key) {
                // A default that the file left out may no longer be the default.
                None => before.block.name() == state.name() && old != new,
                given => given == old,
            };
            if let Some(new) = new.filter(|_| applies) {
                turned.entry(key).or_insert(new);
            }
        }
    }
    BlockState::new(state.name(), state.properties().chain(turned))
}
