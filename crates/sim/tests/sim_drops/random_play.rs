//! What holds whatever is built, mined, thrown and picked up.

use fastrand::Rng;
use glam::DVec3;
use scree_blocks::{Registry, Stack};
use scree_physics::{Input, Keys, Terrain, Tuning, collides};
use scree_protocol::Controls;
use scree_sim::{Notice, Rules};
use scree_world::{BlockPos, ColumnPos, Region};

use crate::scene::{Scene, stack};

const TICKS: u32 = 500;
/// The play is in a walled pen, which reaches this far from the corner where four columns meet.
const REACH: i32 = 3;
const BLOCKS: [&str; 24] = [
    "air",
    "air",
    "air",
    "air",
    "air",
    "dirt",
    "dirt",
    "sand",
    "stone_slab",
    "stone_slab[type=top]",
    "stone_stairs",
    "oak_fence",
    "glass_pane[east=true,west=true]",
    "iron_trapdoor[open=true]",
    "cauldron",
    "slime_block",
    "ice",
    "honey_block",
    "cobweb",
    "water",
    "water",
    "water[level=4]",
    "stone_slab[waterlogged=true]",
    "torch",
];
const ITEMS: [&str; 3] = ["dirt", "sand", "stone_stairs"];

/// The seeds of a property test. Setting `SCREE_SEED_FACTOR` multiplies how many there are.
fn seeds(count: u64) -> std::ops::Range<u64> {
    let factor = std::env::var("SCREE_SEED_FACTOR").map(|text| text.parse().expect("a number"));
    0..count * factor.unwrap_or(1)
}

/// A seeded game. Its choices never depend on what the sim does.
struct Play {
    scene: Scene,
    random: Rng,
    controls: Controls,
    /// How many of each item there should be, carried or dropped.
    ledger: Vec<i64>,
}

impl Play {
    fn new(seed: u64, drops_sleep: bool) -> Self {
        let tuning = if seed % 4 == 3 { Tuning::FLOATY } else { Tuning::JAVA };
        let drop_lifetime = (seed % 5 == 4).then_some(300);
        let mut scene = Scene::with_rules(Rules {
            seed,
            tuning,
            drops_sleep,
            drop_lifetime,
            ..Rules::default()
        });
        scene.fill([-REACH - 2, -3, -REACH - 2], [REACH + 2, 20, REACH + 2], "bedrock");
        scene.fill([-REACH, 0, -REACH], [REACH, 20, REACH], "air");
        // Few slots are free, so that some pickups are partial.
        let stacks = [&ITEMS.map(|item| stack(item, 30))[..], &[stack("stick", 64); 32]].concat();
        scene.join([0.5, 4.0, 0.5], &stacks);
        let (ledger, random) = (census(&scene), Rng::with_seed(seed));
        let mut play = Self { scene, random, controls: Controls::default(), ledger };
        (0..80).for_each(|_| play.set_a_block());
        play.scene.sim.level.take_notices();
        play
    }

    fn place(&mut self) -> [i32; 3] {
        [-REACH..=REACH, 0..=2, -REACH..=REACH].map(|range| self.random.i32(range))
    }

    fn set_a_block(&mut self) {
        let block = match self.random.u32(..80) {
            0 => "lava",
            1 => "cactus",
            _ => BLOCKS[self.random.u32(..BLOCKS.len() as u32) as usize],
        };
        let at = self.place();
        self.scene.set(at, block);
    }

    fn toss_a_drop(&mut self) {
        let tossed = stack(ITEMS[self.random.u32(..3) as usize], self.random.u8(1..50));
        let position = self.place().map(|cell| f64::from(cell) + self.random.f64());
        let velocity = [(); 3].map(|()| self.random.f64() * 0.4 - 0.2);
        self.scene.toss(tossed, position, velocity);
        self.ledger[tossed.item.index()] += i64::from(tossed.count);
    }

    fn change_controls(&mut self) {
        let random = &mut self.random;
        let keys =
            [Keys::NONE, Keys::FORWARD, Keys::FORWARD | Keys::JUMP][random.u32(..3) as usize];
        let action = random.u8(..5);
        self.controls = Controls {
            movement: Input::new(keys, random.f32() * 360.0, random.f32() * 110.0 - 20.0),
            attack: action < 2,
            use_item: action == 2,
            throw: action == 3,
            whole_stack: random.u8(..4) == 0,
            slot: random.u32(..3) as usize,
        };
    }

