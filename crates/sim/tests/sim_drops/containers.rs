//! Furnaces and hoppers sleep as drops do, and a chest needs room for its lid.

use fastrand::Rng;
use scree_physics::{Input, Keys};
use scree_protocol::Controls;
use scree_sim::{Container, Rules};
use scree_world::{BlockPos, ColumnPos};

use crate::scene::{Scene, stack};

const BLOCKS: [&str; 14] = [
    "air",
    "air",
    "stone",
    "hopper",
    "hopper",
    "hopper[facing=north]",
    "hopper[facing=east]",
    "hopper[facing=west]",
    "hopper[enabled=false]",
    "furnace",
    "blast_furnace",
    "chest[type=left]",
    "chest[type=right]",
    "barrel",
];
const ITEMS: [&str; 4] = ["raw_iron", "stick", "stone_axe", "iron_axe"];

fn live(drops_sleep: bool) -> Scene {
    Scene::with_rules(Rules { live: true, drops_sleep, ..Rules::default() })
}

/// Now and then changes something in a heap of machines that lies across two columns.
fn meddle(scene: &mut Scene, random: &mut Rng, rarity: u32) {
    let at = [-2..=1, 0..=3, 4..=5].map(|range| random.i32(range));
    let item = random.choice(ITEMS).unwrap();
    let some = stack(item, if item.ends_with("axe") { 1 } else { random.u8(1..4) });
    match random.u32(..rarity) {
        0 => scene.set(at, random.choice(BLOCKS).unwrap()),
        1 => scene.put(some, at.map(|cell| f64::from(cell) + random.f64().round() * 0.9)),
        2 => {
            let (level, at) = (&mut scene.sim.level, BlockPos(at.into()));
            if let Some(mut container) = level.container(at) {
                let slot = random.usize(..container.slots.len());
                container.slots[slot] = random.bool().then_some(some);
                level.store(at, container);
            }
        }
        3 if random.u8(..8) == 0 => {
            let west = ColumnPos { x: -1, z: 0 };
            let gone = scene.sim.level.unload_column(west).unwrap();
            scene.run(20);
            scene.sim.level.load_column(west, gone.record);
        }
        _ => {}
    }
}

fn contents(scene: &Scene) -> Vec<(BlockPos, &Container)> {
    scene.sim.level.containers().iter().collect()
}

#[test]
fn a_machines_sleep_changes_nothing() {
    let mut slept = 0;
    for seed in 0..30 {
        let mut plays = [true, false].map(|sleeps| (live(sleeps), Rng::with_seed(seed)));
        for (scene, random) in &mut plays {
            (0..150).for_each(|_| meddle(scene, random, 3));
        }
        for tick in 0..1500 {
            for (scene, random) in &mut plays {
                meddle(scene, random, 30);
                scene.run(1);
            }
            let [(sleepy, _), (wakeful, _)] = &plays;
            assert_eq!(contents(sleepy), contents(wakeful), "seed {seed}, tick {tick}");
            assert_eq!(sleepy.drops(), wakeful.drops(), "seed {seed}, tick {tick}");
            slept += wakeful.sim.level.machines_awake() - sleepy.sim.level.machines_awake();
        }
    }
    assert!(slept > 0);
}

#[test]
fn idle_hoppers_sleep_and_a_drop_wakes_only_its_own() {
    let mut scene = live(true);
    scene.fill([-16, 0, -16], [15, 0, 15], "hopper");
    scene.run(1);
    assert_eq!(scene.sim.level.machines_awake(), 0);

    scene.put(stack("stick", 3), [2.5, 1.5, 2.5]);
    scene.run(2);
    assert_eq!(scene.sim.level.machines_awake(), 1);
    let hopper = scene.sim.level.container(BlockPos::new(2, 0, 2)).unwrap();
    assert_eq!(Vec::from_iter(hopper.stacks()), [stack("stick", 3)]);
    scene.run(10);
    assert_eq!(scene.sim.level.machines_awake(), 0);
}

#[test]
fn a_solid_block_on_either_half_keeps_a_chest_shut() {
    let opens = |container: &str, (x, cover): (i32, &str)| {
        let mut scene = live(true);
        scene.join([0.5, 0.0, 0.5], &[]);
        scene.set([0, 1, 2], container);
        scene.set([-1, 1, 2], "chest[type=left]");
        scene.set([x, 2, 2], cover);
        let movement = Input::new(Keys::NONE, 0.0, 5.0);
        scene.act(Controls { movement, use_item: true, ..Controls::default() });
        scene.player().state(&scene.sim.level).menu.block.is_some()
    };
    assert!(!opens("chest", (0, "stone")));
    assert!(!opens("chest[type=right]", (-1, "stone")));
    assert!(opens("chest", (-1, "stone")));
    assert!(opens("barrel", (0, "stone")));
    for cover in ["air", "glass", "stone_slab", "stone_stairs", "chest"] {
        assert!(opens("chest[type=right]", (0, cover)), "{cover}");
    }
}
