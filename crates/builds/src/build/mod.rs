//! A box of blocks, with its block entities and entities.

mod bulk;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use glam::IVec3;
use rustc_hash::FxHashMap;

pub(crate) use self::bulk::filled_runs;
use crate::limits::{CUBES, SIDE, STATES};
use crate::{BlockEntity, BlockState, Entity, Fault, Format};

/// 16³ cells, each a place in a palette, at `(y * 16 + z) * 16 + x`.
pub type Cube = [u16; 4096];

/// Cells are counted from the lowest corner. Those never set are blank, and cost nothing.
#[derive(Clone, Debug)]
pub struct Build {
    size: IVec3,
    palette: Vec<BlockState>,
    places: FxHashMap<BlockState, u16>,
    cubes: BTreeMap<Rank, Box<Cube>>,
    block_entities: BTreeMap<Rank, BlockEntity>,
    pub entities: Vec<Entity>,
    /// Java Edition's number for the version that saved it. Its blocks have today's names anyway.
    pub data_version: Option<i32>,
    /// What it was read from.
    pub format: Option<Format>,
    pub name: Option<String>,
    pub author: Option<String>,
    /// Where the lowest corner lands in a paste, from the one who pastes.
    pub offset: IVec3,
    /// What its file holds that it does not, as "its biomes".
    pub left_behind: Vec<&'static str>,
    /// Whether it has items or entities from before 1.13, which we do not rename.
    pub(crate) has_old_names: bool,
}

/// A position that sorts as files list their cells: x fastest, then z, then y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank([i32; 3]);

impl Rank {
    fn of(pos: IVec3) -> Self {
        Self([pos.y, pos.z, pos.x])
    }

    fn pos(self) -> IVec3 {
        let [y, z, x] = self.0;
        IVec3::new(x, y, z)
    }
}

impl Build {
    /// The place of what fills the cells that were never set.
    pub const BLANK: u16 = 0;

    /// A box of air.
    pub fn new(size: IVec3) -> Result<Self, Fault> {
        Self::filled(size, BlockState::air())
    }

    /// A box of structure void, which a paste leaves as it is.
    pub fn unspecified(size: IVec3) -> Result<Self, Fault> {
        Self::filled(size, BlockState::void())
    }

    fn filled(size: IVec3, blank: BlockState) -> Result<Self, Fault> {
        let IVec3 { x, y, z } = size;
        if size.min_element() < 0 {
            return Err(Fault::damaged(format!("its size is {x} x {y} x {z}")));
        } else if size.max_element() > SIDE {
            return Err(too_long(size));
        }
        Ok(Self {
            size,
            places: FxHashMap::from_iter([(blank.clone(), Self::BLANK)]),
            palette: vec![blank],
            cubes: BTreeMap::new(),
            block_entities: BTreeMap::new(),
            entities: Vec::new(),
            data_version: None,
            format: None,
            name: None,
            author: None,
            offset: IVec3::ZERO,
            left_behind: Vec::new(),
            has_old_names: false,
        })
    }

    pub fn size(&self) -> IVec3 {
        self.size
    }

    /// The number of cells in the box.
    pub fn volume(&self) -> u64 {
        self.size.as_u64vec3().element_product()
    }

    pub fn contains(&self, pos: IVec3) -> bool {
        pos.cmpge(IVec3::ZERO).all() && pos.cmplt(self.size).all()
    }

    /// Each state once. Some may be in no cell.
    pub fn palette(&self) -> &[BlockState] {
        &self.palette
    }

    /// The place of `state` in the palette, which gains it if need be.
    pub(crate) fn place_of(&mut self, state: &BlockState) -> Result<u16, Fault> {
        if let Some(&place) = self.places.get(state) {
            return Ok(place);
        } else if self.palette.len() == STATES {
            return Err(too_many_states());
        }
        let place = self.palette.len() as u16;
        self.palette.push(state.clone());
        self.places.insert(state.clone(), place);
        Ok(place)
    }

    /// Outside the box, cells are blank.
    pub fn get(&self, pos: IVec3) -> &BlockState {
        &self.palette[usize::from(self.place_at(pos))]
    }

    pub fn place_at(&self, pos: IVec3) -> u16 {
        self.cube(pos >> 4).map_or(Self::BLANK, |cube| cube[index_in_cube(pos)])
    }

    /// Does nothing outside the box.
    pub fn set(&mut self, pos: IVec3, state: &BlockState) -> Result<(), Fault> {
        let place = self.place_of(state)?;
        self.set_place(pos, place)
    }

