//! How much water or lava a cell holds.

use std::sync::LazyLock;

use scree_blocks::{Registry, State, StateId};
use scree_physics::FluidKind;

/// The depth of a source, and of fluid that falls.
const FULL: u8 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::nature) struct Liquid {
    pub kind: FluidKind,
    /// Java Edition's: 0 for a source, 1 to 7 as it thins out, and 8 when it falls.
    level: u8,
}

impl Liquid {
    pub(super) const WATER: Self = Self { kind: FluidKind::Water, level: 0 };

    /// A block that is waterlogged holds a source.
    pub(in crate::nature) fn in_state(state: State<'_>, kind: FluidKind) -> Self {
        let is_bare = matches!(state.block.family_name(), "water" | "lava");
        let level = state.text("level").filter(|_| is_bare).and_then(|text| text.parse().ok());
        Self { kind, level: level.unwrap_or(0).min(FULL) }
    }

    pub(super) fn falling(kind: FluidKind) -> Self {
        Self { kind, level: FULL }
    }

    pub(in crate::nature) fn is_source(self) -> bool {
        self.level == 0
    }

    pub(in crate::nature) fn is_full(self) -> bool {
        self.depth() == FULL
    }

    pub(super) fn depth(self) -> u8 {
        FULL - self.level % FULL
    }

    /// What is left of it one cell further on.
    pub(super) fn thinned(self) -> Option<Self> {
        let level = self.level % FULL + if self.kind == FluidKind::Lava { 2 } else { 1 };
        (level < FULL).then_some(Self { level, ..self })
    }

    /// The block that is nothing but this.
    pub(super) fn state(self) -> StateId {
        static STATES: LazyLock<[[StateId; 9]; 2]> = LazyLock::new(|| {
            let state =
                |name, level| Registry::builtin().known_state(&format!("{name}[level={level}]"));
            ["water", "lava"].map(|name| std::array::from_fn(|level| state(name, level)))
        });
        STATES[usize::from(self.kind == FluidKind::Lava)][usize::from(self.level)]
    }
}
