//! The blocks and the drops among them, kept in step: the one way to set a block.

mod breaking;
mod columns;

use std::collections::VecDeque;

use glam::IVec3;
use scree_blocks::{Reaction, StateId, Station};
use scree_physics::Direction;
use scree_world::{BlockPos, Patch, Region, World};

pub(crate) use self::breaking::Loot;
pub use self::columns::UnloadedColumn;
use crate::journal::Journal;
use crate::nature::Nature;
use crate::{Containers, Ledger, LooseItems, Notice, Rules};

/// Whether the blocks around an edit answer to it, as fences join up and torches fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbours {
    Answer,
    Ignore,
}

#[derive(Clone)]
pub struct Level {
    pub(crate) world: World,
    pub(crate) items: LooseItems,
    pub(crate) containers: Containers,
    pub(crate) nature: Nature,
    pub(crate) journal: Journal,
    /// The world's clock.
    pub(crate) time: u64,
    /// See [`Rules::live`].
    pub(crate) is_live: bool,
    /// Cells whose neighbour has changed. A queue, so that a long chain never recurses.
    unsettled: VecDeque<BlockPos>,
}

impl Level {
    pub(crate) fn new(world: World, rules: &Rules) -> Self {
        let items = LooseItems::new(world.registry().clone(), rules);
        Self {
            world,
            items,
            containers: Containers::default(),
            nature: Nature::new(rules.seed),
            time: rules.start_time,
            is_live: rules.live,
            journal: Journal::default(),
            unsettled: VecDeque::new(),
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn items(&self) -> &LooseItems {
        &self.items
    }

    pub fn items_mut(&mut self) -> &mut LooseItems {
        &mut self.items
    }

    pub fn ledger(&self) -> &Ledger {
        &self.journal.ledger
    }

    /// What has happened since the last call. Nothing is recorded before the first.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.journal.take_notices()
    }

    /// Sets all of `fills`, and only then lets their neighbours answer, so that both halves of a
    /// door are in place before either looks for the other.
    pub fn fill(&mut self, fills: &[(Region, StateId)], neighbours: Neighbours) {
        for &(region, state) in fills {
            self.write(region, state);
        }
        if neighbours == Neighbours::Answer {
            for at in fills.iter().flat_map(|&(region, _)| cells_beside(region)) {
                self.unsettled.push_back(at);
                self.settle();
            }
        }
    }

    /// Sets the cells of `patch` just as they are, with nothing answering, flowing or falling
    /// until it is next touched. Returns the patch that undoes it.
    pub fn paste(&mut self, patch: &Patch) -> Patch {
        let undo = self.world.apply(patch);
        if let Some(region) = patch.bounds() {
            region.columns().for_each(|at| self.find_hoppers(at));
            self.follow_change(region, Notice::Patched(region));
        }
        undo
    }

    /// Sets the blocks that a player has placed or worked.
    pub(crate) fn edit(&mut self, blocks: &[(BlockPos, StateId)]) {
        let fills: Vec<_> =
            blocks.iter().map(|&(at, state)| (Region::of_cell(at), state)).collect();
        self.fill(&fills, Neighbours::Answer);
    }

    /// Sets one block, and lets its neighbours answer.
    pub(crate) fn set(&mut self, at: BlockPos, state: StateId) {
        self.replace(at, state);
        self.settle();
    }

    /// The blocks around `origin`, for the rules of block families.
    pub(crate) fn lookup(&self, origin: BlockPos) -> impl Fn(IVec3) -> Option<StateId> {
        move |offset| self.world.get(origin + offset)
    }

    fn write(&mut self, region: Region, state: StateId) {
        self.world.fill(region, state);
        if self.is_live
            && self.world.registry().state(state).block.station() == Some(Station::Hopper)
        {
            region.cells().for_each(|at| self.start_hopper(at));
        }
        self.follow_change(region, Notice::BlocksSet { region, state });
        self.disturb(region);
    }

    /// Every change to a block comes through here.
    fn follow_change(&mut self, region: Region, notice: Notice) {
        self.items.terrain_changed(region);
        self.nature.terrain_changed(region);
        self.spill_lost_containers(region);
        self.wake_machines_near(region);
        self.journal.push(notice);
    }

    fn replace(&mut self, at: BlockPos, state: StateId) {
        self.write(Region::of_cell(at), state);
        self.unsettled.extend(Direction::ALL.map(|side| at.beside(side)));
    }

    /// Whether a block here could lean on one that cannot be seen, and so must be left as it is.
    fn borders_unloaded(&self, at: BlockPos) -> bool {
        let mut neighbours = Direction::HORIZONTAL.into_iter().map(|side| at.beside(side));
        neighbours.any(|other| other.is_in_world() && self.world.get(other).is_none())
    }

    fn settle(&mut self) {
        while let Some(at) = self.unsettled.pop_front() {
            let Some(old) = self.world.get(at).filter(|&old| old != StateId::AIR) else { continue };
            if self.borders_unloaded(at) {
                continue;
            }
            let reaction = self.world.registry().react(old, &self.lookup(at));
            match reaction {
                Reaction::Become(new) if new == old => {}
                Reaction::Become(new) => self.replace(at, new),
                Reaction::Break => self.knock_out(at, Loot::Shed),
                Reaction::Vanish => self.knock_out(at, Loot::None),
            }
        }
    }
}

/// The cells that share a face with a cell of `region`. Its own cells count, unless it has one.
fn cells_beside(region: Region) -> impl Iterator<Item = BlockPos> {
    region.grown(1).cells().filter(move |at| {
        let gap = (at.0 - at.0.clamp(region.min.0, region.max.0)).abs().element_sum();
        gap == 1 || (gap == 0 && region.min != region.max)
    })
}
