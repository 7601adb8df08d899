//! What imported files said of a column's cells.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use scree_world::{Filling, LocalPos, Original, Section};
use serde::{Deserialize, Serialize};

use crate::Fault;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedOriginal {
    state: Option<String>,
    #[serde(with = "serde_bytes")]
    entity: Option<Vec<u8>>,
    /// Each cell that has it, as a little-endian `u16`.
    #[serde(with = "serde_bytes")]
    cells: Vec<u8>,
}

pub(super) fn save(section: &Section) -> Vec<SavedOriginal> {
    let (mut saved, mut places) = (Vec::new(), FxHashMap::default());
    for (cell, original) in section.originals() {
        let place = *places.entry(original).or_insert_with(|| {
            let Original { state, entity } = Original::clone(original);
            saved.push(SavedOriginal { state, entity, cells: Vec::new() });
            saved.len() - 1
        });
        saved[place].cells.extend((cell.index() as u16).to_le_bytes());
    }
    saved
}

pub(super) fn restore(saved: Vec<SavedOriginal>, section: Section) -> Result<Section, Fault> {
    if saved.is_empty() {
        return Ok(section);
    }
    let mut originals = vec![None; LocalPos::all().len()];
    for SavedOriginal { state, entity, cells } in saved {
        let original = Arc::new(Original { state, entity });
        for &cell in cells.as_chunks().0 {
            let place = (originals.get_mut(usize::from(u16::from_le_bytes(cell))))
                .ok_or_else(|| Fault::damaged("an imported block is outside its section"))?;
            *place = Some(Arc::clone(&original));
        }
    }
    let filling =
        |at: LocalPos| Filling { state: section.get(at), original: originals[at.index()].take() };
    Ok(Section::from_fillings(filling))
}
