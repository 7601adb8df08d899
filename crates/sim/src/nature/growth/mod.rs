//! Random ticks: three cells of each section near a player, in every tick.
//!
//! The dice depend only on the seed, the tick and the place. So there is no stream to save, and
//! which other sections are loaded or skipped changes nothing.

mod crops;
mod light;
mod picking;
mod search;
mod soil;
mod trees;

use fastrand::Rng;
use scree_blocks::{Habit, State};
use scree_physics::Aabb;
use scree_world::{BlockPos, Region};

pub(super) use self::picking::Seedbeds;
use self::picking::mix;
use super::budget::cost;
use super::counters::counted_up;
use super::traits::Traits;
use crate::Level;

/// No random tick looks further than this, to the side.
const REACH: i32 = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Growth {
    Leaves,
    Sapling,
    Crop,
    Stalk,
    Bush,
    Turf,
    Farmland,
    Ice,
    Snow,
}

impl Growth {
    /// `None` if a random tick could never change it.
    pub(super) fn of(state: State<'_>) -> Option<Self> {
        let is_unripe = || counted_up(state, "age").is_some();
        match state.block.habit() {
            Some(Habit::Leaves) if state.text("persistent") != Some("true") => Some(Self::Leaves),
            Some(Habit::Sapling) => Some(Self::Sapling),
            Some(Habit::Crop) if is_unripe() => Some(Self::Crop),
            Some(Habit::Bush) if is_unripe() => Some(Self::Bush),
            Some(Habit::Stalk) => Some(Self::Stalk),
            Some(Habit::Turf) => Some(Self::Turf),
            Some(Habit::Farmland) => Some(Self::Farmland),
            Some(Habit::Ice) => Some(Self::Ice),
            Some(Habit::Snow) => Some(Self::Snow),
            _ => None,
        }
    }
}

/// One random tick of one block.
struct Turn<'a> {
    at: BlockPos,
    state: State<'a>,
    random: Rng,
    players: &'a [Aabb],
}

impl Turn<'_> {
    fn is_player_in(&self, at: BlockPos) -> bool {
        self.players.iter().any(|player| player.overlaps(&Region::of_cell(at).bounds()))
    }
}

impl Level {
    pub(super) fn run_random_ticks(&mut self, players: &[Aabb]) {
        let (budget, registry) = (self.nature.work.budget(), self.world.registry().clone());
        let moment = mix(mix(self.nature.seed) ^ self.nature.now);
        let mut picks = self.nature.seedbeds.pick(&self.world, players, moment);
        // The order is by lot, so that it favours no place if the budget runs out.
        picks.sort_unstable_by_key(|&(seed, at)| (seed, at.0.to_array()));
        for (seed, at) in picks {
            let Some(state) = self.world.get(at).filter(|_| self.is_loaded_around(at, REACH))
            else {
                continue;
            };
            let random = Rng::with_seed(seed);
            let turn = Turn { at, state: registry.state(state), random, players };
            match Traits::of(state).growth {
                Some(Growth::Leaves) => self.tick_leaves(&turn),
                Some(Growth::Sapling) => self.tick_sapling(turn),
                Some(Growth::Crop) => self.tick_crop(turn),
                Some(Growth::Stalk) => self.tick_stalk(&turn),
                Some(Growth::Bush) => self.tick_bush(turn),
                Some(Growth::Turf) => self.tick_turf(turn),
                Some(Growth::Farmland) => self.tick_farmland(&turn),
                Some(Growth::Ice) => self.thaw(at, "water"),
                Some(Growth::Snow) => self.thaw(at, "air"),
                None => {}
            }
            self.nature.work.add(cost::RANDOM_TICK);
            if !self.nature.work.is_within(budget) {
                break;
            }
        }
    }
}
