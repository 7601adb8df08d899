//! The table of every distinct quad that a face can point to.

use glam::{Vec2, Vec3};
use rustc_hash::FxHashMap;
use scree_physics::Direction;

use crate::Face;
use crate::coverage::{Shape, Shapes};
use crate::lighting::Probes;

/// A textured quad in its cell's own coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// Counter-clockwise, as seen from the side that is drawn.
    pub corners: [Vec3; 4],
    pub uvs: [Vec2; 4],
    /// Whatever number the texture was given when the models were baked.
    pub texture: u16,
    pub shading: Shading,
    /// Whether the climate shifts its colour.
    pub is_tinted: bool,
    /// If so, the heights of its corners are those that each face gives.
    pub is_fluid: bool,
}

/// How daylight falls on a quad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shading {
    /// As on a surface that looks this way, or nearly so.
    Toward(Direction),
    /// The same from every side, as on a plant.
    Even,
    /// Not at all, since it gives its own light.
    Glowing,
}

/// How the quads of one block are to be baked.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Finish {
    pub glows: bool,
    pub is_tinted: bool,
    pub is_fluid: bool,
}

/// What the mesher needs to place a quad.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub quad: u32,
    pub facing: Option<Direction>,
    /// The side of the cell that it lies in, and how much of that side must be covered to hide it.
    pub boundary: Option<(Direction, Shape)>,
}

pub(crate) struct QuadTable<'a> {
    pub quads: Vec<Quad>,
    /// By quad.
    pub pieces: Vec<Piece>,
    /// For each quad, which of `probes` finds its light.
    pub probe_numbers: Vec<u16>,
    /// Few are distinct. `None` is for a quad that takes the light of its own cell.
    pub probes: Vec<Option<Probes>>,
    pub shapes: Shapes,
    known_probes: FxHashMap<Option<Probes>, u16>,
    known: FxHashMap<Key<'a>, u32>,
    number_texture: &'a dyn Fn(&str) -> u16,
}

#[derive(PartialEq, Eq, Hash)]
struct Key<'a> {
    corners: [u32; 12],
    uvs: [u32; 8],
    texture: &'a str,
    shaded: bool,
    finish: Finish,
}

impl<'a> QuadTable<'a> {
    pub(crate) fn new(number_texture: &'a dyn Fn(&str) -> u16) -> Self {
        let (quads, pieces, probe_numbers, probes, known_probes, known) = Default::default();
        let shapes = Shapes::new();
        Self { quads, pieces, probe_numbers, probes, shapes, known_probes, known, number_texture }
    }

    /// Finds `source` in the table, or adds it.
    pub(crate) fn piece(&mut self, source: &scree_blocks::Quad<'a>, finish: Finish) -> Piece {
        let key = Key {
            corners: bytemuck::cast(source.corners.map(|corner| corner.to_array())),
            uvs: bytemuck::cast(source.uvs.map(|uv| uv.to_array())),
            texture: source.texture,
            shaded: source.shaded,
            finish,
        };
        if let Some(&quad) = self.known.get(&key) {
            return self.pieces[quad as usize];
        }
        let piece = self.add(source, finish);
        self.known.insert(key, piece.quad);
        self.pieces.push(piece);
        piece
    }

    fn add(&mut self, source: &scree_blocks::Quad<'_>, finish: Finish) -> Piece {
        assert!(self.quads.len() < Face::MAX_QUADS, "more quads than a face can point to");
        let (quad, facing) = (self.quads.len() as u32, source.facing());
        let shading = match () {
            () if finish.glows => Shading::Glowing,
            () if source.shaded => Shading::Toward(nearest_direction(source.normal())),
            () => Shading::Even,
        };
        let is_smooth = matches!(shading, Shading::Toward(_));
        let probes = facing.filter(|_| is_smooth).map(|to| Probes::new(source.corners, to));
        self.probe_numbers.push(*self.known_probes.entry(probes).or_insert_with(|| {
            self.probes.push(probes);
            u16::try_from(self.probes.len() - 1).expect("at most 65,536 ways to light a quad")
        }));
        self.quads.push(Quad {
            corners: source.corners,
            uvs: source.uvs,
            texture: (self.number_texture)(source.texture),
            shading,
            is_tinted: finish.is_tinted,
            is_fluid: finish.is_fluid,
        });
        let boundary = source.boundary().map(|side| (side, self.shapes.of(source.corners, side)));
        Piece { quad, facing, boundary }
    }
}

fn nearest_direction(normal: Vec3) -> Direction {
    let agreement = |side: &Direction| side.offset().as_vec3().dot(normal);
    let nearest = Direction::ALL.into_iter().max_by(|a, b| agreement(a).total_cmp(&agreement(b)));
    nearest.unwrap_or(Direction::Up)
}
