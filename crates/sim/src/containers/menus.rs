//! A container as a player sees it, where a double chest is one.

use scree_blocks::Station;
use scree_inventory::Place;
use scree_physics::Direction;
use scree_protocol::{FURNACE_INPUT, Menu};
use scree_world::BlockPos;

use super::{Container, Key};
use crate::Level;

impl Level {
    /// `None` unless there is a container at `at`.
    pub(crate) fn menu_of(&self, at: BlockPos) -> Option<Menu> {
        let halves = self.halves(at);
        let &(_, Container { station, fire, .. }) = halves.first()?;
        Some(Menu {
            block: Some((station, self.world.get(at)?)),
            slots: halves.into_iter().flat_map(|(_, half)| half.slots).collect(),
            product: None,
            flame: fire.flame(),
            progress: fire.progress(),
        })
    }

    /// Puts back the slots of a [menu](Self::menu_of).
    pub(crate) fn store_menu(&mut self, at: BlockPos, mut slots: &[Place]) {
        let input = |slots: &[Place]| slots[FURNACE_INPUT].map(|stack| stack.item);
        for (at, mut half) in self.halves(at) {
            let own = slots.split_off(..half.slots.len()).expect("a menu keeps its size");
            if input(own) != input(&half.slots) {
                half.fire.heat = 0;
            }
            half.slots.copy_from_slice(own);
            self.store(at, half);
        }
    }

    /// The container at `at` with its other half, if it has one, in the same order from either.
    pub(super) fn halves(&self, at: BlockPos) -> Vec<(BlockPos, Container)> {
        let cells = [at].into_iter().chain(self.other_half(at));
        let mut halves: Vec<_> = cells.filter_map(|at| Some((at, self.container(at)?))).collect();
        halves.sort_by_key(|&(at, _)| Key::of(at));
        halves
    }

    pub(super) fn other_half(&self, at: BlockPos) -> Option<BlockPos> {
        let partner = |at: BlockPos| {
            let state = self.world.registry().state(self.world.get(at)?);
            Some(at.beside(state.chest_partner()?))
        };
        partner(at).filter(|&other| partner(other) == Some(at))
    }

    /// Whether it is a chest with a solid block on either half. Hoppers do not mind.
    pub(crate) fn is_lid_held_down(&self, at: BlockPos) -> bool {
        let is_solid = |state| self.world.registry().cell(state).expels();
        let mut halves = [at].into_iter().chain(self.other_half(at));
        self.station(at) == Some(Station::Chest)
            && halves.any(|half| self.world.get(half.beside(Direction::Up)).is_some_and(is_solid))
    }
}
