//! What a world is set up with.

use scree_physics::Tuning;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub tuning: Tuning,
    /// For the few random choices, such as how a mined block pops out.
    pub seed: u64,
    /// Whether the world acts by itself. If not, nothing flows, falls, smelts, wears or hurts.
    pub live: bool,
    /// The world's clock as it starts, in ticks since sunrise.
    pub start_time: u64,
    /// A drop is removed within a second of reaching this age in ticks. `None` keeps it for ever.
    pub drop_lifetime: Option<u64>,
    /// Whether drops at rest sleep, and idle furnaces and hoppers with them. It changes what a tick
    /// costs, and nothing else.
    pub drops_sleep: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            tuning: Tuning::JAVA,
            seed: 0,
            live: false,
            start_time: 2000,
            drop_lifetime: None,
            drops_sleep: true,
        }
    }
}
