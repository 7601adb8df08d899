//! Throwing drops and picking them up.

use scree_blocks::Stack;
use scree_physics::{Input, Keys};
use scree_protocol::{Controls, INVENTORY_SLOTS};
use scree_sim::Rules;

use crate::scene::{Scene, stack};

/// Blocks that span a cell across the z axis.
const WALLS: [&str; 4] = [
    "stone",
    "iron_door[facing=south]",
    "iron_door[facing=north]",
    "glass_pane[east=true,west=true]",
];

/// An inventory whose only room is in `last`.
fn full_but_for(last: &[Stack]) -> Vec<Stack> {
    [&vec![stack("stone", 64); INVENTORY_SLOTS - last.len()], last].concat()
}

fn looking(yaw: f32, pitch: f32) -> Controls {
    Controls { movement: Input::new(Keys::NONE, yaw, pitch), ..Controls::default() }
}

/// A player who has walked up against a long wall of `block`, which stands at z = 1.
fn against_wall(block: &str, seed: u64) -> Scene {
    let mut scene = Scene::with_rules(Rules { seed, ..Rules::default() });
    scene.fill([-12, 0, 1], [12, 5, 1], block);
    scene.join([0.5, 0.0, 0.5], &[stack("dirt", 1)]);
    let forward = Controls { movement: Input::new(Keys::FORWARD, 0.0, 0.0), ..Controls::default() };
    (0..20).for_each(|_| scene.act(forward));
    scene
}

#[track_caller]
fn check_pickup_delay(mut scene: Scene, controls: Controls, delay: u32) {
    let is_born = (0..100).any(|_| {
        scene.act(controls);
        !scene.drops().is_empty()
    });
    assert!(is_born);
    scene.run(delay - 1);
    assert_eq!(scene.carried(), 0);
    scene.run(1);
    assert_eq!((scene.carried(), scene.drops().len()), (1, 0));
}

#[test]
fn a_mined_block_can_be_picked_up_after_ten_ticks() {
    let mut scene = Scene::new();
    scene.fill([-1, 0, -1], [1, 0, 1], "dirt");
    scene.join([0.5, 1.0, 0.5], &[]);
    check_pickup_delay(scene, Controls { attack: true, ..looking(0.0, 90.0) }, 10);
}

#[test]
fn a_thrown_item_can_be_picked_up_after_forty_ticks() {
    let mut scene = Scene::new();
    scene.join([0.5, 0.0, 0.5], &[stack("dirt", 1)]);
    check_pickup_delay(scene, Controls { throw: true, ..looking(0.0, 90.0) }, 40);
}

#[test]
fn a_throw_stays_on_the_throwers_side_of_a_wall_or_a_door() {
    for block in WALLS {
        for (seed, (yaw, pitch)) in (0..).zip([(0.0, 0.0), (40.0, -50.0), (-20.0, 70.0)]) {
            let mut scene = against_wall(block, seed);
            let face = scene.player().walker.position.z + 0.3;
            scene.act(Controls { throw: true, ..looking(yaw, pitch) });
            for _ in 0..39 {
                assert!(scene.position().z + 0.125 < face + 1e-6, "{block}: {}", scene.position());
                scene.run(1);
            }
        }
    }
}

#[test]
fn nothing_is_picked_up_through_a_wall_or_a_door() {
    for block in &WALLS[1..] {
        let mut scene = against_wall(block, 0);
        let beyond = scene.player().walker.position.z + 0.7;
        // On the seam between two blocks, and in the middle of one.
        scene.put(stack("sand", 1), [0.0, 0.0, beyond]);
        scene.put(stack("gravel", 1), [0.5, 0.0, beyond]);
        scene.run(40);
        assert_eq!(scene.carried(), 1, "{block}");
        scene.fill([-1, 0, 1], [1, 1, 1], "air");
        scene.run(1);
        assert_eq!(scene.carried(), 3, "{block}");
    }
}

#[test]
fn a_nearly_full_inventory_takes_what_fits_and_leaves_the_rest() {
    let dirt = |count| stack("dirt", count);
    for (last, left) in [
        (vec![dirt(64)], vec![10]),
        (vec![stack("sand", 1)], vec![10]),
        (vec![dirt(60)], vec![6]),
        (vec![dirt(60), dirt(61)], vec![3]),
        (vec![dirt(54)], vec![]),
    ] {
        let mut scene = Scene::new();
        scene.join([0.5, 0.0, 0.5], &full_but_for(&last));
        let total = scene.carried() + 10;
        scene.put(dirt(10), [0.5, 0.0, 0.5]);
        scene.run(40);
        assert_eq!(scene.counts(), left);
        assert_eq!(scene.carried() + u32::from(left.iter().sum::<u8>()), total);
    }
}

#[test]
fn a_drop_of_more_than_a_stack_is_shared_among_slots() {
    let mut scene = Scene::new();
    scene.join([0.5, 0.0, 0.5], &[]);
    scene.put(stack("dirt", 150), [0.5, 0.0, 0.5]);
    scene.run(1);
    let counts: Vec<_> = scene.player().inventory.stacks().map(|stack| stack.count).collect();
    assert_eq!(counts, [64, 64, 22]);
}

#[test]
fn sleepers_merge_when_a_pickup_makes_room() {
    let mut scene = Scene::new();
    scene.put(stack("dirt", 40), [1.7, 0.0, 0.5]);
    scene.put(stack("dirt", 30), [2.3, 0.0, 0.5]);
    scene.run(100);
    assert_eq!((scene.counts(), scene.awake()), (vec![40, 30], 0));
    scene.join([0.5, 0.0, 0.5], &full_but_for(&[stack("dirt", 54)]));
    scene.run(40);
    assert_eq!(scene.counts(), [60]);
}

#[test]
fn a_still_player_takes_a_sleeper_as_soon_as_they_can() {
    let beside_a_sleeper = |stacks: &[_], prepare: fn(&mut Scene)| {
        let mut scene = Scene::new();
        prepare(&mut scene);
        scene.put(stack("coal", 1), [1.8, 0.0, 0.5]);
        scene.join([0.7, 0.0, 0.5], stacks);
        scene.run(60);
        assert_eq!((scene.counts(), scene.awake()), (vec![1], 0));
        scene
    };

    let mut walled = beside_a_sleeper(&[], |scene| {
        scene.fill([1, 0, -1], [1, 2, 1], "glass_pane[north=true,south=true]");
    });
    walled.set([1, 0, 0], "air");
    walled.run(1);
    assert_eq!(walled.carried(), 1);

    let mut laden = beside_a_sleeper(&[stack("stick", 64); 36], |_| {});
    laden.act(Controls { throw: true, whole_stack: true, ..Controls::default() });
    assert_eq!(laden.player().inventory.slots[0], Some(stack("coal", 1)));
}
