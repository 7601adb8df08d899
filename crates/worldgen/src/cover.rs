//! What stands on the ground between the trees: grass, flowers, cacti, weed and snow.

use glam::IVec2;
use scree_blocks::{Registry, StateId};

use crate::Seed;
use crate::dice::Dice;
use crate::draft::Draft;
use crate::forage::Forage;
use crate::noise::{Noise, ramp};
use crate::relief::SEA_LEVEL;
use crate::soil::{Surface, frost};
use crate::survey::{Plot, Survey};
use crate::tree::TALLEST;

const FLOWERS: [&str; 8] = [
    "allium",
    "cornflower",
    "azure_bluet",
    "oxeye_daisy",
    "dandelion",
    "poppy",
    "red_tulip",
    "pink_tulip",
];
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plant {
    Low(StateId),
    TallGrass,
}

impl Plant {
    pub(crate) fn is_low(self) -> bool {
        matches!(self, Self::Low(_))
    }
}

pub(crate) struct Cover {
    drifts: Noise,
    colours: Noise,
    dice: Dice,
    forage: Forage,
    short_grass: StateId,
    /// The lower half, then the upper.
    tall_grass: [StateId; 2],
    fern: StateId,
    flowers: [StateId; FLOWERS.len()],
    cactus: StateId,
    dead_bush: StateId,
    sugar_cane: StateId,
    seagrass: StateId,
    snow: StateId,
    conifer_leaves: StateId,
    /// What anything can stand on.
    soils: [StateId; 3],
}

impl Cover {
    pub(crate) fn new(registry: &Registry, seed: Seed) -> Self {
        Self {
            drifts: Noise::new(seed, "flower drifts", 52.0, 1),
            colours: Noise::new(seed, "flower colours", 190.0, 1),
            dice: seed.dice("ground cover"),
            forage: Forage::new(registry, seed),
            short_grass: registry.known_state("short_grass"),
            tall_grass: ["tall_grass[half=lower]", "tall_grass[half=upper]"]
                .map(|name| registry.known_state(name)),
            fern: registry.known_state("fern"),
            flowers: FLOWERS.map(|name| registry.known_state(name)),
            cactus: registry.known_state("cactus"),
            dead_bush: registry.known_state("dead_bush"),
            sugar_cane: registry.known_state("sugar_cane"),
            seagrass: registry.known_state("seagrass"),
            snow: registry.known_state("snow"),
            conifer_leaves: registry.known_state("spruce_leaves"),
            soils: ["grass_block", "grass_block[snowy=true]", "sand"]
                .map(|name| registry.known_state(name)),
        }
    }

    /// Covers the plot, unless a cave has taken its top or a tree is in the way.
    pub(crate) fn lay(&self, draft: &mut Draft, survey: &Survey<'_>, plot: &Plot) {
        if plot.is_submerged() {
            return self.sow_bed(draft, plot);
        }
        if frost(plot) > 0.0 {
            self.snow_on_branches(draft, plot);
        }
        let ground = draft.get(plot.cell(plot.top));
        let states: &[StateId] = match Surface::of(plot) {
            _ if !self.soils.contains(&ground) => return,
            Surface::Frost => &[self.snow],
            Surface::Grass | Surface::Sand | Surface::Dune if self.has_reeds(survey, plot) => {
                &[self.sugar_cane; 3][..if plot.patch > 0.5 { 3 } else { 2 }]
            }
            Surface::Dune => &self.desert_plant(survey, plot),
            Surface::Grass => match self.plant(plot) {
                Some(Plant::Low(state)) => &[state],
                Some(Plant::TallGrass) => &self.tall_grass,
                None => return,
            },
            _ => return,
        };
        let cells = (plot.top + 1..).map(|y| plot.cell(y)).zip(states);
        if cells.clone().all(|(at, _)| draft.get(at) == StateId::AIR) {
            cells.for_each(|(at, &state)| draft.set(at, state));
        }
    }

    /// What would grow on the plot if it were grass.
    pub(crate) fn plant(&self, plot: &Plot) -> Option<Plant> {
        if let Some(state) = self.forage.at(plot) {
            return Some(Plant::Low(state));
        }
        let mut dice = self.dice.at(plot.spot);
        let weather = plot.weather;
        let luck = dice.fraction();
        let grassiness = (0.12 + 0.13 * plot.patch) * (1.0 - 0.45 * weather.shade);
        if luck > 0.84 {
            let drift = ramp(self.drifts.at(plot.spot), 0.45, 0.85) * (1.0 - 0.8 * weather.shade);
            let bloom = (0.008 + drift) * (1.0 - 2.0 * weather.aridity());
            dice.chance(bloom).then(|| Plant::Low(self.flower(plot.spot, &mut dice)))
        } else if luck > grassiness {
            None
        } else if dice.chance(weather.shade * (0.2 - 1.2 * weather.warmth)) {
            Some(Plant::Low(self.fern))
        } else if dice.chance(0.3 * ramp(plot.patch, 0.3, 0.7)) {
            Some(Plant::TallGrass)
        } else {
            Some(Plant::Low(self.short_grass))
        }
    }

    /// A drift is mostly of one kind, with a few strays.
    fn flower(&self, spot: IVec2, dice: &mut Dice) -> StateId {
        if dice.chance(0.15) {
            return *dice.pick(&self.flowers);
        }
        let band = (0.5 + 0.6 * self.colours.at(spot)) * FLOWERS.len() as f32;
        self.flowers[(band as usize).min(FLOWERS.len() - 1)]
    }

    /// From the bottom up, padded with air.
    fn desert_plant(&self, survey: &Survey<'_>, plot: &Plot) -> [StateId; 3] {
        let mut dice = self.dice.at(plot.spot);
        let mut states = [StateId::AIR; 3];
        // A cactus can have nothing solid beside it: no slope, no tree and no other cactus.
        let has_room = || {
            (plot.spot.x + plot.spot.y) % 2 == 0
                && plot.weather.aridity() > 0.9
                && SIDES.iter().all(|&side| survey.plot(plot.spot + side).top <= plot.top)
        };
        if dice.chance(0.012) && has_room() {
            states[..*dice.pick(&[1, 2, 2, 3, 3])].fill(self.cactus);
        } else if dice.chance(0.006) {
            states[0] = self.dead_bush;
        }
        states
    }

    /// Reeds stand in clumps at the water's very edge.
    fn has_reeds(&self, survey: &Survey<'_>, plot: &Plot) -> bool {
        plot.top == SEA_LEVEL
            && plot.patch > 0.35
            && plot.weather.warmth > -0.2
            && self.dice.at(plot.spot).chance(0.45)
            && SIDES.iter().any(|&side| survey.plot(plot.spot + side).is_submerged())
    }

    /// Seagrass grows in beds, in water shallow enough for it to be seen.
    fn sow_bed(&self, draft: &mut Draft, plot: &Plot) {
        if (2..=9).contains(&(SEA_LEVEL - plot.top))
            && self.dice.at(plot.spot).chance(0.3 * ramp(plot.patch, 0.1, 0.6))
        {
            draft.set(plot.cell(plot.top + 1), self.seagrass);
        }
    }

    fn snow_on_branches(&self, draft: &mut Draft, plot: &Plot) {
        let mut downwards = (plot.top + 1..=plot.top + TALLEST).rev();
        if let Some(y) = downwards.find(|&y| draft.get(plot.cell(y)) != StateId::AIR)
            && draft.get(plot.cell(y)) == self.conifer_leaves
            && draft.get(plot.cell(y + 1)) == StateId::AIR
        {
            draft.set(plot.cell(y + 1), self.snow);
        }
    }
}
