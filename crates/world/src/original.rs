//! What an imported file said of a cell, beyond the state that Scree put there.

use std::sync::Arc;

use scree_blocks::StateId;

use crate::LocalPos;
use crate::section::CELLS;

/// It stays with its cell for as long as the same block does, and no rule of the game reads it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Original {
    /// The state as the file wrote it, if Scree lacks it and the cell holds a stand-in.
    pub state: Option<String>,
    /// The cell's block entity, as NBT.
    pub entity: Option<Vec<u8>>,
}

/// All that one cell holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filling {
    pub state: StateId,
    pub original: Option<Arc<Original>>,
}

impl From<StateId> for Filling {
    fn from(state: StateId) -> Self {
        Self { state, original: None }
    }
}

/// Those of one section. A whole hill can be of one unknown block, so cells share them.
#[derive(Clone, Debug)]
pub(crate) struct Originals {
    distinct: Vec<Arc<Original>>,
    /// For each cell, a place in `distinct`, or [`NONE`].
    places: [u16; CELLS],
}

const NONE: u16 = u16::MAX;

impl Default for Originals {
    fn default() -> Self {
        Self { distinct: Vec::new(), places: [NONE; CELLS] }
    }
}

impl Originals {
    pub(crate) fn get(&self, at: LocalPos) -> Option<&Arc<Original>> {
        self.distinct.get(usize::from(self.places[at.index()]))
    }

    /// At most once for each cell.
    pub(crate) fn insert(&mut self, at: LocalPos, original: Arc<Original>) {
        // A block entity is seldom shared, and a section full of them would make a long search.
        let mut recent = self.distinct.iter().enumerate().rev().take(64);
        let known = recent.find(|(_, known)| Arc::ptr_eq(known, &original));
        let place = known.map_or(self.distinct.len(), |(place, _)| place);
        if place == self.distinct.len() {
            self.distinct.push(original);
        }
        self.places[at.index()] = place as u16;
    }

    pub(crate) fn remove(&mut self, at: LocalPos) {
        self.places[at.index()] = NONE;
    }
}
