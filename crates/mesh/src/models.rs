//! Every block state's model, baked into tables that the mesher reads.

use std::ops::Range;

use scree_blocks::{Look, Registry, State, StateId};
use scree_physics::{Cell, FluidKind};

use crate::coverage::{Shape, Shapes};
use crate::cubes::CubeSide;
use crate::fluid::{FluidPieces, Pool};
use crate::lighting::{Octants, Probes};
use crate::padded::Traits;
use crate::quad::{Finish, Piece, QuadTable};
use crate::{Layer, Quad};

/// Each fluid, and the block whose texture and look it takes.
const FLUIDS: [(FluidKind, &str); 2] = [(FluidKind::Water, "water"), (FluidKind::Lava, "lava")];

pub struct Models {
    states: Vec<Baked>,
    /// By state, apart from the rest so that they stay in the cache.
    pub(crate) traits: Vec<Traits>,
    /// The quads of each state in turn.
    lists: Vec<u32>,
    quads: Vec<Quad>,
    /// By quad, as is the next.
    pieces: Vec<Piece>,
    probe_numbers: Vec<u16>,
    probes: Vec<Option<Probes>>,
    pub(crate) shapes: Shapes,
    fluids: [FluidPieces; FLUIDS.len()],
}

/// What the mesher knows of one state.
pub(crate) struct Baked {
    pieces: Range<u32>,
    pub layer: Layer,
    /// How much of each side of the cell its quads take up.
    pub sides: [Shape; 6],
    /// Names the block, if two of it side by side draw no face between them.
    pub seam: Option<StateId>,
    /// By direction, if it is an opaque or leafy cube of just six whole faces.
    pub cube: Option<[CubeSide; 6]>,
    /// The parts that darken the corners near them.
    pub dense: Octants,
    /// The parts that hold no light and let none by.
    pub sealed: Octants,
    pub pool: Option<Pool>,
    /// Whether a fluid stands level against it, and does not slope down to it.
    pub is_bank: bool,
}

impl Models {
    /// `number_texture` turns a texture's name into the number that [`Quad::texture`] will hold.
    pub fn bake(registry: &Registry, number_texture: impl Fn(&str) -> u16) -> Self {
        let mut table = QuadTable::new(&number_texture);
        let fluids = FLUIDS.map(|(kind, name)| {
            FluidPieces::bake(kind, registry.state(registry.known_state(name)).block, &mut table)
        });
        let (mut states, mut lists) = (Vec::<Baked>::new(), Vec::new());
        for state in registry.states() {
            // Nearly half of all states differ from an earlier one only by the water in them.
            let dry = state.with_text("waterlogged", "false");
            let baked = match dry.and_then(|dry| states.get(dry.id.index())) {
                Some(dry) => dry.flooded(registry.cell(state.id)),
                None => bake_state(registry, state, &mut table, &mut lists),
            };
            states.push(baked);
        }
        let traits = states.iter().map(Baked::traits).collect();
        let QuadTable { quads, pieces, probe_numbers, probes, shapes, .. } = table;
        Self { states, traits, lists, quads, pieces, probe_numbers, probes, shapes, fluids }
    }

    /// The table that faces point into. No two of its quads are alike.
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    #[inline]
    pub(crate) fn state(&self, id: StateId) -> &Baked {
        &self.states[id.index()]
    }

    pub(crate) fn fluid(&self, kind: FluidKind) -> &FluidPieces {
        &self.fluids[FLUIDS.iter().position(|&(known, _)| known == kind).unwrap_or_default()]
    }

    #[inline]
    pub(crate) fn pieces(&self, state: &Baked) -> impl Iterator<Item = Piece> {
        let list = &self.lists[state.pieces.start as usize..state.pieces.end as usize];
        list.iter().map(|&quad| self.pieces[quad as usize])
    }

    /// Where to look for a quad's light. `None` if it takes its own cell's.
    #[inline]
    pub(crate) fn probes(&self, quad: u32) -> Option<&Probes> {
        self.probes[usize::from(self.probe_numbers[quad as usize])].as_ref()
    }
}

impl Baked {
    fn flooded(&self, wet: &Cell) -> Self {
        Self {
            pieces: self.pieces.clone(),
            pool: wet.fluid().map(Pool::new),
            is_bank: true,
            ..*self
        }
    }

    fn traits(&self) -> Traits {
        let is_water = self.pool.is_some_and(|pool| pool.kind == FluidKind::Water);
        let is_model = self.cube.is_none() && !self.pieces.is_empty();
        Traits::of([
            (Traits::SOLID, self.layer == Layer::Opaque && self.sides == [Shape::WHOLE; 6]),
            (Traits::CUBE, self.cube.is_some()),
            (Traits::MODEL, is_model || (self.pool.is_some() && !is_water)),
            (self.pool.map_or(Traits::WATER, |it| Traits::of_fluid(it.kind)), self.pool.is_some()),
            (Traits::DENSE, self.dense == Octants::ALL),
            (Traits::SEALED, self.sealed == Octants::ALL),
            (Traits::UNEVEN, self.dense.is_partial() || self.sealed.is_partial()),
        ])
    }
}

fn bake_state<'a>(
    registry: &Registry,
    state: State<'a>,
    table: &mut QuadTable<'a>,
    lists: &mut Vec<u32>,
) -> Baked {
    let (block, cell, first) = (state.block, registry.cell(state.id), lists.len() as u32);
    let mut sides = [Shape::NOTHING; 6];
    let finish = Finish { glows: block.glows(), is_tinted: block.is_tinted(), is_fluid: false };
    for quad in &state.model().quads {
        let piece = table.piece(quad, finish);
        if let Some((side, shape)) = piece.boundary {
            sides[side as usize] = table.shapes.union(sides[side as usize], shape);
        }
        lists.push(piece.quad);
    }

    let is_cube = sides == [Shape::WHOLE; 6];
    let is_leafy = block.look() == Look::Cutout && is_cube && !block.is_seamless();
    let is_opaque = block.look() == Look::Opaque;
    let filled_if = |counts| Octants::filled_by(if counts { cell.collision() } else { &[] });
    let is_plain = (is_opaque || is_leafy) && !block.glows();
    Baked {
        pieces: first..lists.len() as u32,
        layer: if is_leafy { Layer::Canopy } else { block.look().into() },
        sides,
        seam: block.is_seamless().then(|| block.default_state().id),
        cube: CubeSide::all_of(&lists[first as usize..], table).filter(|_| is_plain),
        dense: filled_if(is_plain),
        sealed: filled_if(is_opaque),
        pool: cell.fluid().map(Pool::new),
        is_bank: !cell.collision().is_empty() || cell.fluid().is_some(),
    }
}