    /// The quick way to [`set`](Self::set) many cells, with a place from
    /// [`place_of`](Self::place_of).
    pub(crate) fn set_place(&mut self, pos: IVec3, place: u16) -> Result<(), Fault> {
        assert!(usize::from(place) < self.palette.len(), "{place} is not in the palette");
        if self.contains(pos) && (place != Self::BLANK || self.cube(pos >> 4).is_some()) {
            self.cube_mut(pos >> 4)?[index_in_cube(pos)] = place;
        }
        Ok(())
    }

    /// The cube whose lowest cell is `16 * at`, unless it is blank. Cells beyond the box are blank.
    pub(crate) fn cube(&self, at: IVec3) -> Option<&Cube> {
        self.cubes.get(&Rank::of(at)).map(|cube| &**cube)
    }

    /// Every cube that is not blank, from the bottom up, with a sixteenth of its lowest cell.
    pub fn cubes(&self) -> impl ExactSizeIterator<Item = (IVec3, &Cube)> {
        self.cubes.iter().map(|(at, cube)| (at.pos(), &**cube))
    }

    /// Every cell that is not blank, with its place, cube by cube.
    pub fn cells(&self) -> impl Iterator<Item = (IVec3, u16)> {
        self.cubes().flat_map(|(at, cube)| {
            let filled = cube.iter().enumerate().filter(|&(_, &place)| place != Self::BLANK);
            filled.map(move |(index, &place)| (at * 16 + cell_in_cube(index), place))
        })
    }

    /// How many cells hold each state of the palette.
    pub fn census(&self) -> Vec<u64> {
        let mut counts = vec![0; self.palette.len()];
        for cube in self.cubes.values() {
            for &place in cube.iter().filter(|&&place| place != Self::BLANK) {
                counts[usize::from(place)] += 1;
            }
        }
        counts[usize::from(Self::BLANK)] = self.volume() - counts.iter().sum::<u64>();
        counts
    }

    pub fn block_entity(&self, pos: IVec3) -> Option<&BlockEntity> {
        self.block_entities.get(&Rank::of(pos))
    }

    pub fn block_entities(&self) -> impl ExactSizeIterator<Item = (IVec3, &BlockEntity)> {
        self.block_entities.iter().map(|(pos, entity)| (pos.pos(), entity))
    }

    /// Does nothing outside the box.
    pub fn set_block_entity(&mut self, pos: IVec3, entity: BlockEntity) {
        if self.contains(pos) {
            self.block_entities.insert(Rank::of(pos), entity);
        }
    }

    pub(crate) fn leave_behind(&mut self, what: &'static str) {
        if !self.left_behind.contains(&what) {
            self.left_behind.push(what);
        }
    }

    pub(crate) fn cube_mut(&mut self, at: IVec3) -> Result<&mut Cube, Fault> {
        Self::cube_in(&mut self.cubes, at)
    }

    fn cube_in(cubes: &mut BTreeMap<Rank, Box<Cube>>, at: IVec3) -> Result<&mut Cube, Fault> {
        let is_full = cubes.len() == CUBES;
        Ok(match cubes.entry(Rank::of(at)) {
            Entry::Occupied(cube) => cube.into_mut(),
            Entry::Vacant(_) if is_full => return Err(too_many_cubes()),
            Entry::Vacant(gap) => gap.insert(blank_cube()?),
        })
    }
}

pub(crate) fn too_long(IVec3 { x, y, z }: IVec3) -> Fault {
    Fault::TooLarge(format!("its size is {x} x {y} x {z}, and a side may be {SIDE} at most"))
}

pub(crate) fn too_many_states() -> Fault {
    Fault::TooLarge(format!("it has over {STATES} different block states"))
}

pub(crate) fn too_many_cubes() -> Fault {
    Fault::TooLarge(format!("its blocks lie in over {CUBES} cubes of 16 x 16 x 16"))
}

pub(crate) fn blank_cube() -> Result<Box<Cube>, Fault> {
    let mut cells = Vec::new();
    cells.try_reserve_exact(4096)?;
    cells.resize(4096, Build::BLANK);
    Ok(cells.try_into().expect("it has a cube's length"))
}

pub(crate) fn index_in_cube(pos: IVec3) -> usize {
    let IVec3 { x, y, z } = pos & 15;
    ((y * 16 + z) * 16 + x) as usize
}

pub(crate) fn cell_in_cube(index: usize) -> IVec3 {
    let index = index as i32;
    IVec3::new(index & 15, index >> 8, index >> 4 & 15)
}
