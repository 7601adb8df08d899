//! Water and lava: how deep a body is in them, and how they carry it.

use glam::{DVec3, IVec3};

use crate::terrain::{CellRange, block, cell_of};
use crate::{Aabb, Direction, Terrain};

/// Which fluid a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FluidKind {
    /// Water.
    Water,
    /// Lava, which destroys drops.
    Lava,
}

/// The fluid in a cell. It runs toward lower levels beside it, and carries bodies along.
///
/// Physics only reads fluids: making them spread is up to your game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fluid {
    kind: FluidKind,
    ninths: u8,
}

impl Fluid {
    /// Still water, as in a source or a waterlogged block.
    pub const WATER: Self = Self::new(FluidKind::Water, 0);
    /// A lava source.
    pub const LAVA: Self = Self::new(FluidKind::Lava, 0);

    /// `level` is Java Edition's: 0 for a source, 1 to 7 as it thins out, 8 or more when falling.
    pub const fn new(kind: FluidKind, level: u8) -> Self {
        Self { kind, ninths: if level < 8 { 8 - level } else { 8 } }
    }

    /// Which fluid it is.
    #[inline]
    pub const fn kind(self) -> FluidKind {
        self.kind
    }

    /// How high it stands in its cell, unless the same fluid is above it and so fills the cell.
    #[inline]
    pub fn height(self) -> f32 {
        f32::from(self.ninths) / 9.0
    }
}

impl FluidKind {
    /// The speed that a current adds in a tick.
    fn pull(self) -> f64 {
        match self {
            Self::Water => 0.014,
            Self::Lava => 0.007 / 3.0,
        }
    }
}

/// A body is in a fluid only if it reaches this far into the fluid's cell.
pub(crate) const MARGIN: f64 = 0.001;

/// How a body stands in one kind of fluid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Immersion {
    kind: FluidKind,
    /// From the bottom of the body, less its [`MARGIN`], up to the surface.
    pub depth: f64,
    /// The mean flow of the cells that the body touches.
    pub flow: DVec3,
}

impl Immersion {
    /// `None` if `body` is not in the fluid.
    pub(crate) fn measure(terrain: &impl Terrain, body: &Aabb, kind: FluidKind) -> Option<Self> {
        let body = body.shrunk(MARGIN);
        let (mut depth, mut flow, mut cells) = (0.0_f64, DVec3::ZERO, 0);
        CellRange::touched_by(&body).for_each(|at| {
            if let Some(surface) = surface(terrain, at, kind).filter(|&y| y >= body.min.y) {
                depth = depth.max(surface - body.min.y);
                flow += cell_flow(terrain, at, kind) * if depth < 0.4 { depth } else { 1.0 };
                cells += 1;
            }
        });
        (cells > 0).then(|| Self { kind, depth, flow: flow * (1.0 / f64::from(cells)) })
    }

    /// Adds the pull of the current to `velocity`.
    pub(crate) fn carry(&self, velocity: &mut DVec3) {
        /// A weaker pull on a still body would be lost to the walker's speed cut-off.
        const LEAST_PULL: f64 = 0.0045;
        if self.flow == DVec3::ZERO {
            return;
        }
        let mut pull = self.flow * self.kind.pull();
        if velocity.x.abs() < 0.003 && velocity.z.abs() < 0.003 && pull.length() < LEAST_PULL {
            pull = unit_or_zero(pull) * LEAST_PULL;
        }
        *velocity += pull;
    }
}

/// Whether any cell that `region` is in holds a fluid.
#[inline]
pub(crate) fn touches_fluid_cell(terrain: &impl Terrain, region: &Aabb) -> bool {
    CellRange::touched_by(region).any(|at| block(terrain, at).fluid.is_some())
}

pub(crate) fn is_under_water(terrain: &impl Terrain, point: DVec3) -> bool {
    surface(terrain, cell_of(point), FluidKind::Water).is_some_and(|y| y > point.y)
}

#[inline]
pub(crate) fn fluid_at(terrain: &impl Terrain, at: IVec3, kind: FluidKind) -> Option<Fluid> {
    block(terrain, at).fluid.filter(|fluid| fluid.kind == kind)
}

/// The world height of the fluid's top in the cell `at`.
#[inline]
fn surface(terrain: &impl Terrain, at: IVec3, kind: FluidKind) -> Option<f64> {
    let fluid = fluid_at(terrain, at, kind)?;
    let covered = fluid_at(terrain, at + IVec3::Y, kind).is_some();
    Some(f64::from(at.y) + if covered { 1.0 } else { f64::from(fluid.height()) })
}

/// The level direction in which the fluid at `at` runs downhill.
fn cell_flow(terrain: &impl Terrain, at: IVec3, kind: FluidKind) -> DVec3 {
    let height_at = |at| fluid_at(terrain, at, kind).map(Fluid::height);
    let own_height = height_at(at).unwrap_or_default();
    let mut flow = DVec3::ZERO;
    for side in Direction::HORIZONTAL {
        let beside = at + side.offset();
        let neighbour = block(terrain, beside);
        let height = if neighbour.fluid.is_none() && neighbour.collision().is_empty() {
            height_at(beside - IVec3::Y).map(|below| below - Fluid::WATER.height())
        } else {
            height_at(beside)
        };
        if let Some(height) = height {
            flow += side.offset().as_dvec3() * f64::from(own_height - height);
        }
    }
    unit_or_zero(flow)
}

/// Divides by the length, which rounds differently from glam's multiplying by its inverse.
pub(crate) fn unit_or_zero(vector: DVec3) -> DVec3 {
    let length = vector.length();
    if length < 1e-5 { DVec3::ZERO } else { vector / length }
}
