//! What console commands do.

use std::sync::Arc;

use glam::{DVec3, dvec3};
use scree_blocks::{Registry, StateId};
use scree_protocol::{Command, Controls, MOST_GIVEN, MOST_UNDONE, Order, Tone};
use scree_storage::Stored;
use scree_world::{BlockPos, Filling, Original, Patch, Region};
use scree_worldgen::Preset;

use crate::table::{HOME, Save, Table};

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

/// Pastes a block that Scree lacks at each of `cells`, and gives the answer.
fn paste(table: &mut Table, cells: Region) -> String {
    let original = Some(Arc::new(Original { state: Some("mod:slate".into()), entity: None }));
    let slate = Filling { state: Registry::builtin().known_state("stone"), original };
    let mut patch = Patch::default();
    for at in cells.sections() {
        let is_inside = |cell| cells.intersection(Region::of_cell(at.origin() + cell)).is_some();
        patch.add(at, |cell| is_inside(cell.offset()).then(|| slate.clone()));
    }
    table.await_terrain();
    table.server.send(Command::Paste(Arc::new(patch))).unwrap();
    await_answer(table)
}

fn await_answer(table: &mut Table) -> String {
    let mut answer = None;
    table.wait_until(|client| {
        answer = client.take_messages().pop();
        answer.is_some()
    });
    table.play(1, Controls::default());
    answer.unwrap().text
}

#[test]
fn fills_and_pastes_are_undone_and_redone_in_order_and_saved() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    let at = BlockPos::new(-1, -59, 8);
    let seen = |table: &Table| {
        let world = &table.client.world;
        let unknown = world.original(at).and_then(|original| original.state.clone());
        unknown.unwrap_or_else(|| world.registry().state(world.get(at).unwrap()).to_string())
    };
    table.order(fill([-1, -59, 8], [3, -59, 8], "glass"));
    assert!(paste(&mut table, Region::of_cell(at).grown(2)).starts_with("Pasted"));
    assert_eq!(seen(&table), "mod:slate");
    for (order, tone, then) in [
        (Order::Redo, Tone::Refusal, "mod:slate"),
        (Order::Undo, Tone::Answer, "glass"),
        (Order::Undo, Tone::Answer, "air"),
        (Order::Undo, Tone::Refusal, "air"),
        (Order::Redo, Tone::Answer, "glass"),
        (Order::Redo, Tone::Answer, "mod:slate"),
    ] {
        assert_eq!((table.order(order).tone, &*seen(&table)), (tone, then));
    }
    drop(table);
    let mut table = save.play();
    table.await_terrain();
    assert_eq!(seen(&table), "mod:slate");
}

#[test]
fn a_paste_reaches_land_that_is_not_loaded_and_so_does_its_undoing() {
    let (near, far) = (BlockPos::new(3, -50, 3), BlockPos::new(900, -50, 40));
    for (is_undone, expected) in [(false, "stone"), (true, "air")] {
        let save = Save::new(Preset::Flat);
        let mut table = save.play();
        assert!(paste(&mut table, Region::between(near, far)).starts_with("Pasted"));
        if is_undone {
            table.server.send(Command::Order(Order::Undo)).unwrap();
            assert!(await_answer(&mut table).starts_with("Undone"));
        }
        let expected = Registry::builtin().known_state(expected);
        assert_eq!(table.client.world.get(near), Some(expected));
        drop(table);
        let Ok(Stored::Found(column)) = save.open().column(far.column()) else { panic!("unsaved") };
        assert_eq!(column.blocks.get(far), expected);
    }
}

#[test]
fn undoing_a_fill_brings_back_what_fell_off_and_passes_over_one_that_changed_nothing() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    table.order(fill([4, -60, 4], [4, -60, 4], "stone"));
    table.order(fill([4, -59, 4], [4, -59, 4], "torch"));
    let torch = |table: &Table| table.client.world.get(BlockPos::new(4, -59, 4));
    for _ in 0..2 {
        table.order(fill([4, -60, 4], [4, -60, 4], "air"));
        assert_eq!(torch(&table), Some(StateId::AIR));
    }
    table.order(Order::Undo);
    assert_eq!(torch(&table), Some(Registry::builtin().known_state("torch")));
}

#[test]
fn only_so_many_edits_are_remembered() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    for y in 0..=MOST_UNDONE as i32 {
        table.order(fill([4, y, 4], [4, y, 4], "glass"));
    }
    let undone = (0..99).take_while(|_| table.order(Order::Undo).tone == Tone::Answer).count();
    assert_eq!(undone, MOST_UNDONE);
}

#[test]
fn a_paste_that_does_not_fit_changes_nothing() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    let near = BlockPos::new(3, -50, 3);
    for (far, cause) in [([3, 320, 3], "y = -64 to 319"), ([70_000, -50, 3], "too wide")] {
        assert!(paste(&mut table, Region::between(near, BlockPos(far.into()))).contains(cause));
        assert_eq!(table.client.world.get(near), Some(StateId::AIR));
    }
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
