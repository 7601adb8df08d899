//! The ways in which drops get stuck, lost or doubled in voxel games.

use glam::DVec3;
use scree_physics::Aabb;
use scree_sim::{Notice, Rules};
use scree_world::{BORDER, Column, ColumnPos, MAX_Y, MIN_Y};

use crate::scene::{Scene, stack};

#[test]
fn a_drop_born_wholly_inside_a_block_gets_out() {
    for block in ["stone", "glass", "chest", "stone_slab", "soul_sand"] {
        let mut scene = Scene::new();
        scene.set([0, 0, 0], block);
        scene.put(stack("dirt", 1), [0.5, 0.1, 0.5]);
        scene.run(60);
        assert_eq!(scene.awake(), 0, "{block}");
        let terrain = scene.sim.level.world().terrain();
        assert!(!scree_physics::collides(&terrain, scene.drops()[0].body.bounds()), "{block}");
    }
}

#[test]
fn a_drop_buried_at_the_top_or_the_bottom_of_the_world_comes_out_on_top() {
    for (low, high, start) in [(MAX_Y - 3, MAX_Y, MAX_Y), (MIN_Y, MIN_Y + 3, MIN_Y)] {
        let mut scene = Scene::new();
        scene.fill([-3, low, -3], [3, high, 3], "stone");
        scene.put(stack("dirt", 1), [0.5, f64::from(start), 0.5]);
        scene.run(80);
        scene.check_asleep_at_height(f64::from(high + 1));
    }
}

#[test]
fn a_merged_stack_keeps_its_box() {
    let mut scene = Scene::new();
    (0..64).for_each(|_| scene.put(stack("dirt", 1), [0.5, 0.0, 0.5]));
    scene.run(40);
    assert_eq!(scene.counts(), [64]);
    assert_eq!(scene.drops()[0].body.bounds(), Aabb::standing_at(scene.position(), 0.25, 0.25));
}

#[test]
fn a_drop_never_hangs_on_the_side_of_a_block() {
    for block in ["stone", "glass_pane", "ladder", "honey_block", "slime_block", "iron_door"] {
        for speed in [0.05, 0.3, 2.0] {
            let mut scene = Scene::new();
            scene.fill([-2, 0, 1], [2, 6, 1], block);
            scene.toss(stack("dirt", 1), [0.5, 5.0, 0.8], [0.0, 0.0, speed]);
            scene.run(100);
            assert_eq!((scene.awake(), scene.position().y), (0, 0.0), "{block} at {speed}");
        }
    }
}

#[test]
fn a_drop_thrown_toward_unloaded_terrain_waits_and_then_goes_on_as_if_it_had_not() {
    let [mut waiting, mut unhindered] = [Scene::new(), Scene::new()];
    let column = ColumnPos { x: 0, z: 0 };
    let unloaded = waiting.sim.level.unload_column(column).unwrap();
    for scene in [&mut waiting, &mut unhindered] {
        scene.toss(stack("dirt", 1), [-1.0, 3.0, 4.5], [0.3, 0.1, 0.0]);
        scene.run(200);
    }
    assert!(waiting.position().x < 0.0 && waiting.position().y > 2.0);
    waiting.sim.level.load_column(column, unloaded.record);
    waiting.run(200);
    assert_eq!(waiting.position(), unhindered.position());
}

#[test]
fn unloading_and_reloading_a_column_keeps_its_drops_and_those_on_its_border() {
    let mut scene = Scene::new();
    for i in 0..10_000 {
        scene.put(
            stack("dirt", 64),
            [f64::from(i % 100) / 8.0 - 0.25, 0.0, f64::from(i / 100) / 8.0 - 0.25],
        );
    }
    let before = scene.drops();
    for ticks in [1, 40, 7] {
        let at = ColumnPos { x: 0, z: 0 };
        let column = scene.sim.level.unload_column(at).unwrap();
        assert_eq!(scene.drops().len() + column.record.drops.len(), before.len());
        assert!(scene.drops().iter().all(|drop| ColumnPos::containing(drop.body.position()) != at));
        scene.run(ticks);
        scene.sim.level.load_column(at, column.record);
        scene.run(20);
        assert!(scene.drops() == before);
        assert_eq!(scene.awake(), 0);
    }
}

#[test]
fn a_drop_thrown_at_the_world_border_falls() {
    for (edge, outward) in [(BORDER - 1, 1.0), (-BORDER, -1.0)] {
        let mut scene = Scene::new();
        scene.sim.level.load_column(ColumnPos { x: edge >> 4, z: 0 }, Column::default());
        scene.fill([edge, -1, 0], [edge, -1, 15], "stone");
        scene.toss(
            stack("dirt", 1),
            [f64::from(edge) + 0.5, 3.0, 8.5],
            (DVec3::X * outward).into(),
        );
        scene.run(60);
        scene.check_asleep_at_height(0.0);
    }
}

#[test]
fn sleepers_merge_when_the_door_between_them_opens() {
    let mut scene = Scene::new();
    scene.set([0, 0, 0], "iron_door[facing=south,open=false]");
    scene.put(stack("dirt", 1), [0.5, 0.0, -0.2]);
    scene.put(stack("dirt", 2), [0.5, 0.0, 0.4]);
    scene.run(100);
    assert_eq!((scene.counts(), scene.awake()), (vec![1, 2], 0));
    scene.set([0, 0, 0], "iron_door[facing=south,open=true]");
    scene.run(40);
    assert_eq!(scene.counts(), [3]);
}

#[test]
fn drops_last_for_ever_unless_the_rules_give_them_a_lifetime() {
    for (drop_lifetime, left) in [(None, 2), (Some(110), 0)] {
        let mut scene = Scene::with_rules(Rules { drop_lifetime, ..Rules::default() });
        scene.sim.level.take_notices();
        scene.run(7);
        scene.put(stack("dirt", 1), [0.5, 0.0, 0.5]);
        scene.run(50);
        scene.put(stack("sand", 2), [0.5, 0.0, 0.5]);
        scene.run(59);
        assert_eq!(scene.counts(), [1, 2]);
        scene.run(21);
        assert_eq!(scene.counts().len(), left.max(1));
        scene.run(50);
        assert_eq!(scene.counts().len(), left);
        let notices = scene.sim.level.take_notices();
        let destroyed = notices.iter().filter(|notice| matches!(notice, Notice::DropDestroyed(_)));
        assert_eq!(destroyed.count(), 2 - left);
    }
}
