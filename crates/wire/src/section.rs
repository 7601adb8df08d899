//! The blocks of one section, and what an imported file said of them.

use std::collections::HashMap;
use std::sync::Arc;

use scree_blocks::StateId;
use scree_world::{Filling, LocalPos, Original, Section};

use crate::Fault;
use crate::bytes::{Reader, at_most, put};
use crate::limits::LONGEST_ORIGINAL_STATE;

const CELLS: usize = 4096;
const LARGEST_PALETTE: usize = 256;

/// An [`Original`]'s state and entity, or as much of them as is sent.
pub(crate) type Note<'a> = (Option<&'a str>, Option<&'a [u8]>);

/// A palette, and a byte for each cell unless it has one state. With none, every cell's state.
pub(crate) fn put_states(out: &mut Vec<u8>, section: &Section) {
    if let Some(state) = section.uniform() {
        return put(out, &[state][..]);
    }
    let (mut palette, mut indices) = (Vec::new(), [0; CELLS]);
    let mut index = 0;
    for cell in LocalPos::all() {
        let state = section.get(cell);
        if palette.get(index) != Some(&state) {
            index = palette.iter().position(|&known| known == state).unwrap_or(palette.len());
            if index == LARGEST_PALETTE {
                out.push(0);
                return LocalPos::all().for_each(|cell| put(out, &section.get(cell)));
            }
            palette.extend((index == palette.len()).then_some(state));
        }
        indices[cell.index()] = index as u8;
    }
    put(out, &palette);
    if palette.len() > 1 {
        out.extend_from_slice(&indices);
    }
}

/// The distinct notes, and if there are any, each cell's place among them, where 0 is none.
/// `admit` is asked once for each. Returns how many there were.
pub(crate) fn put_notes<'a>(
    out: &mut Vec<u8>,
    notes: impl Iterator<Item = (LocalPos, Note<'a>)>,
    mut admit: impl FnMut(Note<'a>) -> bool,
) -> usize {
    let (mut distinct, mut known, mut places) = (Vec::new(), HashMap::new(), Vec::new());
    for (cell, note) in notes {
        places.resize(CELLS, 0);
        places[cell.index()] = *known.entry(note).or_insert_with(|| {
            if !admit(note) {
                return 0;
            }
            distinct.push(note);
            distinct.len()
        });
    }
    put(out, &distinct);
    if !distinct.is_empty() {
        places.iter().for_each(|place| put(out, place));
    }
    distinct.len()
}

/// What [`put_states`] and then [`put_notes`] wrote.
pub(crate) struct Cells {
    states: [StateId; CELLS],
    /// For every cell, or for none.
    originals: Vec<Option<Arc<Original>>>,
}

impl Cells {
    /// Counts its originals off `allowed`.
    pub(crate) fn take(
        reader: &mut Reader<'_>,
        allowed: &mut usize,
        longest_entity: usize,
    ) -> Result<Self, Fault> {
        let states = take_states(reader)?;
        let distinct = reader.list(CELLS.min(*allowed), |reader| {
            let (state, entity): Note<'_> = reader.take()?;
            at_most(state.map_or(0, str::len), LONGEST_ORIGINAL_STATE)?;
            at_most(entity.map_or(0, <[u8]>::len), longest_entity)?;
            Ok(Arc::new(Original { state: state.map(String::from), entity: entity.map(Vec::from) }))
        })?;
        *allowed -= distinct.len();
        let original = |_| match reader.take::<usize>()?.checked_sub(1) {
            Some(place) => distinct.get(place).cloned().map(Some).ok_or(Fault::Garbled),
            None => Ok(None),
        };
        let cells = if distinct.is_empty() { 0 } else { CELLS };
        Ok(Self { states, originals: (0..cells).map(original).collect::<Result<_, _>>()? })
    }

    pub(crate) fn filling(&self, cell: LocalPos) -> Filling {
        let original = self.originals.get(cell.index()).cloned().flatten();
        Filling { state: self.states[cell.index()], original }
    }

    pub(crate) fn section(&self) -> Section {
        if self.originals.is_empty() {
            Section::from_states(&self.states)
        } else {
            Section::from_fillings(|cell| self.filling(cell))
        }
    }
}

fn take_states(reader: &mut Reader<'_>) -> Result<[StateId; CELLS], Fault> {
    let palette: Vec<StateId> = reader.list(LARGEST_PALETTE, Reader::take)?;
    let mut states = [StateId::AIR; CELLS];
    match *palette {
        [] => {
            for state in &mut states {
                *state = reader.take()?;
            }
        }
        [only] => states.fill(only),
        _ => {
            for (state, &index) in states.iter_mut().zip(reader.raw(CELLS)?) {
                *state = *palette.get(usize::from(index)).ok_or(Fault::Garbled)?;
            }
        }
    }
    Ok(states)
}
