//! Runs furnaces and hoppers. One whose tick changes nothing sleeps, until something that it can
//! feel has changed: a block or a container near it, or a drop in its mouth.

use std::collections::BTreeSet;
use std::ops::Bound;

use scree_blocks::Station;
use scree_physics::Direction;
use scree_world::{BlockPos, Region};

use super::Key;
use crate::Level;

/// A hopper feels the far half of a double chest.
const FEELING: i32 = 2;

#[derive(Clone, Debug, Default)]
pub(super) struct Machines {
    awake: BTreeSet<Key>,
    asleep: BTreeSet<Key>,
}

impl Machines {
    pub(super) fn start(&mut self, key: Key) {
        self.asleep.remove(&key);
        self.awake.insert(key);
    }

    pub(super) fn forget(&mut self, key: Key) {
        self.asleep.remove(&key);
        self.awake.remove(&key);
    }

    pub(super) fn awake(&self) -> impl ExactSizeIterator<Item = BlockPos> {
        self.awake.iter().map(|key| key.at())
    }

    /// It does nothing where no machine sleeps.
    pub(super) fn wake(&mut self, at: BlockPos) {
        self.awake.extend(self.asleep.take(&Key::of(at)));
    }

    fn lull(&mut self, key: Key) {
        self.asleep.extend(self.awake.take(&key));
    }

    fn next_awake(&self, after: Bound<Key>) -> Option<Key> {
        self.awake.range((after, Bound::Unbounded)).next().copied()
    }
}

impl Level {
    /// The furnaces and hoppers that cost time in a tick.
    pub fn machines_awake(&self) -> usize {
        self.containers.machines.awake().len()
    }

    /// One that is woken by an earlier one runs in the same tick, as if it had never slept.
    pub(crate) fn run_machines(&mut self, may_sleep: bool) {
        let Machines { awake, asleep } = &self.containers.machines;
        if awake.is_empty() && asleep.is_empty() {
            return;
        }
        let mut empty_mouths = self.look_into_mouths().into_iter().peekable();
        let mut last = Bound::Unbounded;
        while let Some(key) = self.containers.machines.next_awake(last) {
            last = Bound::Excluded(key);
            let at = key.at();
            let may_have_drop = empty_mouths.next_if_eq(&at).is_none();
            let Some(mut machine) = self.container(at) else { continue };
            if machine.station == Station::Hopper {
                self.run_hopper(at, &mut machine, may_have_drop);
            } else {
                self.run_furnace(at, &mut machine);
            }
            if self.containers.get(at) != Some(&machine) {
                self.store(at, machine);
            } else if may_sleep {
                self.containers.machines.lull(key);
            }
        }
    }

    /// Call once the blocks in `region` have changed, or have loaded.
    pub(crate) fn wake_machines_near(&mut self, region: Region) {
        let Machines { awake, asleep } = &mut self.containers.machines;
        if asleep.is_empty() {
            return;
        }
        let near = region.grown(FEELING);
        let is_near = |key: &Key| (near.min.0.z..=near.max.0.z).contains(&key.at().0.z);
        for column in near.columns() {
            let Some(Region { min, max }) = near.intersection(column.region()) else { continue };
            for x in min.0.x..=max.0.x {
                awake.extend(
                    asleep.extract_if(Key::slice_of(column, x, min.0.y..=max.0.y), is_near),
                );
            }
        }
    }

    /// Call once the slots of the container at `at` have changed.
    pub(super) fn wake_machines_beside(&mut self, at: BlockPos) {
        for half in [at].into_iter().chain(self.other_half(at)) {
            Direction::ALL
                .iter()
                .for_each(|&side| self.containers.machines.wake(half.beside(side)));
        }
    }
}
