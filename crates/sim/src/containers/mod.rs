//! Blocks that hold items: chests, barrels, furnaces and hoppers.

mod furnace;
mod hopper;
mod key;
mod machines;
mod menus;

use std::collections::BTreeMap;

use scree_blocks::{Stack, Station};
use scree_world::{BlockPos, ColumnPos, Region, World};

pub use self::furnace::Fire;
use self::key::Key;
use self::machines::Machines;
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

/// Every hopper has an entry. Any other block gets one when it is first used.
#[derive(Clone, Debug, Default)]
pub struct Containers {
    all: BTreeMap<Key, Container>,
    /// The furnaces and hoppers. A chest costs nothing per tick.
    machines: Machines,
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
            self.machines.start(Key::of(at));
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
            self.machines.forget(key);
            (key.at(), container)
        };
        taken.map(forget).collect()
    }
}

pub(crate) fn station_in(world: &World, at: BlockPos) -> Option<Station> {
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
        let old = self.containers.get(at);
        if old == Some(&container) {
            return;
        }
        if old.is_none_or(|old| old.slots != container.slots) {
            self.wake_machines_beside(at);
        }
        self.containers.insert(at, container);
        self.journal.mark_unsaved([at.corner()]);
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
}
