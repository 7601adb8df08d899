//! What a block state does to light.

use scree_physics::{Aabb, Cell, Contact, Direction};

use crate::support::covers;
use crate::tag::Tag;
use crate::{Look, State};

/// The families whose blocks stop light with the faces they cover. As in Java Edition, other part
/// blocks, such as carpets, doors and chests, let it all through.
const SHADING_FAMILIES: [&str; 5] = ["slab", "stairs", "snow", "farmland", "boxes"];

const BRIGHTEST: u8 = 15;
const WHOLE_FACE: u32 = 0b1111;

/// How a state gives, dims and stops light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Optics {
    emission: u8,
    /// 0 is clear, and [`BRIGHTEST`] lets nothing in.
    opacity: u8,
    /// Four bits for each direction: the quarters of that face which are covered. Opaque cubes
    /// have none, so that one that glows can shine out.
    covered: u32,
}

impl Optics {
    /// Air, glass and all else that light does not notice.
    pub const CLEAR: Self = Self { emission: 0, opacity: 0, covered: 0 };

    pub(crate) fn of(state: State<'_>, cell: &Cell) -> Self {
        let (block, emission) = (state.block, state.light_level());
        assert!(emission <= BRIGHTEST, "{}: light is at most {BRIGHTEST}", block.name());
        let fills_cell = cell.outline() == [Aabb::UNIT];
        let looks_opaque = block.look() == Look::Opaque;
        if fills_cell && looks_opaque {
            return Self { emission, opacity: BRIGHTEST, covered: 0 };
        }
        // A tall plant is outlined as a whole cell too, but there is nothing to it.
        let has_body = !cell.collision().is_empty() || cell.contact() == Some(Contact::Web);
        let dims = cell.fluid().is_some() || (fills_cell && has_body && !block.has(Tag::Clear));
        let shades = looks_opaque && SHADING_FAMILIES.contains(&block.family.name());
        let covered = if shades { covered_quarters(cell.outline()) } else { 0 };
        Self { emission, opacity: u8::from(dims), covered }
    }

    /// The level of block light that it gives.
    #[inline]
    pub fn emission(self) -> u8 {
        self.emission
    }

    /// Whether no light enters it from any side.
    #[inline]
    pub fn is_opaque(self) -> bool {
        self.opacity == BRIGHTEST
    }

    /// The levels that light loses on leaving this cell by `side` for the `next`: at least 1, and
    /// 15 where it is stopped.
    #[inline]
    pub fn cost(self, side: Direction, next: Self) -> u8 {
        if self.is_sealed(side, next) { BRIGHTEST } else { next.opacity.max(1) }
    }

    /// Whether the full light of the sky falls from this cell into the one `below` undimmed.
    #[inline]
    pub fn lets_sky_fall(self, below: Self) -> bool {
        below.opacity == 0 && !self.is_sealed(Direction::Down, below)
    }

    /// Whether the two faces that meet leave no gap between them, as a top and a bottom slab do.
    #[inline]
    fn is_sealed(self, side: Direction, next: Self) -> bool {
        let face = |optics: Self, side: Direction| optics.covered >> (4 * side as u32);
        (face(self, side) | face(next, side.opposite())) & WHOLE_FACE == WHOLE_FACE
    }
}

/// Opposite faces number their quarters alike, so that those which touch share a bit.
fn covered_quarters(boxes: &[Aabb]) -> u32 {
    let mut covered = 0;
    for side in Direction::ALL {
        for quarter in 0..4 {
            let mut patch = Aabb::UNIT;
            for (turn, half) in [(1, quarter & 1), (2, quarter >> 1)] {
                let axis = (side.axis() + turn) % 3;
                patch.min[axis] = f64::from(half) / 2.0;
                patch.max[axis] = patch.min[axis] + 0.5;
            }
            covered |= u32::from(covers(boxes, side, &patch)) << (4 * side as u32 + quarter);
        }
    }
    covered
}
