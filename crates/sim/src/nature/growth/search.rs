//! A search outward from a cell, nearest first.

use glam::{IVec3, ivec3};
use scree_blocks::StateId;
use scree_physics::Direction;
use scree_world::BlockPos;

use crate::Level;

const FURTHEST: i32 = 6;
const SIDE: i32 = 2 * FURTHEST + 1;

/// A move from one cell into the next.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub from: StateId,
    pub side: Direction,
    pub to: StateId,
    pub at: BlockPos,
    /// How many moves it has taken, with this one.
    pub distance: u8,
}

pub(super) enum Verdict {
    Found,
    GoOn,
    Barred,
}

impl Level {
    /// Whether `judge` finds what it looks for within `steps` of `origin`, which are 6 at most.
    pub(super) fn search(
        &mut self,
        origin: BlockPos,
        steps: u8,
        judge: impl Fn(&Self, Step) -> Verdict,
    ) -> bool {
        let place = |offset: IVec3| (offset + FURTHEST).dot(ivec3(1, SIDE, SIDE * SIDE)) as usize;
        let mut is_reached = [false; (SIDE * SIDE * SIDE) as usize];
        is_reached[place(IVec3::ZERO)] = true;
        let mut queue = Vec::with_capacity(128);
        queue.push((IVec3::ZERO, self.world.get(origin).unwrap_or_default(), 1));
        let mut next = 0;
        while let Some(&(offset, from, distance)) = queue.get(next) {
            next += 1;
            self.nature.work.add(6);
            for side in Direction::ALL {
                let offset = offset + side.offset();
                if is_reached[place(offset)] {
                    continue;
                }
                let (at, to) =
                    (origin + offset, self.world.get(origin + offset).unwrap_or_default());
                match judge(self, Step { from, side, to, at, distance }) {
                    Verdict::Found => return true,
                    Verdict::GoOn => {
                        is_reached[place(offset)] = true;
                        queue.extend((distance < steps).then_some((offset, to, distance + 1)));
                    }
                    Verdict::Barred => {}
                }
            }
        }
        false
    }
}
