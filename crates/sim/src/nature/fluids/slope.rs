//! Which way a fluid spreads: toward the nearest places where it can fall.

use glam::IVec3;
use scree_physics::{Direction, FluidKind};
use scree_world::{BlockPos, MIN_Y};

use crate::Level;
use crate::nature::traits::Intake;

/// How many steps away a fluid notices a way down.
const WATER_SIGHT: usize = 5;
const LAVA_SIGHT: usize = 3;
const SIDE: usize = 2 * WATER_SIGHT + 1;

/// A bit for each of [`Direction::HORIZONTAL`].
type Sides = u8;

impl Level {
    /// The sides on which a shortest way down starts. If there is none, all that are open.
    pub(super) fn ways_down(
        &mut self,
        at: BlockPos,
        kind: FluidKind,
    ) -> impl Iterator<Item = Direction> + use<> {
        let sides = || [1, 2, 4, 8].into_iter().zip(Direction::HORIZONTAL);
        let (mut open, mut dry): (Sides, Sides) = (0, 0);
        for (bit, side) in sides().filter(|&(_, side)| self.can_enter(at, side, kind)) {
            open |= bit;
            dry |= if self.traits(at.beside(side)).liquid.is_none() { bit } else { 0 };
        }
        // Most cells of a flood have no choice to make.
        let has_choice = dry != 0 && open.count_ones() > 1;
        let chosen = if has_choice { self.nearest_holes(at, open, kind) & dry } else { dry };
        sides().filter(move |&(bit, _)| chosen & bit != 0).map(|(_, side)| side)
    }

    /// Whether fluid at `at` can go on down, or has done.
    pub(super) fn is_over_hole(&self, at: BlockPos, kind: FluidKind) -> bool {
        let below = self.traits(at.beside(Direction::Down));
        let has_room = matches!(below.intake, Intake::Open | Intake::WashesAway)
            || below.liquid.is_some_and(|liquid| liquid.kind == kind);
        at.0.y == MIN_Y || (has_room && self.traits(at).opens_onto(Direction::Down, below))
    }

    /// Searches from all the `open` sides at once, a step at a time.
    fn nearest_holes(&mut self, origin: BlockPos, open: Sides, kind: FluidKind) -> Sides {
        let place = |offset: IVec3| {
            let [x, _, z] = (offset + WATER_SIGHT as i32).as_uvec3().to_array();
            x as usize * SIDE + z as usize
        };
        // For each cell, the steps to it, and the sides on which a way of that length starts.
        let mut reached = [(usize::MAX, 0); SIDE * SIDE];
        reached[place(IVec3::ZERO)] = (0, open);
        let mut front = vec![IVec3::ZERO];
        for steps in 1..=if kind == FluidKind::Lava { LAVA_SIGHT } else { WATER_SIGHT } {
            self.nature.work.add(6 * front.len() as u64);
            for from in std::mem::take(&mut front) {
                for (bit, side) in Direction::HORIZONTAL.into_iter().enumerate() {
                    let to = from + side.offset();
                    let (distance, known) = reached[place(to)];
                    if distance < steps || !self.can_enter(origin + from, side, kind) {
                        continue;
                    }
                    let starts = if steps == 1 { 1 << bit } else { reached[place(from)].1 };
                    reached[place(to)] = (steps, known | starts);
                    front.extend((distance > steps).then_some(to));
                }
            }
            let holes = front.iter().filter(|&&offset| self.is_over_hole(origin + offset, kind));
            let sides = holes.fold(0, |sides, &offset| sides | reached[place(offset)].1);
            if sides != 0 {
                return sides;
            }
        }
        open
    }
}
