//! Grass spreads and dies back, and farmland moistens and dries.

use std::sync::LazyLock;

use glam::ivec3;
use scree_blocks::{Habit, Reaction, Registry, StateId};
use scree_physics::Direction::Up;
use scree_physics::FluidKind;
use scree_world::{BlockPos, Region};

use super::{Growth, Turn};
use crate::Level;
use crate::nature::counters::{count, with_count};

const WETTEST: u8 = 7;

static DIRT: LazyLock<StateId> = LazyLock::new(|| Registry::builtin().known_state("dirt"));

impl Level {
    pub(super) fn tick_turf(&mut self, mut turn: Turn<'_>) {
        if self.is_smothered(turn.at) {
            return self.set(turn.at, *DIRT);
        }
        for _ in 0..4 {
            let random = &mut turn.random;
            let at = turn.at + ivec3(random.i32(-1..=1), random.i32(-3..=1), random.i32(-1..=1));
            // Light is the dear question, and there is seldom bare dirt to ask it for.
            if self.world.get(at) == Some(*DIRT)
                && !self.is_smothered(at)
                && self.traits(at.beside(Up)).liquid.is_none()
                && self.is_bright_now(turn.at.beside(Up))
            {
                let joined = self.world.registry().react(turn.state.id, &self.lookup(at));
                if let Reaction::Become(turf) = joined {
                    self.set(at, turf);
                }
            }
        }
    }

    /// Whether what lies on the ground here keeps all light from it, or drowns it.
    fn is_smothered(&self, at: BlockPos) -> bool {
        let (optics, above) = (self.world.registry().optics(), at.beside(Up));
        let cover = optics[self.world.get(above).unwrap_or_default().index()];
        let traits = self.traits(above);
        (optics[StateId::AIR.index()].cost(Up, cover) > 1 && traits.growth != Some(Growth::Snow))
            || traits.liquid.is_some_and(|liquid| liquid.is_full())
    }

    pub(super) fn tick_farmland(&mut self, turn: &Turn<'_>) {
        let (at, moisture) = (turn.at, count(turn.state, "moisture"));
        let is_sown = self.traits(at.beside(Up)).habit == Some(Habit::Crop);
        let new = if self.is_irrigated(at) {
            with_count(turn.state, "moisture", WETTEST)
        } else if moisture > 0 {
            with_count(turn.state, "moisture", moisture - 1)
        } else {
            // Dirt is higher, and would close round the feet of whoever stands here.
            (!is_sown && !turn.is_player_in(at)).then_some(*DIRT)
        };
        if let Some(new) = new.filter(|&new| new != turn.state.id) {
            self.set(at, new);
        }
    }

    fn is_irrigated(&mut self, at: BlockPos) -> bool {
        let near = Region::between(at + ivec3(-4, 0, -4), at + ivec3(4, 1, 4));
        self.nature.work.add(near.volume());
        near.cells().any(|at| self.traits(at).liquid.is_some_and(|it| it.kind == FluidKind::Water))
    }
}
