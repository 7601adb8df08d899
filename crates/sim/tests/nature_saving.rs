//! Nature at the edge of loaded land, and across unloading and saving.

use std::collections::BTreeMap;

use fastrand::Rng;
use scree_blocks::Registry;
use scree_sim::{ColumnRecord, Neighbours, Rules, Sim, SimRecord};
use scree_world::{BlockPos, Column, ColumnPos, Region, World};

const YARD: Region = Region { min: BlockPos::new(-7, 0, -7), max: BlockPos::new(6, 24, 6) };

/// A sim, and all that has been saved of it.
struct Game {
    sim: Sim,
    disk: BTreeMap<ColumnPos, ColumnRecord>,
}

fn columns() -> impl Iterator<Item = ColumnPos> {
    (-1..=0).flat_map(|x| (-1..=0).map(move |z| ColumnPos { x, z }))
}

fn start(record: Option<SimRecord>) -> Sim {
    Sim::saved(World::new(Registry::builtin()), Rules { live: true, ..Rules::default() }, record)
}

impl Game {
    /// A closed yard of bedrock where four columns meet. No others are loaded.
    fn new() -> Self {
        let mut game = Self { sim: start(None), disk: BTreeMap::new() };
        columns().for_each(|at| game.sim.level.load_column(at, Column::default()));
        game.fill(YARD.grown(1), "bedrock");
        game.fill(YARD, "air");
        game
    }

    fn fill(&mut self, region: Region, block: &str) {
        let state = Registry::builtin().known_state(block);
        self.sim.level.fill(&[(region, state)], Neighbours::Answer);
    }

    fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.sim.tick(&[]));
    }

    fn reopen(&mut self) {
        let snapshot = self.sim.snapshot();
        self.disk.extend(snapshot.columns);
        self.sim = start(Some(snapshot.sim));
        self.disk.iter().rev().for_each(|(&at, it)| self.sim.level.load_column(at, it.clone()));
    }

    /// Unloads the column, or else loads it.
    fn toggle(&mut self, at: ColumnPos) {
        match self.sim.level.unload_column(at) {
            Some(gone) => self.disk.extend(gone.needs_saving.then_some((at, gone.record))),
            None => self.sim.level.load_column(at, self.disk[&at].clone()),
        }
    }

    fn blocks(&self, name: &str) -> usize {
        let world = self.sim.level.world();
        let is_it = |state| world.registry().state(state).block.name() == name;
        YARD.cells().filter(|&at| world.get(at).is_some_and(is_it)).count()
    }

    fn state(&self) -> impl PartialEq + use<> {
        let level = &self.sim.level;
        let mut drops: Vec<_> = level.items().drops().iter().collect();
        drops.sort_by_key(|drop| drop.id);
        let blocks: Vec<_> = YARD.cells().map(|at| level.world().get(at)).collect();
        (blocks, level.bodies().collect::<Vec<_>>(), drops)
    }
}

fn somewhere(random: &mut Rng) -> BlockPos {
    BlockPos::new(random.i32(-5..5), random.i32(0..12), random.i32(-5..5))
}

#[test]
fn a_wild_run_is_the_same_however_often_it_is_saved_and_loaded() {
    let blocks =
        ["water", "lava", "sand", "gravel", "tnt", "oak_leaves", "stone_slab", "fire", "dirt"];
    for seed in 1..=4 {
        let (mut games, mut random) = ([Game::new(), Game::new()], Rng::with_seed(seed));
        for turn in 0..250 {
            let (at, block) = (somewhere(&mut random), blocks[random.usize(..blocks.len())]);
            let ticks = random.u32(1..8);
            for game in &mut games {
                game.fill(Region::of_cell(at), block);
                game.sim.level.ignite(at);
                game.run(ticks);
            }
            games[1].reopen();
            assert!(games[0].state() == games[1].state(), "seed {seed}, turn {turn}");
        }
    }
}

#[test]
fn sand_is_never_lost_or_doubled_as_columns_come_and_go() {
    for seed in 1..=6 {
        let (mut game, mut random) = (Game::new(), Rng::with_seed(seed));
        game.reopen();
        game.fill(Region::between(BlockPos::new(-5, 0, 0), BlockPos::new(5, 0, 0)), "stone_slab");
        game.fill(Region::between(BlockPos::new(-4, 16, -4), BlockPos::new(3, 23, 3)), "sand");
        for _ in 0..200 {
            let (at, column) = (somewhere(&mut random), columns().nth(random.usize(..4)).unwrap());
            if game.sim.level.world().get(at) == Some(Default::default()) && random.u8(..8) == 0 {
                game.fill(Region::of_cell(at), "tnt");
                game.sim.level.ignite(at);
            }
            game.toggle(column);
            game.run(random.u32(0..4));
            if random.bool() {
                game.reopen();
            } else {
                game.toggle(column);
            }
            game.run(random.u32(0..4));
        }
        game.run(400);
        let stacks = game.sim.level.items().drops().iter().map(|drop| drop.contents.stack);
        let dropped = Registry::builtin().totals(stacks)["sand"] as usize;
        assert_eq!(game.blocks("sand") + dropped, 512, "seed {seed}");
    }
}

#[test]
fn water_and_tnt_wait_beside_land_that_is_not_loaded_and_go_on_when_it_is() {
    let (mut game, gap) = (Game::new(), ColumnPos { x: -1, z: 0 });
    let (spring, charge) = (BlockPos::new(0, 0, 0), BlockPos::new(5, 0, 5));
    game.toggle(gap);
    game.fill(Region::of_cell(spring), "water");
    game.fill(Region::of_cell(charge), "tnt");
    game.sim.level.ignite(charge);
    game.run(200);
    assert_eq!((game.blocks("water"), game.sim.level.bodies().count()), (1, 1));
    assert_eq!(game.sim.level.chores_booked(), 0, "waiting costs nothing");
    game.toggle(gap);
    game.run(60);
    assert_eq!((game.blocks("water"), game.sim.level.bodies().count()), (111, 0));
}
