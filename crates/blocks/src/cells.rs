//! The distinct cells of all states. Tens of thousands of states have a few hundred between them.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};
use scree_physics::Cell;

use crate::support::Support;

/// By a hash of their boxes.
#[derive(Default)]
pub(crate) struct DistinctCells(FxHashMap<u64, Vec<(Cell, Support)>>);

impl DistinctCells {
    /// A cell equal to `cell` that shares its boxes with all such, and what those boxes hold up.
    pub(crate) fn share(&mut self, cell: Cell) -> (Cell, Support) {
        let alike = self.0.entry(hash_of_boxes(&cell)).or_default();
        let index = alike.iter().position(|(known, _)| *known == cell).unwrap_or_else(|| {
            let support = Support::of(cell.collision());
            alike.push((cell.leaked(), support));
            alike.len() - 1
        });
        alike[index].clone()
    }
}

fn hash_of_boxes(cell: &Cell) -> u64 {
    let mut hasher = FxHasher::default();
    for part in cell.collision().iter().chain(cell.outline()) {
        [part.min, part.max].map(|corner| corner.to_array().map(f64::to_bits)).hash(&mut hasher);
    }
    hasher.finish()
}
