//! The blocks around a recorded player: how each was when they came near, and how it changed.

use std::sync::Arc;

use glam::{DVec3, IVec3};
use rustc_hash::FxHashMap;
use scree_blocks::StateId;
use scree_world::{BlockPos, Region, Section, SectionPos, World};

use crate::Motion;
use crate::boxes::merge;

/// How far from the middle of the body blocks are kept, at the least.
const REACH: IVec3 = IVec3::new(7, 5, 7);
/// Blocks are kept in cubes of this side, which leaves straight edges that merge into few boxes.
const BRICK: i32 = 4;
/// More than a blast throws a player in a tick.
const LONGEST_STEP: f64 = 16.0;

/// `None` is all air.
type Blocks = Option<Arc<Section>>;

/// The blocks near the player in one tick. It shares the world's sections.
pub(super) struct Surroundings {
    region: Region,
    /// Those that were loaded.
    sections: Vec<(SectionPos, Blocks)>,
}

impl Surroundings {
    pub(super) fn of(motion: &Motion, world: &World) -> Self {
        let start = motion.before.position + DVec3::Y;
        let ends = [start, start + motion.shift().clamp_length_max(LONGEST_STEP)];
        let path = Region::between(BlockPos::containing(ends[0]), BlockPos::containing(ends[1]));
        let region = Region { min: path.min + -REACH, max: path.max + REACH };
        let loaded =
            |at: SectionPos| Some((at, world.column(at.column())?.section(at.0.y).cloned()));
        Self { region, sections: region.sections().filter_map(loaded).collect() }
    }

    /// Each brick's least cell, with the section that it is in.
    fn bricks(&self) -> impl Iterator<Item = (BlockPos, &Blocks)> {
        let brick = |at: BlockPos| BlockPos(at.0.div_euclid(IVec3::splat(BRICK)));
        self.sections.iter().flat_map(move |(at, blocks)| {
            let parts = self.region.intersection(at.region()).into_iter();
            let bricks =
                parts.flat_map(move |it| Region::between(brick(it.min), brick(it.max)).cells());
            bricks.map(move |brick| (BlockPos(brick.0 * BRICK), blocks))
        })
    }
}

#[derive(Default)]
pub(super) struct Scenery {
    /// By each brick's least cell.
    last_seen: FxHashMap<BlockPos, Blocks>,
    first_seen: Vec<(BlockPos, StateId)>,
}

impl Scenery {
    /// Takes in the next tick. Gives what has changed among the blocks that were seen before.
    pub(super) fn see(&mut self, surroundings: &Surroundings) -> Vec<(Region, StateId)> {
        let state = |blocks: &Blocks, at: BlockPos| {
            blocks.as_ref().map_or(StateId::AIR, |it| it.get(at.local()))
        };
        let address = |blocks: &Blocks| blocks.as_ref().map(Arc::as_ptr);
        let mut changes = Vec::new();
        for (corner, now) in surroundings.bricks() {
            let brick = Region::between(corner, corner + IVec3::splat(BRICK - 1));
            let cells = brick.cells().map(|at| (at, state(now, at)));
            match self.last_seen.insert(corner, now.clone()) {
                None => self.first_seen.extend(cells.filter(|&(_, state)| state != StateId::AIR)),
                Some(then) if address(&then) == address(now) => {}
                Some(then) => changes.extend(cells.filter(|&(at, new)| new != state(&then, at))),
            }
        }
        merge(&changes)
    }

    pub(super) fn as_first_seen(&self) -> Vec<(Region, StateId)> {
        merge(&self.first_seen)
    }
}
