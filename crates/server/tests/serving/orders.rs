//! What console commands do.

use glam::{DVec3, dvec3};
use scree_blocks::{Registry, StateId};
use scree_protocol::{Controls, MOST_GIVEN, Order, Tone};
use scree_world::{BlockPos, Region};
use scree_worldgen::Preset;

use crate::table::{HOME, Save};

fn fill(from: [i32; 3], to: [i32; 3], name: &str) -> Order {
    let region = Region::between(BlockPos(from.into()), BlockPos(to.into()));
    Order::Fill { region, state: Registry::builtin().known_state(name) }
}

#[test]
fn what_is_given_and_does_not_fit_lies_at_the_feet() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    let item = Registry::builtin().known_item("snowball");
    assert_eq!(table.order(Order::Give { item, count: 1000 }).text, "Gave you 1000 Snowball");
    table.play(40, Controls::default());
    let carried = table.client.player.slots.into_iter().flatten().filter(|s| s.item == item);
    let dropped = table.client.drops.resting_in(HOME).map(|drop| drop.stack);
    let counts: Vec<_> = carried.chain(dropped).map(|stack| u32::from(stack.count)).collect();
    assert_eq!((counts.iter().sum::<u32>(), counts.iter().max()), (1000, Some(&16)));
}

#[test]
fn filled_blocks_join_up_with_each_other() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    let answer = table.order(fill([-1, -60, 5], [1, -60, 5], "oak_fence"));
    assert_eq!((&*answer.text, answer.tone), ("Filled 3 blocks with oak_fence", Tone::Answer));
    let joined = Registry::builtin().known_state("oak_fence[east=true,west=true]");
    assert_eq!(table.client.world.get(BlockPos::new(0, -60, 5)), Some(joined));
}

#[test]
fn setting_the_time_keeps_the_day() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    table.order(Order::AddTime(48_000));
    assert_eq!(table.order(Order::SetTime(100)).text, "The time is 100, on day 3");
    assert_eq!(table.client.time, 48_101);
    assert_eq!(table.order(Order::TellSeed).text, "The seed is 1");
}

#[test]
fn a_wild_order_is_refused_and_changes_nothing() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    let item = Registry::builtin().known_item("dirt");
    table.play(5, Controls::default());
    let before = table.client.player.clone();
    for (order, cause) in [
        (Order::Teleport { feet: DVec3::NAN }, "border"),
        (Order::Teleport { feet: dvec3(3e7, 0.0, 0.0) }, "border"),
        (Order::Give { item, count: MOST_GIVEN + 1 }, "from 1 to 6400"),
        (fill([0, 0, 0], [31, 32, 31], "stone"), "33792 blocks, and the limit is 32768"),
        (fill([0, 0, 0], [500, 0, 0], "stone"), "not loaded"),
        (fill([0, 0, 0], [0, 320, 0], "stone"), "y = -64 to 319"),
        (fill([i32::MIN; 3], [i32::MAX; 3], "stone"), "inside the border"),
    ] {
        let answer = table.order(order);
        assert!(answer.tone == Tone::Refusal && answer.text.contains(cause), "{answer:?}");
    }
    assert_eq!(table.client.player, before);
    assert_eq!(table.client.world.get(BlockPos::new(0, 0, 0)), Some(StateId::AIR));
}
