//! The fast path for plain cubes: hides their faces a row at a time, and lights the rest.

use glam::{IVec3, Vec2};
use scree_physics::Direction;

use crate::coverage::Shape;
use crate::face::Corners;
use crate::groups::Bins;
use crate::padded::{Padded, Rows, Traits, place, step};
use crate::quad::{Piece, QuadTable};
use crate::sheet::{Bits, Sheet, combine};
use crate::tiles::{Tile, Tiles};
use crate::{Face, Layer, Quad, Shading, lighting};

/// One whole side of a cube. Its low two bits are the corner of a [`Tile`] at which its quad
/// starts, and the rest are the quad.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct CubeSide(u32);

impl CubeSide {
    /// `None` unless `quads` are six whole sides that each show a whole texture.
    pub(crate) fn all_of(quads: &[u32], table: &QuadTable<'_>) -> Option<[Self; 6]> {
        let whole_side = |side: Direction| {
            let mut pieces = quads.iter().map(|&quad| table.pieces[quad as usize]);
            let piece = pieces.find(|it| it.boundary == Some((side, Shape::WHOLE)))?;
            let Quad { corners, uvs, shading, .. } = table.quads[piece.quad as usize];
            let [u, v] = plane_axes(side).map(|axis| usize::from(corners[0][axis] > 0.5));
            let repeats = (uvs[0] - uvs[2]).abs() == Vec2::ONE
                && corners.iter().all(|it| it.abs_diff_eq(it.round(), 1e-4));
            (repeats && shading == Shading::Toward(side))
                .then_some(Self(piece.quad << 2 | [[0, 3], [1, 2]][u][v]))
        };
        let sides: Option<Vec<_>> = Direction::ALL.into_iter().map(whole_side).collect();
        sides.filter(|_| quads.len() == 6)?.try_into().ok()
    }

    #[inline]
    fn quad(self) -> u32 {
        self.0 >> 2
    }

    #[inline]
    fn first_corner(self) -> u32 {
        self.0 & 3
    }
}

/// The two axes that lie in a side.
#[inline]
fn plane_axes(side: Direction) -> [usize; 2] {
    [[2, 1], [0, 2], [0, 1]][side.axis()]
}

/// Adds the faces of every plain cube, front to back.
pub(crate) fn add_all(cells: &Padded<'_>, solid: &Rows, bins: &mut Bins) {
    let (cubes, tiles) = (&cells.rows(Traits::CUBE), &mut Tiles::new());
    // With each side compiled by itself, every step between cells is a constant.
    let sides =
        [add_side::<0>, add_side::<1>, add_side::<2>, add_side::<3>, add_side::<4>, add_side::<5>];
    for (add_side, side) in sides.into_iter().zip(Direction::ALL) {
        add_side(cells, &exposed(cubes, solid, side), tiles, bins);
    }
}

fn add_side<const SIDE: usize>(
    cells: &Padded<'_>,
    exposed: &[Sheet; 16],
    tiles: &mut Tiles,
    bins: &mut Bins,
) {
    let is_positive = Plane::<SIDE>::FACING.offset().max_element() > 0;
    for depth in (0..16).map(|depth| if is_positive { 15 - depth } else { depth }) {
        if exposed[depth] == [0; 16] {
            continue;
        }
        let plane = Plane::<SIDE> { depth };
        Bits::of(&exposed[depth]).for_each(|index| {
            if let Some(tile) = plane.tile(cells, index) {
                tiles.lay(index, tile);
            }
        });
        tiles.take_merged(|index, size, tile| {
            let face = plane.face(index, size, tile);
            bins.bin(tile.layer, Some(Plane::<SIDE>::FACING)).push(face);
        });
    }
}

/// By depth and then v, a bit for each u at which a cube has no solid neighbour on `side`.
fn exposed(cubes: &Rows, solid: &Rows, side: Direction) -> [Sheet; 16] {
    let mut planes = [[0; 16]; 16];
    for y in 0..16 {
        let start = IVec3::Y * y as i32;
        let sheet =
            combine(cubes.sheet(start), solid.sheet(start + side.offset()), |own, by| own & !by);
        match side.axis() {
            _ if sheet == [0; 16] => {}
            0 => Bits::of(&sheet).for_each(|index| planes[index % 16][y] |= 1 << (index / 16)),
            1 => planes[y] = sheet,
            _ => planes.iter_mut().zip(sheet).for_each(|(plane, bits)| plane[y] = bits),
        }
    }
    planes
}

/// The faces that look one way at one depth. An `index` in it is v times 16 plus u.
#[derive(Clone, Copy)]
struct Plane<const SIDE: usize> {
    depth: usize,
}

impl<const SIDE: usize> Plane<SIDE> {
    const FACING: Direction = Direction::ALL[SIDE];

    #[inline(always)]
    fn vector(u: usize, v: usize, depth: usize) -> IVec3 {
        let (mut vector, [u_axis, v_axis]) = ([depth as i32; 3], plane_axes(Self::FACING));
        (vector[u_axis], vector[v_axis]) = (u as i32, v as i32);
        vector.into()
    }

    #[inline(always)]
    fn cell(self, index: usize) -> IVec3 {
        Self::vector(index, index / 16, self.depth) & 15
    }

    /// A quad's corners run counter-clockwise as seen from outside, and on half the sides a tile's
    /// do not.
    #[inline(always)]
    fn rewound(corners: Corners) -> Corners {
        let normal = Self::vector(1, 0, 0).cross(Self::vector(0, 1, 0));
        if normal == Self::FACING.offset() { corners } else { corners.reversed() }
    }

    /// Lights an exposed face. `None` if something hides it after all.
    #[inline(always)]
    fn tile(self, cells: &Padded<'_>, index: usize) -> Option<Tile> {
        let (facing, cell) = (Self::FACING, self.cell(index));
        let (ahead, state) = (place(cell + facing.offset()), cells.state(cell));
        let side = state.cube.as_ref()?[facing as usize];
        let (mut layer, neighbour) = (state.layer, cells.traits(ahead));
        if neighbour.has(Traits::MODEL) {
            let boundary = Some((facing, Shape::WHOLE));
            layer =
                cells.layer(cell, Piece { quad: side.quad(), facing: Some(facing), boundary })?;
        } else if neighbour.has(Traits::CUBE) && layer == Layer::Canopy {
            layer = Layer::Thicket;
        }
        let steps = [step(Self::vector(1, 0, 0)), step(Self::vector(0, 1, 0))];
        let corners = if layer == Layer::Thicket {
            lighting::of_thicket(cells.lights[ahead])
        } else if let Some(corners) = lighting::of_side(cells, ahead, steps) {
            corners
        } else {
            let of_quad = lighting::of_quad(cells, place(cell), side.quad());
            Self::rewound(of_quad).turned(4 - side.first_corner())
        };
        Some(Tile { corners, side, layer })
    }

    #[inline(always)]
    fn face(self, index: usize, [width, height]: [usize; 2], tile: Tile) -> Face {
        let corners = Self::rewound(tile.corners.turned(tile.side.first_corner()));
        Face::new(self.cell(index), Self::vector(width, height, 1), tile.side.quad(), corners)
    }
}
