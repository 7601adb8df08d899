//! The faces of water and lava, whose surfaces slope from one level to the next.

use glam::{IVec3, Vec3, ivec3, vec2, vec3};
use scree_blocks::{Block, Look, Quad};
use scree_physics::{Direction, Fluid, FluidKind};

use crate::face::Corners;
use crate::groups::Bins;
use crate::padded::{Padded, Traits, place};
use crate::quad::{Finish, Piece, QuadTable};
use crate::{Face, Layer, lighting};

/// Heights are in ninths of a block. This one fills the cell.
const BRIM: u8 = 9;

/// The fluid in a cell.
#[derive(Clone, Copy)]
pub(crate) struct Pool {
    pub kind: FluidKind,
    height: u8,
}

impl Pool {
    pub(crate) fn new(fluid: Fluid) -> Self {
        Self { kind: fluid.kind(), height: (fluid.height() * f32::from(BRIM)).round() as u8 }
    }
}

pub(crate) struct FluidPieces {
    layer: Layer,
    floor: Piece,
    /// As seen from above and from below.
    surfaces: [Piece; 2],
    walls: [Piece; 4],
}

impl FluidPieces {
    pub(crate) fn bake<'a>(kind: FluidKind, block: &'a Block, table: &mut QuadTable<'a>) -> Self {
        let (texture, is_tinted) = (block.texture("all"), kind == FluidKind::Water);
        let finish = Finish { glows: block.glows(), is_tinted, is_fluid: true };
        let mut piece = |corners: [Vec3; 4], uvs| {
            table.piece(&Quad { corners, uvs, texture, shaded: true }, finish)
        };
        let square = [vec2(0.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)];
        let mut sheet = |height: f32, facing: Direction| {
            let mut uvs = square;
            if facing == Direction::Down {
                uvs.reverse();
            }
            piece(uvs.map(|uv| vec3(uv.x, height, uv.y)), uvs)
        };
        let floor = sheet(0.0, Direction::Down);
        let surfaces = [Direction::Up, Direction::Down].map(|to| sheet(Fluid::WATER.height(), to));
        let walls = Direction::HORIZONTAL.map(|side| {
            let right = side.counter_clockwise().offset().as_vec3();
            let top_left = vec3(0.5, 1.0, 0.5) + (side.offset().as_vec3() - right) / 2.0;
            piece(square.map(|uv| top_left + right * uv.x - Vec3::Y * uv.y), square)
        });
        let layer = if block.look() == Look::Opaque { Layer::Molten } else { Layer::Translucent };
        Self { layer, floor, surfaces, walls }
    }
}

/// Adds the faces of the fluid in `cell`, if there is any.
pub(crate) fn add(cells: &Padded<'_>, cell: IVec3, bins: &mut Bins) {
    let Some(Pool { kind, .. }) = cells.state(cell).pool else { return };
    let wet = Traits::of_fluid(kind);
    let is_wet = |cell| cells.traits(place(cell)).has(wet);
    let depth = |cell| {
        let state = cells.state(cell);
        match state.pool.filter(|pool| pool.kind == kind) {
            None => (!state.is_bank).then_some(0),
            Some(_) if is_wet(cell + IVec3::Y) => Some(BRIM),
            Some(pool) => Some(pool.height),
        }
    };
    let mut depths = [[None; 3]; 3];
    for (index, to) in (0..).zip(depths.as_flattened_mut()) {
        *to = depth(cell + ivec3(index / 3 - 1, 0, index % 3 - 1));
    }
    let top = |x: usize, z: usize| {
        corner_height(depths[1][1], [depths[x][1], depths[1][z]], depths[x][z])
    };
    let tops = [[top(0, 0), top(0, 2)], [top(2, 0), top(2, 2)]];
    let height = |corner: Vec3| {
        if corner.y > 0.5 {
            tops[usize::from(corner.x > 0.5)][usize::from(corner.z > 0.5)]
        } else {
            0
        }
    };

    let pieces = cells.models.fluid(kind);
    let is_bare = |piece: &&Piece| {
        piece.boundary.is_some_and(|(side, _)| !is_wet(cell + side.offset()))
            && cells.cover(cell, **piece).is_none_or(|cover| cover.layer != Layer::Opaque)
    };
    let surfaces = if depths[1][1] < Some(BRIM) { &pieces.surfaces[..] } else { &[] };
    for piece in pieces.walls.iter().chain([&pieces.floor]).filter(is_bare).chain(surfaces) {
        let outline = &cells.models.quads()[piece.quad as usize].corners;
        let lit = lighting::of_quad(cells, place(cell), piece.quad);
        let corners: [_; 4] =
            std::array::from_fn(|at| lit.get(at).with_height(height(outline[at])));
        // A slope can be seen from below its own height, so it cannot be skipped by direction.
        let is_sloping = piece.boundary.is_none()
            && corners.iter().any(|corner| corner.height() != corners[0].height());
        let facing = piece.facing.filter(|_| !is_sloping);
        bins.bin(pieces.layer, facing).push(Face::new(
            cell,
            IVec3::ONE,
            piece.quad,
            Corners::new(corners),
        ));
    }
}

/// The mean depth of the four cells at a corner, so that neighbours meet with no step and the fluid
/// curls over an open edge. A bank, which is `None`, has no say, and a full cell has the most.
fn corner_height(own: Option<u8>, sides: [Option<u8>; 2], across: Option<u8>) -> u8 {
    let is_joined = sides.iter().any(|&side| side > Some(0));
    let (mut sum, mut weights) = (0, 0);
    for depth in [own, sides[0], sides[1], across.filter(|_| is_joined)].into_iter().flatten() {
        if depth == BRIM {
            return BRIM;
        }
        let weight = if depth == BRIM - 1 { 10 } else { 1 };
        (sum, weights) = (sum + weight * u16::from(depth), weights + weight);
    }
    ((sum + weights / 2) / weights).max(1) as u8
}
