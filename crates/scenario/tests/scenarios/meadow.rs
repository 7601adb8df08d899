//! A live scenario with no player, run a stretch at a time, for tests of nature.

use std::collections::BTreeMap;

use scree_blocks::Registry;
use scree_scenario::{Run, Scenario};
use scree_sim::{Neighbours, Sim};
use scree_world::{BlockPos, Region};
use serde_json::{Value, json};

use crate::stage::At;

pub(crate) struct Meadow {
    pub sim: Sim,
}

impl Meadow {
    /// `fills` on a floor of bedrock at y = 63, which reaches 15 each way.
    pub(crate) fn new(fills: &[(At, At, &str)]) -> Self {
        Self::with(fills, json!({}))
    }

    pub(crate) fn of_blocks(blocks: &[(At, &str)]) -> Self {
        Self::new(&blocks.iter().map(|&(at, block)| (at, at, block)).collect::<Vec<_>>())
    }

    /// `scenario` has any other keys.
    pub(crate) fn with(fills: &[(At, At, &str)], mut scenario: Value) -> Self {
        let fills = [([-15, 63, -15], [15, 63, 15], "bedrock")].into_iter().chain(fills.to_vec());
        let entry = |(from, to, block)| json!({"from": from, "to": to, "block": block});
        (scenario["blocks"], scenario["live"]) = (fills.map(entry).collect(), json!(true));
        let scenario = Scenario::parse("a.json", scenario.to_string().as_bytes());
        Self { sim: Run::new(scenario.unwrap_or_else(|error| panic!("{error}"))).sim }
    }

    pub(crate) fn run(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.sim.tick(&[]));
        self
    }

    pub(crate) fn set(&mut self, at: At, block: &str) -> &mut Self {
        let state = Registry::builtin().known_state(block);
        self.sim.level.fill(&[(Region::of_cell(BlockPos(at.into())), state)], Neighbours::Answer);
        self
    }

    pub(crate) fn light(&mut self, at: At) -> &mut Self {
        self.sim.level.ignite(BlockPos(at.into()));
        self
    }

    pub(crate) fn at(&self, at: At) -> String {
        let world = self.sim.level.world();
        world.registry().state(world.get(BlockPos(at.into())).unwrap()).to_string()
    }

    #[track_caller]
    pub(crate) fn check(&mut self, expected: &[(At, &str)]) -> &mut Self {
        let registry = Registry::builtin();
        for &(at, block) in expected {
            let in_full = registry.state(registry.known_state(block)).to_string();
            assert_eq!(self.at(at), in_full, "at {at:?} in tick {}", self.sim.ticks());
        }
        self
    }

    /// How many cells over the floor hold the block called `name`, in any state.
    pub(crate) fn count(&self, name: &str) -> usize {
        let world = self.sim.level.world();
        let room = Region::between(BlockPos::new(-15, 64, -15), BlockPos::new(15, 100, 15));
        let is_it = |&at: &_| world.registry().state(world.get(at).unwrap()).block.name() == name;
        room.cells().filter(is_it).count()
    }

    /// The count of each item that lies about.
    pub(crate) fn drops(&self) -> Value {
        let stacks = self.sim.level.items().drops().iter().map(|drop| drop.contents.stack);
        let totals: BTreeMap<_, _> = self.sim.level.world().registry().totals(stacks);
        json!(totals)
    }

    pub(crate) fn drop_places(&self) -> Vec<[f64; 3]> {
        let mut drops: Vec<_> = self.sim.level.items().drops().iter().collect();
        drops.sort_by_key(|drop| drop.id);
        drops.iter().map(|drop| drop.body.position().into()).collect()
    }
}
