//! Blocks that hold items: chests, barrels, furnaces and hoppers.

mod furnace;
mod hopper;
mod menus;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use scree_blocks::{Stack, Station};
use scree_world::{BlockPos, ColumnPos, Region, World};

pub use self::furnace::Fire;
use crate::Level;

/// What one block holds. Each half of a double chest has its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Container {
    pub station: Station,
    pub slots: Vec<Option<Stack>>,
    /// A furnace's.
    pub fire: Fire,
    /// The ticks until a hopper moves its next item.
    pub cooldown: u8,
}

impl Container {
    pub fn empty(station: Station) -> Self {
        Self { station, slots: vec![None; station.slots()], fire: Fire::default(), cooldown: 0 }
    }

    pub fn stacks(&self) -> impl Iterator<Item = Stack> {
        self.slots.iter().flatten().copied()
    }
}

/// Sorts a column's cells together, and in an order that depends on nothing but their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key(ColumnPos, [i32; 3]);

impl Key {
    fn of(at: BlockPos) -> Self {
        Self(at.column(), at.0.to_array())
    }

    fn at(self) -> BlockPos {
        BlockPos(self.1.into())
    }

    fn all_in(column: ColumnPos) -> RangeInclusive<Self> {
        Self(column, [i32::MIN; 3])..=Self(column, [i32::MAX; 3])
    }
}

/// Every hopper has an entry. Any other block gets one when it is first used.
#[derive(Clone, Debug, Default)]
pub struct Containers {
    all: BTreeMap<Key, Container>,
    /// The furnaces and hoppers. A chest costs nothing per tick.
    machines: BTreeSet<Key>,
}

impl Containers {
    pub fn get(&self, at: BlockPos) -> Option<&Container> {
        self.all.get(&Key::of(at))
    }

    pub fn iter(&self) -> impl Iterator<Item = (BlockPos, &Container)> {
        self.all.iter().map(|(key, container)| (key.at(), container))
    }

    pub(crate) fn in_column(&self, at: ColumnPos) -> Vec<(BlockPos, Container)> {
        self.all.range(Key::all_in(at)).map(|(key, held)| (key.at(), held.clone())).collect()
    }

    pub(crate) fn take_column(&mut self, at: ColumnPos) -> Vec<(BlockPos, Container)> {
        self.extract(at, |_, _| true)
    }

    pub(crate) fn insert(&mut self, at: BlockPos, container: Container) {
        if container.station.smelts() || container.station == Station::Hopper {
            self.machines.insert(Key::of(at));
        }
        self.all.insert(Key::of(at), container);
    }

    fn extract(
        &mut self,
        column: ColumnPos,
        is_wanted: impl Fn(BlockPos, &Container) -> bool,
    ) -> Vec<(BlockPos, Container)> {
        let taken = self.all.extract_if(Key::all_in(column), |key, held| is_wanted(key.at(), held));
        let forget = |(key, container): (Key, Container)| {
            self.machines.remove(&key);
            (key.at(), container)
        };
        taken.map(forget).collect()
    }
}

fn station_in(world: &World, at: BlockPos) -> Option<Station> {
    world.registry().state(world.get(at)?).block.station()
}

impl Level {
    pub fn containers(&self) -> &Containers {
        &self.containers
    }

    /// A copy of what the block at `at` holds, if it is a container.
    pub fn container(&self, at: BlockPos) -> Option<Container> {
        let unused =
            || self.station(at).filter(|station| station.slots() > 0).map(Container::empty);
        self.containers.get(at).cloned().or_else(unused)
    }

    /// Puts back a changed copy of a [container](Self::container).
    pub fn store(&mut self, at: BlockPos, container: Container) {
        if self.containers.get(at) != Some(&container) {
            self.containers.insert(at, container);
            self.journal.mark_around([at.corner()]);
        }
    }

    pub(crate) fn station(&self, at: BlockPos) -> Option<Station> {
        station_in(&self.world, at)
    }

    /// Call once blocks in `region` have changed. A container that has gone spills, however it was
    /// broken.
    pub(crate) fn spill_lost_containers(&mut self, region: Region) {
        let is_gone = |at, container: &Container| {
            region.intersection(Region::of_cell(at)).is_some()
                && station_in(&self.world, at) != Some(container.station)
        };
        for column in region.columns() {
            for (at, container) in self.containers.extract(column, is_gone) {
                container.stacks().for_each(|stack| self.items.pop_out(stack, at));
            }
        }
    }

    pub(crate) fn run_machines(&mut self) {
        if self.containers.machines.is_empty() {
            return;
        }
        let offered = self.hoppers_under_drops();
        for key in self.containers.machines.clone() {
            match self.containers.all.get(&key).map(|container| container.station) {
                Some(Station::Hopper) => self.run_hopper(key.at(), offered.contains(&key.at())),
                Some(_) => self.run_furnace(key.at()),
                None => {}
            }
        }
    }
}
