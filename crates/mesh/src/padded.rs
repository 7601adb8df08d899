//! A section with one cell of padding all round, so that the mesher has no border cases.

use glam::IVec3;
use scree_physics::FluidKind;
use scree_world::Light;

use crate::lighting::Sample;
use crate::models::Baked;
use crate::quad::Piece;
use crate::sheet::Sheet;
use crate::{Layer, Models, Snapshot};

const SIDE: usize = 18;
pub(crate) const CELLS: usize = SIDE * SIDE * SIDE;

/// How far apart two cells lie in a padded array.
#[inline]
pub(crate) const fn step(offset: IVec3) -> isize {
    (offset.x + (offset.z + offset.y * SIDE as i32) * SIDE as i32) as isize
}

/// The place in a padded array of a cell whose coordinates run from −1 to 16.
#[inline]
pub(crate) const fn place(cell: IVec3) -> usize {
    (step(cell) + step(IVec3::ONE)) as usize
}

/// The reverse of [`place`].
pub(crate) fn cell_at(place: usize) -> IVec3 {
    IVec3::from_array([place, place / SIDE / SIDE, place / SIDE].map(|it| (it % SIDE) as i32 - 1))
}

/// What is asked most often about a state, a bit for each answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Traits(pub u8);

impl Traits {
    /// It is opaque and takes up all six sides.
    pub(crate) const SOLID: Self = Self(1);
    /// It has a [`Baked::cube`].
    pub(crate) const CUBE: Self = Self(2);
    /// It has something else to draw, water aside.
    pub(crate) const MODEL: Self = Self(4);
    pub(crate) const WATER: Self = Self(8);
    /// All of it is [`Baked::dense`].
    pub(crate) const DENSE: Self = Self(16);
    /// All of it is [`Baked::sealed`].
    pub(crate) const SEALED: Self = Self(32);
    /// Only some of it is dense or sealed.
    pub(crate) const UNEVEN: Self = Self(64);
    const LAVA: Self = Self(128);

    pub(crate) fn of_fluid(kind: FluidKind) -> Self {
        if kind == FluidKind::Water { Self::WATER } else { Self::LAVA }
    }

    pub(crate) fn of(answers: [(Self, bool); 7]) -> Self {
        Self(answers.into_iter().filter(|&(_, holds)| holds).map(|(it, _)| it.0).sum())
    }

    #[inline]
    pub(crate) fn has(self, wanted: Self) -> bool {
        self.0 & wanted.0 != 0
    }
}

/// For each padded row along x, a bit for each of its 18 cells.
pub(crate) struct Rows([u32; SIDE * SIDE]);

impl Rows {
    pub(crate) const EMPTY: Self = Self([0; SIDE * SIDE]);

    fn with(wanted: Traits, traits: &[u8; CELLS]) -> Self {
        let shift = wanted.0.trailing_zeros();
        // The product gathers the low bit of each of eight bytes into its top byte.
        let gather = |bytes: &[u8]| {
            let word = u64::from_le_bytes(std::array::from_fn(|at| bytes[at]));
            ((word >> shift & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56)
                as u32
        };
        let mut rows = [0; SIDE * SIDE];
        for (bits, row) in rows.iter_mut().zip(traits.chunks_exact(SIDE)) {
            *bits = gather(&row[..8]) | gather(&row[8..16]) << 8 | gather(&row[10..]) << 10;
        }
        Self(rows)
    }

    /// The 16 × 16 level cells whose least is `start`, by z. Its x and z are −1, 0 or 1.
    #[inline]
    pub(crate) fn sheet(&self, start: IVec3) -> Sheet {
        let rows = &self.0[(start.y + 1) as usize * SIDE + (start.z + 1) as usize..][..16];
        let (mut sheet, shift) = ([0; 16], (start.x + 1) & 3);
        sheet.iter_mut().zip(rows).for_each(|(bits, row)| *bits = (row >> shift) as u16);
        sheet
    }
}

/// Its arrays are indexed by [`place`]. States are not among them, since few are ever needed.
pub(crate) struct Padded<'a> {
    pub models: &'a Models,
    snapshot: &'a Snapshot,
    traits: [u8; CELLS],
    pub lights: [Light; CELLS],
    pub samples: [Sample; CELLS],
}

impl<'a> Padded<'a> {
    #[inline]
    pub(crate) fn new(models: &'a Models, snapshot: &'a Snapshot) -> Self {
        let (lights, samples) = ([Light::DARK; CELLS], [Sample::default(); CELLS]);
        Self { models, snapshot, traits: [0; CELLS], lights, samples }
    }

    pub(crate) fn load_traits(&mut self) {
        self.snapshot.copy_traits(&self.models.traits, &mut self.traits);
    }

    /// Call after [`load_traits`](Self::load_traits).
    pub(crate) fn load_light(&mut self) {
        self.snapshot.copy_lights(&mut self.lights);
        for ((sample, &light), &traits) in
            self.samples.iter_mut().zip(&self.lights).zip(&self.traits)
        {
            *sample = Sample::of_cell(light, Traits(traits));
        }
    }

    /// What every cell has, and what any has.
    pub(crate) fn census(&self) -> [Traits; 2] {
        let all = self.traits.iter().fold(u8::MAX, |all, it| all & it);
        [all, self.traits.iter().fold(0, |any, it| any | it)].map(Traits)
    }

    pub(crate) fn rows(&self, wanted: Traits) -> Rows {
        Rows::with(wanted, &self.traits)
    }

    #[inline]
    pub(crate) fn traits(&self, place: usize) -> Traits {
        Traits(self.traits[place])
    }

    #[inline(always)]
    pub(crate) fn state(&self, cell: IVec3) -> &'a Baked {
        self.models.state(self.snapshot.state(cell))
    }

    /// The layer in which a piece of the block in `cell` is drawn. `None` if it is hidden.
    #[inline]
    pub(crate) fn layer(&self, cell: IVec3, piece: Piece) -> Option<Layer> {
        let state = self.state(cell);
        match self.cover(cell, piece) {
            Some(cover) if cover.layer == Layer::Opaque => None,
            Some(cover) if cover.seam.is_some() && cover.seam == state.seam => None,
            Some(cover) if [cover.layer, state.layer] == [Layer::Canopy; 2] => Some(Layer::Thicket),
            _ => Some(state.layer),
        }
    }

    /// The neighbour that lies against the whole of `piece`, whether or not it is see-through.
    #[inline]
    pub(crate) fn cover(&self, cell: IVec3, piece: Piece) -> Option<&'a Baked> {
        let (side, shape) = piece.boundary?;
        let neighbour = self.state(cell + side.offset());
        let cover = neighbour.sides[side.opposite() as usize];
        self.models.shapes.hides(cover, shape).then_some(neighbour)
    }
}
