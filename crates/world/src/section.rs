//! A 16³ cube of block states, stored as small as its variety allows.

use std::sync::Arc;

use scree_blocks::StateId;

use crate::indices::{IndexReader, Indices};
use crate::original::Originals;
use crate::{Filling, LocalPos, Original};

pub(crate) const CELLS: usize = 4096;

#[derive(Clone, Debug)]
pub struct Section {
    storage: Storage,
    /// Bit y is clear only if that layer is all air.
    occupied_layers: u16,
    originals: Option<Box<Originals>>,
}

#[derive(Clone, Debug)]
enum Storage {
    Uniform(StateId),
    Paletted { palette: Vec<StateId>, indices: Indices },
    Direct(Box<[StateId; CELLS]>),
}

/// A section's states as a palette and indices into it.
#[derive(Clone, Copy)]
pub(crate) struct Paletted<'a> {
    pub palette: &'a [StateId],
    pub indices: IndexReader<'a>,
}

impl<'a> Paletted<'a> {
    pub(crate) const fn uniform(state: &'a StateId) -> Self {
        Self { palette: std::slice::from_ref(state), indices: IndexReader::ZEROS }
    }

    #[inline]
    pub(crate) fn get(self, at: LocalPos) -> StateId {
        self.palette[usize::from(self.indices.get(at.index()))]
    }
}

impl Section {
    pub const fn filled(state: StateId) -> Self {
        let occupied_layers = if state.index() == StateId::AIR.index() { 0 } else { u16::MAX };
        Self { storage: Storage::Uniform(state), occupied_layers, originals: None }
    }

    /// Packs states that are in the order of [`LocalPos::index`].
    pub fn from_states(states: &[StateId; CELLS]) -> Self {
        let is_occupied = |layer: &[StateId]| layer.iter().any(|&state| state != StateId::AIR);
        let occupied_layers =
            states.chunks(256).rfold(0, |bits, layer| bits << 1 | u16::from(is_occupied(layer)));
        let mut palette = vec![states[0]];
        let mut indices = [0; CELLS];
        // A state's place in the palette, by its low bits. The guess is nearly always right.
        let mut guesses = [(states[0], 0); 256];
        for (index, &state) in indices.iter_mut().zip(states) {
            let guess = &mut guesses[state.index() % 256];
            if guess.0 != state {
                let Some(found) = palette_index(&mut palette, state) else {
                    let storage = Storage::Direct(Box::new(*states));
                    return Self { storage, occupied_layers, originals: None };
                };
                *guess = (state, found);
            }
            *index = guess.1;
        }
        if palette.len() == 1 {
            Self::filled(states[0])
        } else {
            let indices = Indices::pack(&indices, palette.len());
            let storage = Storage::Paletted { palette, indices };
            Self { storage, occupied_layers, originals: None }
        }
    }

    /// Asks for each cell once, in the order of [`LocalPos::index`].
    pub fn from_fillings(mut filling: impl FnMut(LocalPos) -> Filling) -> Self {
        let mut originals: Option<Box<Originals>> = None;
        let states = std::array::from_fn(|index| {
            let at = LocalPos::from_index(index);
            let Filling { state, original } = filling(at);
            if let Some(original) = original {
                originals.get_or_insert_default().insert(at, original);
            }
            state
        });
        Self { originals, ..Self::from_states(&states) }
    }

    #[inline]
    pub fn filling(&self, at: LocalPos) -> Filling {
        Filling { state: self.get(at), original: self.original(at).cloned() }
    }

    #[inline]
    pub fn original(&self, at: LocalPos) -> Option<&Arc<Original>> {
        self.originals.as_ref()?.get(at)
    }

    pub fn originals(&self) -> impl Iterator<Item = (LocalPos, &Arc<Original>)> {
        let each = self.originals.iter();
        each.flat_map(|all| LocalPos::all().filter_map(|at| Some((at, all.get(at)?))))
    }

    /// Whether it is known to hold `state` throughout, and nothing else.
    pub(crate) fn is_only(&self, state: StateId) -> bool {
        self.uniform() == Some(state) && self.originals.is_none()
    }

    pub(crate) fn forget_original(&mut self, at: LocalPos) {
        self.originals.iter_mut().for_each(|originals| originals.remove(at));
    }

    #[inline]
    pub fn get(&self, at: LocalPos) -> StateId {
        self.at_index(at.index())
    }

    /// The state of every cell, if they are known to be all the same.
    #[inline]
    pub fn uniform(&self) -> Option<StateId> {
        match self.storage {
            Storage::Uniform(state) => Some(state),
            _ => None,
        }
    }

    /// The sixteen states along x at this `y` and `z`.
    #[inline]
    pub fn row(&self, y: usize, z: usize) -> [StateId; 16] {
        let start = LocalPos::new(0, y, z).index();
        let mut row = [StateId::AIR; 16];
        match &self.storage {
            Storage::Uniform(state) => row.fill(*state),
            Storage::Paletted { palette, indices } => {
                for (state, index) in row.iter_mut().zip(indices.reader().row(start)) {
                    *state = palette[usize::from(index)];
                }
            }
            Storage::Direct(states) => row.copy_from_slice(&states[start..start + 16]),
        }
        row
    }

    /// Leaves the cell's [`Original`] as it is.
    pub fn set(&mut self, at: LocalPos, state: StateId) {
        self.occupied_layers |= u16::from(state != StateId::AIR) << (at.index() >> 8);
        match &mut self.storage {
            Storage::Uniform(old) if *old == state => return,
            Storage::Uniform(old) => {
                let mut indices = Indices::zeros();
                indices.set(at.index(), 1);
                self.storage = Storage::Paletted { palette: vec![*old, state], indices };
                return;
            }
            Storage::Paletted { palette, indices } => {
                if let Some(index) = palette_index(palette, state) {
                    return indices.set(at.index(), index);
                }
            }
            Storage::Direct(states) => return states[at.index()] = state,
        }
        // Packing afresh also forgets the states that are no longer used.
        let mut states = std::array::from_fn(|index| self.at_index(index));
        states[at.index()] = state;
        *self = Self { originals: self.originals.take(), ..Self::from_states(&states) };
    }

    /// False only if no cell has a `wanted` state.
    pub fn may_hold(&self, wanted: impl Fn(StateId) -> bool) -> bool {
        self.paletted().is_none_or(|states| states.palette.iter().any(|&state| wanted(state)))
    }

    pub(crate) fn occupied_layers(&self) -> u16 {
        self.occupied_layers
    }

    #[inline]
    pub(crate) fn paletted(&self) -> Option<Paletted<'_>> {
        match &self.storage {
            Storage::Uniform(state) => Some(Paletted::uniform(state)),
            Storage::Paletted { palette, indices } => {
                Some(Paletted { palette, indices: indices.reader() })
            }
            Storage::Direct(_) => None,
        }
    }

    #[inline]
    fn at_index(&self, index: usize) -> StateId {
        match &self.storage {
            Storage::Uniform(state) => *state,
            Storage::Paletted { palette, indices } => {
                palette[usize::from(indices.reader().get(index))]
            }
            Storage::Direct(states) => states[index],
        }
    }
}

/// Finds `state` in the palette, or adds it. `None` if the palette is full.
fn palette_index(palette: &mut Vec<StateId>, state: StateId) -> Option<u8> {
    let index = palette.iter().position(|&known| known == state).unwrap_or(palette.len());
    let index = u8::try_from(index).ok()?;
    if usize::from(index) == palette.len() {
        palette.push(state);
    }
    Some(index)
}
