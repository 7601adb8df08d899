//! Random ticks: three cells of each section near a player, in every tick.
//!
//! The dice depend only on the seed, the tick and the place. So there is no stream to save, and
//! which other sections are loaded or skipped changes nothing.

mod crops;
mod light;
mod search;
mod soil;
mod trees;

use fastrand::Rng;
use glam::{IVec3, Vec3Swizzles};
use scree_blocks::{Habit, State, StateId};
use scree_physics::Aabb;
use scree_world::{BlockPos, ColumnPos, Region, SectionPos};

use super::budget::cost;
use super::counters::counted_up;
use super::traits::Traits;
use crate::Level;

const CELLS_A_SECTION: u32 = 3;
/// A column is ticked if its middle is this near to a player.
const RANGE: f64 = 128.0;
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
        let mut picks = self.pick_cells(players);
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

    /// The cells that the dice choose and that can grow, each with a seed for its turn.
    fn pick_cells(&self, players: &[Aabb]) -> Vec<(u64, BlockPos)> {
        let (traits, mut picks) = (Traits::all(), Vec::new());
        let grows = |state: StateId| traits[state.index()].growth.is_some();
        let moment = mix(mix(self.nature.seed) ^ self.nature.now);
        let near = self.world.columns().filter(|&(at, _)| is_near(at, players));
        for (at, column) in near {
            let place = mix(moment ^ (u64::from(at.x as u32) << 32 | u64::from(at.z as u32)));
            for level in SectionPos::LEVELS {
                let Some(section) = column.section(level).filter(|it| it.may_hold(grows)) else {
                    continue;
                };
                let dice = mix(place ^ level as u64);
                for pick in 0..CELLS_A_SECTION {
                    let bits = (dice >> (12 * pick)) as i32;
                    let cell =
                        at.section(level).origin() + (IVec3::new(bits, bits >> 4, bits >> 8) & 15);
                    if grows(section.get(cell.local())) {
                        picks.push((mix(dice ^ u64::from(pick)), cell));
                    }
                }
            }
        }
        picks
    }
}

/// A scenario with no player is ticked all over.
fn is_near(column: ColumnPos, players: &[Aabb]) -> bool {
    let middle = column.section(0).origin().corner().xz() + 8.0;
    let is_in_range = |player: &Aabb| player.centre().xz().distance_squared(middle) < RANGE * RANGE;
    players.is_empty() || players.iter().any(is_in_range)
}

/// One step of SplitMix64.
fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
