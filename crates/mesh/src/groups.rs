//! What the mesher makes: faces, grouped so that whole runs of them can be skipped.

use std::ops::Range;

use scree_blocks::Look;
use scree_physics::Direction;

use crate::{Face, Passages};

/// Faces that are drawn in the same way. Within each direction, translucent faces are in order
/// from back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Layer {
    Opaque,
    /// The outside of a mass of cutout cubes, such as leaves. From afar it can be drawn opaque.
    Canopy,
    /// The faces between such cubes, which show only through the holes in the canopy.
    Thicket,
    Cutout,
    /// An opaque fluid.
    Molten,
    Translucent,
}

impl Layer {
    pub const ALL: [Self; 6] =
        [Self::Opaque, Self::Canopy, Self::Thicket, Self::Cutout, Self::Molten, Self::Translucent];
}

impl From<Look> for Layer {
    fn from(look: Look) -> Self {
        match look {
            Look::Opaque => Self::Opaque,
            Look::Cutout => Self::Cutout,
            Look::Translucent => Self::Translucent,
        }
    }
}

const GROUPS: usize = Layer::ALL.len() * Groups::FACINGS.len();

/// Where in a mesh the faces of each layer and direction lie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Groups {
    starts: [u32; GROUPS + 1],
}

impl Groups {
    /// The directions within a layer, in the order in which they are stored. `None` is for
    /// slanted quads. An eye above the ground sees the first two of nearly every section.
    pub const FACINGS: [Option<Direction>; 7] = [
        None,
        Some(Direction::Up),
        Some(Direction::North),
        Some(Direction::West),
        Some(Direction::South),
        Some(Direction::East),
        Some(Direction::Down),
    ];

    #[inline]
    pub fn range(&self, layer: Layer, facing: Option<Direction>) -> Range<u32> {
        let group = group(layer, facing);
        self.starts[group]..self.starts[group + 1]
    }

    /// The faces of a layer, for each of [`FACINGS`](Self::FACINGS).
    #[inline]
    pub fn each(&self, layer: Layer) -> impl Iterator<Item = Range<u32>> {
        let starts = &self.starts[group(layer, None)..][..=Self::FACINGS.len()];
        starts.windows(2).map(|pair| pair[0]..pair[1])
    }

    /// The faces of a layer, whichever way they look.
    #[inline]
    pub fn whole(&self, layer: Layer) -> Range<u32> {
        let first = group(layer, None);
        self.starts[first]..self.starts[first + Self::FACINGS.len()]
    }
}

#[inline]
fn group(layer: Layer, facing: Option<Direction>) -> usize {
    /// Where each direction is in [`Groups::FACINGS`].
    const PLACES: [usize; 6] = [6, 1, 2, 4, 3, 5];
    layer as usize * Groups::FACINGS.len() + facing.map_or(0, |side| PLACES[side as usize])
}

/// Everything that is drawn for one section.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mesh {
    pub faces: Vec<Face>,
    pub groups: Groups,
    pub passages: Passages,
}

impl Mesh {
    pub(crate) fn without_faces(passages: Passages) -> Self {
        Self { faces: Vec::new(), groups: Groups { starts: [0; GROUPS + 1] }, passages }
    }

    pub fn group(&self, layer: Layer, facing: Option<Direction>) -> &[Face] {
        let range = self.groups.range(layer, facing);
        &self.faces[range.start as usize..range.end as usize]
    }
}

/// Faces on their way into a [`Mesh`].
pub(crate) struct Bins([Vec<Face>; GROUPS]);

impl Bins {
    pub(crate) fn new() -> Self {
        Self([const { Vec::new() }; GROUPS])
    }

    #[inline]
    pub(crate) fn bin(&mut self, layer: Layer, facing: Option<Direction>) -> &mut Vec<Face> {
        let bin = &mut self.0[group(layer, facing)];
        if bin.capacity() == 0 {
            // Enough for most, which spares them growing step by step.
            bin.reserve(256);
        }
        bin
    }

    /// Unlike [`bin`](Self::bin), it allocates nothing.
    pub(crate) fn faces_mut(&mut self, layer: Layer, facing: Option<Direction>) -> &mut [Face] {
        &mut self.0[group(layer, facing)]
    }

    pub(crate) fn into_mesh(self, passages: Passages) -> Mesh {
        let mut starts = [0; GROUPS + 1];
        for (group, bin) in self.0.iter().enumerate() {
            starts[group + 1] = starts[group] + bin.len() as u32;
        }
        Mesh { faces: self.0.concat(), groups: Groups { starts }, passages }
    }
}