    fn tick(&mut self) {
        let mut unloaded = None;
        match self.random.u32(..100) {
            0..8 => self.set_a_block(),
            8..28 => self.toss_a_drop(),
            28..33 => self.change_controls(),
            33 => unloaded = self.scene.sim.level.unload_column(ColumnPos { x: -1, z: 0 }),
            _ => {}
        }
        self.scene.sim.level.take_notices();
        let held = self.scene.player().inventory.slots[self.controls.slot].map(|stack| stack.item);
        self.scene.act(self.controls);
        if let Some(held) = held.filter(|_| self.controls.use_item && self.scene.player().acted) {
            self.ledger[held.index()] -= 1;
        }
        for notice in self.scene.sim.level.take_notices() {
            let (stacks, sign) = match notice {
                Notice::DropDestroyed(drop) => (vec![drop.stack], -1),
                // No block here has loot that is left to chance.
                Notice::BlockBroken { state, .. } => {
                    (Registry::builtin().loot(state, None, &mut Rng::with_seed(0)), 1)
                }
                _ => continue,
            };
            for Stack { item, count, .. } in stacks {
                self.ledger[item.index()] += sign * i64::from(count);
            }
        }
        if let Some(column) = unloaded {
            self.scene.sim.level.load_column(ColumnPos { x: -1, z: 0 }, column.record);
        }
    }
}

/// How many of each item are carried or dropped.
fn census(scene: &Scene) -> Vec<i64> {
    let mut counts = vec![0; scene.sim.level.world().registry().items().len()];
    let dropped = scene.drops().into_iter().map(|drop| drop.contents.stack);
    for stack in scene.player().inventory.stacks().chain(dropped) {
        counts[stack.item.index()] += i64::from(stack.count);
    }
    counts
}

#[test]
fn items_are_neither_lost_nor_doubled() {
    for seed in seeds(20) {
        let mut play = Play::new(seed, true);
        for tick in 0..TICKS {
            play.tick();
            assert_eq!(census(&play.scene), play.ledger, "seed {seed}, tick {tick}");
        }
    }
}

#[test]
fn no_drop_stays_buried_or_hangs_in_the_air() {
    for seed in seeds(20) {
        let mut play = Play::new(seed, true);
        (0..TICKS).for_each(|_| play.tick());
        play.scene.run(400);
        let before = play.scene.drops();
        play.scene.run(1);
        let terrain = play.scene.sim.level.world().terrain();
        for drop in play.scene.drops() {
            let bounds = drop.body.bounds();
            assert!(!collides(&terrain, bounds), "seed {seed}: {drop:?} is buried");
            let mut cells =
                Region::between(BlockPos::containing(bounds.min), BlockPos::containing(bounds.max))
                    .cells();
            let floats = cells.any(|at| terrain.cell(at.0).unwrap().fluid().is_some());
            let stands = collides(&terrain, bounds.shifted(DVec3::Y * -1e-4));
            let moves = !before.contains(&drop);
            assert!(stands || floats || moves, "seed {seed}: {drop:?} hangs");
        }
    }
}

#[test]
fn sleep_changes_nothing() {
    let mut slept = 0;
    for seed in seeds(20) {
        let mut plays = [true, false].map(|drops_sleep| Play::new(seed, drops_sleep));
        for tick in 0..TICKS {
            plays.iter_mut().for_each(Play::tick);
            let [sleepy, wakeful] = plays.each_ref().map(|play| &play.scene);
            assert_eq!(sleepy.drops(), wakeful.drops(), "seed {seed}, tick {tick}");
            assert_eq!(
                sleepy.player().state(&sleepy.sim.level),
                wakeful.player().state(&wakeful.sim.level),
                "seed {seed}, tick {tick}"
            );
            slept += sleepy.sim.level.items().counts().asleep;
        }
    }
    assert!(slept > 0);
}

/// If this fails after a deliberate change to the rules, pin the new hash. It must be the same on
/// every platform and in every profile.
#[test]
fn a_seeded_game_always_plays_out_the_same() {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut mix = |word: u64| hash = (hash ^ word).wrapping_mul(0x0100_0000_01b3).rotate_left(29);
    for seed in 0..4 {
        let mut play = Play::new(seed, true);
        for _ in 0..TICKS {
            play.tick();
            play.scene
                .player()
                .walker
                .position
                .to_array()
                .map(f64::to_bits)
                .into_iter()
                .for_each(&mut mix);
            for drop in play.scene.drops() {
                drop.body.position().to_array().map(f64::to_bits).into_iter().for_each(&mut mix);
                mix(u64::from(drop.contents.stack.count));
            }
        }
    }
    assert_eq!(hash, 0xf24b_fff8_34a8_e9b8, "{hash:#x}");
}
