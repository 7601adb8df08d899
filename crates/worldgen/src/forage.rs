//! Small patches of things worth gathering: berries, mushrooms, lilies and pumpkins.

use glam::IVec2;
use scree_blocks::{Registry, StateId};

use crate::Seed;
use crate::dice::Dice;
use crate::survey::Plot;

/// The land is cut into squares of this size, which each hold one patch at most.
const LOT: i32 = 16;
const PATCH_RADIUS: i32 = 3;
/// The share of a patch's ground that its plants take.
const THICKNESS: f32 = 0.28;

/// Each kind of patch: its plants, the share of lots that hold it, and the least shade for it.
/// Berries are common, since there is no meat.
const PATCHES: [([&str; 2], f32, f32); 4] = [
    (["sweet_berry_bush[age=3]", "sweet_berry_bush[age=2]"], 0.14, 0.0),
    (["brown_mushroom", "red_mushroom"], 0.12, 0.6),
    (["lily_of_the_valley"; 2], 0.04, 0.4),
    (["pumpkin"; 2], 0.01, 0.0),
];

pub(crate) struct Forage {
    lots: Dice,
    spots: Dice,
    plants: [[StateId; 2]; PATCHES.len()],
}

impl Forage {
    pub(crate) fn new(registry: &Registry, seed: Seed) -> Self {
        Self {
            lots: seed.dice("forage lots"),
            spots: seed.dice("forage"),
            plants: PATCHES.map(|(names, ..)| names.map(|name| registry.known_state(name))),
        }
    }

    /// What of it would grow on the plot if it were grass.
    pub(crate) fn at(&self, plot: &Plot) -> Option<StateId> {
        let lot = plot.spot.div_euclid(IVec2::splat(LOT));
        let mut dice = self.lots.at(lot);
        let mut luck = dice.fraction();
        let kind = PATCHES.iter().position(|(_, share, _)| {
            luck -= share;
            luck < 0.0
        })?;
        let inset = [(); 2].map(|()| dice.roll(PATCH_RADIUS..=LOT - 1 - PATCH_RADIUS));
        let centre = lot * LOT + IVec2::from(inset);

        let (.., least_shade) = PATCHES[kind];
        let mut dice = self.spots.at(plot.spot);
        (centre.distance_squared(plot.spot) <= PATCH_RADIUS * PATCH_RADIUS
            && plot.weather.shade >= least_shade
            && dice.chance(THICKNESS))
        .then(|| *dice.pick(&self.plants[kind]))
    }
}
