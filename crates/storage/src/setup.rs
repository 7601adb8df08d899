//! What a world is made with. It never changes afterwards.

use scree_physics::Tuning;
use scree_protocol::GameMode;
use scree_sim::Rules;
use scree_worldgen::{Generator, Preset, Seed, Spawn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub seed: Seed,
    pub preset: Preset,
    /// The [version](scree_worldgen::VERSION) of the generator that the world was begun with.
    pub generator: u32,
    /// The mode that new players start in.
    pub mode: GameMode,
    pub feel: Feel,
    /// The world's clock as it starts, in ticks since sunrise.
    pub start_time: u64,
    /// In ticks. `None` keeps drops for ever.
    pub drop_lifetime: Option<u64>,
    /// Where new players start. `None` leaves that to the generator.
    pub spawn: Option<Spawn>,
}

/// How players and drops move: the name of a [`Tuning`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Feel {
    #[default]
    Java,
    Floaty,
}

impl Setup {
    pub fn new(seed: Seed, preset: Preset, mode: GameMode) -> Self {
        let Rules { start_time, drop_lifetime, .. } = Rules::default();
        let generator = scree_worldgen::VERSION;
        Self {
            seed,
            preset,
            generator,
            mode,
            feel: Feel::Java,
            start_time,
            drop_lifetime,
            spawn: None,
        }
    }

    pub fn spawn(&self, generator: &Generator) -> Spawn {
        self.spawn.unwrap_or_else(|| generator.spawn())
    }

    pub fn rules(&self) -> Rules {
        Rules {
            tuning: match self.feel {
                Feel::Java => Tuning::JAVA,
                Feel::Floaty => Tuning::FLOATY,
            },
            seed: self.seed.0.cast_unsigned(),
            live: true,
            start_time: self.start_time,
            drop_lifetime: self.drop_lifetime,
            ..Rules::default()
        }
    }
}
