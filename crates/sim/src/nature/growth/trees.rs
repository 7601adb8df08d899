//! Saplings grow into trees, and leaves decay when their tree is felled.

use scree_blocks::{Habit, StateId};
use scree_physics::Direction;
use scree_world::{BlockPos, Region};
use scree_worldgen::sapling_tree;

use super::Turn;
use super::search::{Step, Verdict};
use crate::level::Loot;
use crate::nature::counters::counted_up;
use crate::nature::traits::Traits;
use crate::{Level, Neighbours};

/// Leaves live within this many steps of a log.
const LEAF_REACH: u8 = 6;

impl Level {
    pub(super) fn tick_leaves(&mut self, turn: &Turn<'_>) {
        if !self.is_on_tree(turn.at) {
            self.break_block(turn.at, Loot::Shed);
        }
    }

    /// Java Edition keeps each leaf's distance in its state. Searching when asked needs no upkeep,
    /// and no generator that sees across columns.
    fn is_on_tree(&mut self, at: BlockPos) -> bool {
        self.search(at, LEAF_REACH, |_, Step { side, to, .. }| match Traits::of(to).habit {
            Some(Habit::Trunk) => Verdict::Found,
            Some(Habit::Leaves) => Verdict::GoOn,
            // A crown may have grown round a rock, so that the way to its trunk lies through it.
            _ if side.axis() != 1 && !Traits::of(to).gives_way => Verdict::GoOn,
            _ => Verdict::Barred,
        })
    }

    pub(super) fn tick_sapling(&mut self, mut turn: Turn<'_>) {
        if turn.random.u8(..7) != 0 || !self.is_bright_now(turn.at.beside(Direction::Up)) {
            return;
        }
        if let Some(older) = counted_up(turn.state, "stage") {
            return self.set(turn.at, older);
        }
        let wood = turn.state.block.name().trim_end_matches("_sapling");
        let mut fills = Vec::new();
        for (offset, part) in sapling_tree(self.world.registry(), wood, turn.random.u64(..)) {
            let (at, is_log) = (turn.at + offset, Traits::of(part).habit == Some(Habit::Trunk));
            let old = self.traits(at);
            let has_room = (old.gives_way && old.liquid.is_none())
                || (is_log && (at == turn.at || old.habit == Some(Habit::Leaves)));
            // It tries again later, with another shape.
            if (is_log && !has_room) || (has_room && turn.is_player_in(at)) {
                return;
            }
            fills.extend(has_room.then_some((Region::of_cell(at), part)));
        }
        self.plant(&fills, turn.at.beside(Direction::Down));
    }

    fn plant(&mut self, tree: &[(Region, StateId)], ground: BlockPos) {
        self.fill(tree, Neighbours::Answer);
        if matches!(self.traits(ground).habit, Some(Habit::Turf | Habit::Farmland)) {
            self.set(ground, self.world.registry().known_state("dirt"));
        }
    }
}

#[cfg(test)]
mod tests {
    use scree_blocks::Registry;
    use scree_world::{ColumnPos, World};
    use scree_worldgen::{Generator, Preset, Seed};

    use super::*;
    use crate::Rules;

    #[test]
    fn every_generated_leaf_is_on_a_tree() {
        const SIDE: i32 = 14;
        let (registry, mut leaves) = (Registry::builtin(), 0);
        let is_leaves = |state| Traits::of(state).habit == Some(Habit::Leaves);
        for seed in 1..=12 {
            let generator = Generator::new(&registry, Seed(seed), Preset::Natural);
            let mut level = Level::new(World::new(registry.clone()), &Rules::default());
            for index in 0..SIDE * SIDE {
                let at = ColumnPos { x: 30 + index % SIDE, z: index / SIDE - 14 };
                level.load_column(at, generator.column(at));
            }
            let world = level.world.clone();
            for (at, column) in world.columns() {
                let sections = at.region().sections();
                let leafy = sections
                    .filter(|at| column.section(at.0.y).is_some_and(|it| it.may_hold(is_leaves)));
                for at in leafy.flat_map(|section| section.region().cells()) {
                    if is_leaves(column.get(at)) && level.is_loaded_around(at, 7) {
                        assert!(level.is_on_tree(at), "seed {seed}, {at:?}");
                        leaves += 1;
                    }
                }
            }
        }
        assert!(leaves > 100_000, "{leaves}");
    }
}
