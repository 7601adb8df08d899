//! What is drawn for a block state: textured quads in the cell's own coordinates.

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use scree_physics::{Aabb, Direction};

use crate::shape::turned_point;

/// One side of a flat, four-cornered piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad<'a> {
    /// Counter-clockwise, as seen from the side that is drawn.
    pub corners: [Vec3; 4],
    /// For each corner, from (0, 0) at the texture's top left to (1, 1) at its bottom right.
    pub uvs: [Vec2; 4],
    pub texture: &'a str,
    /// False for plants and the like, which look the same from every side.
    pub shaded: bool,
}

impl Quad<'_> {
    pub fn normal(&self) -> Vec3 {
        let [a, b, c, _] = self.corners;
        (b - a).cross(c - a).normalize()
    }

    /// The direction that it looks in, if that is along an axis.
    pub fn facing(&self) -> Option<Direction> {
        let normal = self.normal();
        Direction::ALL.into_iter().find(|side| side.offset().as_vec3().dot(normal) > 0.999)
    }

    /// The face of the cell that it lies in and looks out of. A neighbour there can hide it.
    pub fn boundary(&self) -> Option<Direction> {
        self.facing().filter(|side| {
            let plane = side.offset()[side.axis()].max(0) as f32;
            (self.corners[0][side.axis()] - plane).abs() < 1e-4
        })
    }

    fn reversed(mut self) -> Self {
        self.corners.reverse();
        self.uvs.reverse();
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model<'a> {
    pub quads: Vec<Quad<'a>>,
}

/// The textures for the sides of a model that faces north.
#[derive(Clone, Copy)]
pub(crate) struct Skin<'a> {
    pub top: &'a str,
    /// For faces that look up but are lower than the model's top.
    pub ledge: &'a str,
    pub bottom: &'a str,
    pub side: &'a str,
    pub front: &'a str,
}

impl<'a> Skin<'a> {
    pub(crate) fn plain(texture: &'a str) -> Self {
        Self { top: texture, ledge: texture, bottom: texture, side: texture, front: texture }
    }
}

impl<'a> Model<'a> {
    /// The faces of `boxes`, less those that another of them covers. Each face shows the part of
    /// its texture that lies at its own coordinates.
    pub(crate) fn of_boxes(boxes: &[Aabb], skin: Skin<'a>) -> Self {
        let summit = boxes.iter().map(|part| part.max.y).fold(0.0, f64::max);
        let mut quads = Vec::new();
        for part in boxes {
            for side in Direction::ALL {
                let texture = match side {
                    Direction::Up if part.max.y < summit => skin.ledge,
                    Direction::Up => skin.top,
                    Direction::Down => skin.bottom,
                    Direction::North => skin.front,
                    _ => skin.side,
                };
                if !boxes.iter().any(|other| covers(other, part, side)) {
                    quads.push(face(part, side, texture));
                }
            }
        }
        Self { quads }
    }

    /// Only the `side` face of `part`.
    pub(crate) fn face(part: Aabb, side: Direction, texture: &'a str) -> Self {
        Self { quads: vec![face(&part, side, texture)] }
    }

    /// The `side` face of `part`, drawn from both sides.
    pub(crate) fn sheet(part: Aabb, side: Direction, texture: &'a str) -> Self {
        let front = face(&part, side, texture);
        Self { quads: vec![front, front.reversed()] }
    }

    /// Two upright sheets that cross at the middle of the cell, up to the heights of `extent`.
    pub(crate) fn cross(extent: Aabb, texture: &'a str) -> Self {
        let mut middle = extent;
        (middle.min.z, middle.max.z) = (0.5, 0.5);
        let sheet = Self::sheet(middle, Direction::South, texture);
        let at_angle = |degrees: f32| {
            sheet.clone().about_centre(Affine3A::from_rotation_y(degrees.to_radians()))
        };
        at_angle(45.0).and(at_angle(-45.0)).unshaded()
    }

    pub(crate) fn and(mut self, other: Self) -> Self {
        self.quads.extend(other.quads);
        self
    }

    pub(crate) fn unshaded(mut self) -> Self {
        self.quads.iter_mut().for_each(|quad| quad.shaded = false);
        self
    }

    /// Changes the quads that look toward `side`.
    pub(crate) fn edit(mut self, side: Direction, change: impl Fn(&mut Quad<'a>)) -> Self {
        self.quads.iter_mut().filter(|quad| quad.facing() == Some(side)).for_each(change);
        self
    }

    /// Flips the north side's texture, so that it matches the south side's as if seen through it.
    pub(crate) fn see_through(self) -> Self {
        self.edit(Direction::North, |quad| quad.uvs = quad.uvs.map(|uv| vec2(1.0 - uv.x, uv.y)))
    }

    /// Moves every corner. Textures go with them.
    pub(crate) fn warped(mut self, warp: impl Fn(Vec3) -> Vec3) -> Self {
        self.quads.iter_mut().for_each(|quad| quad.corners = quad.corners.map(&warp));
        self
    }

    /// Turns a model that faces north to face `facing`.
    pub(crate) fn turned(self, facing: Direction) -> Self {
        self.warped(|point| turned_point(point, facing))
    }

    /// Swaps east and west, if `wanted`.
    pub(crate) fn mirrored_if(self, wanted: bool) -> Self {
        if !wanted {
            return self;
        }
        let quads = self.warped(|p| vec3(1.0 - p.x, p.y, p.z)).quads;
        Self { quads: quads.into_iter().map(Quad::reversed).collect() }
    }

    fn about_centre(self, transform: Affine3A) -> Self {
        self.warped(|point| transform.transform_point3(point - 0.5) + 0.5)
    }
}

/// Whether `cover` hides the whole `side` face of `part`.
fn covers(cover: &Aabb, part: &Aabb, side: Direction) -> bool {
    let axis = side.axis();
    let mut skin = part.shifted(side.offset().as_dvec3() / 64.0);
    if side.offset()[axis] > 0 {
        skin.min[axis] = skin.max[axis];
    } else {
        skin.max[axis] = skin.min[axis];
    }
    cover.min.cmple(skin.min).all() && cover.max.cmpge(skin.max).all()
}

fn face<'a>(part: &Aabb, side: Direction, texture: &'a str) -> Quad<'a> {
    // Right and down in the texture, as seen from outside.
    let (right, down) = match side {
        Direction::Down => (Vec3::X, Vec3::NEG_Z),
        Direction::Up => (Vec3::X, Vec3::Z),
        level => (level.counter_clockwise().offset().as_vec3(), Vec3::NEG_Y),
    };
    let (centre, half) = (part.centre().as_vec3(), (part.max - part.min).as_vec3() / 2.0);
    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]
        .map(|(u, v)| centre + (side.offset().as_vec3() + right * u + down * v) * half);
    let uvs = corners.map(|corner| vec2((corner - 0.5).dot(right), (corner - 0.5).dot(down)) + 0.5);
    Quad { corners, uvs, texture, shaded: true }
}
