//! Sand and gravel in a live world.

use serde_json::json;

use crate::meadow::Meadow;

#[test]
fn a_tower_of_sand_comes_down_whole_and_in_order() {
    let mut meadow =
        Meadow::new(&[([0, 70, 0], [0, 89, 0], "sand"), ([0, 90, 0], [0, 90, 0], "gravel")]);
    meadow.run(1).check(&[([0, 70, 0], "sand")]).run(1).check(&[([0, 70, 0], "air")]);
    assert_eq!(meadow.sim.level.bodies().next().unwrap().position.y, 70.0 - 0.04);
    meadow.run(100).check(&[([0, 64, 0], "sand"), ([0, 84, 0], "gravel")]);
    assert_eq!((meadow.count("sand"), meadow.drops()), (20, json!({})));
    assert_eq!(meadow.sim.level.bodies().count(), 0);
}

#[test]
fn it_breaks_on_torches_and_slabs_and_replaces_grass_and_water() {
    for (under, breaks) in
        [("torch", true), ("oak_slab", true), ("short_grass", false), ("water", false)]
    {
        let mut meadow = Meadow::of_blocks(&[([0, 64, 0], under), ([0, 68, 0], "gravel")]);
        meadow.run(40).check(&[([0, 64, 0], if breaks { under } else { "gravel" })]);
        assert_eq!(meadow.drops(), if breaks { json!({"gravel": 1}) } else { json!({}) });
    }
}

#[test]
fn it_stands_on_a_torch_and_falls_when_that_goes() {
    let stack = [([0, 64, 0], "torch"), ([0, 65, 0], "sand")];
    let mut meadow = Meadow::of_blocks(&stack);
    meadow.run(20).check(&stack).set([0, 64, 0], "air").run(20).check(&[([0, 64, 0], "sand")]);
}

#[test]
fn it_pushes_aside_the_drop_that_it_lands_on() {
    let drops = json!({"drops": [{"item": "stick", "pos": [0.7, 64, 0.5]}]});
    let mut meadow = Meadow::with(&[([0, 80, 0], [0, 82, 0], "sand")], drops);
    assert_eq!(meadow.run(80).drop_places(), [[1.125, 64.0, 0.5]]);
}

#[test]
fn more_than_can_fall_at_once_waits_its_turn() {
    let mut meadow = Meadow::new(&[([-15, 90, -15], [15, 94, 15], "sand")]);
    assert_eq!((meadow.run(300).count("sand"), meadow.drops()), (31 * 31 * 5, json!({})));
    meadow.check(&[([15, 68, 15], "sand"), ([15, 69, 15], "air")]);
}
