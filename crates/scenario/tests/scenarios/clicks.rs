//! Each click in the inventory screen, against what Java Edition does.

use scree_blocks::Registry;
use scree_scenario::{Run, Scenario};
use serde_json::{Value, json};

use crate::stage::{AHEAD, live, stage};

/// The first of the menu's slots.
const MENU: usize = 36;

/// Opens `block`, or the player's own grid if it is air, and does `actions`. `expected` lists every
/// stack as `place=count item`, where a place is a slot, the cursor or the ground.
#[track_caller]
fn check(block: &str, carried: &[(&str, u8)], actions: &[Value], expected: &str) {
    let mut scenario = live(stage(&[(AHEAD, block)], carried));
    scenario["steps"] = json!([{"ticks": 1, "keys": ["use"]}, {"ticks": 1, "actions": actions}]);
    let mut run = Run::new(Scenario::parse("a.json", scenario.to_string().as_bytes()).unwrap());
    while run.advance() {}

    let (level, registry) = (&run.sim.level, Registry::builtin());
    let player = run.sim.players()[0].state(level);
    let slots = player.slots.into_iter().chain(player.menu.slots).enumerate();
    let mut drops: Vec<_> = level.items().drops().iter().collect();
    drops.sort_by_key(|drop| drop.id);
    let stacks: Vec<_> = (slots.map(|(index, stack)| (index.to_string(), stack)))
        .chain([("cursor".to_owned(), player.cursor)])
        .chain(drops.iter().map(|drop| ("ground".to_owned(), Some(drop.contents.stack))))
        .filter_map(|(place, stack)| Some((place, stack?)))
        .map(|(place, stack)| format!("{place}={} {}", stack.count, registry.item(stack.item).name))
        .collect();
    assert_eq!(stacks.join(", "), expected);
}

fn on(verb: &str, slot: usize) -> Value {
    json!({"do": verb, "slot": slot})
}

fn on_product(verb: &str) -> Value {
    json!({"do": verb, "slot": "product"})
}

fn just(verb: &str) -> Value {
    json!({"do": verb})
}

fn recipe(verb: &str, item: &str) -> Value {
    json!({"do": verb, "item": item})
}

#[test]
fn the_left_button_picks_up_puts_down_tops_up_and_swaps() {
    let carried = [("dirt", 40), ("dirt", 40), ("sand", 1)];
    let left = |slots: &[usize]| slots.iter().map(|&slot| on("left", slot)).collect::<Vec<_>>();
    check("air", &carried, &left(&[0, 9]), "1=40 dirt, 2=1 sand, 9=40 dirt");
    check("air", &carried, &left(&[0, 1]), "1=64 dirt, 2=1 sand, cursor=16 dirt");
    check("air", &carried, &left(&[0, 2]), "1=40 dirt, 2=40 dirt, cursor=1 sand");
    check("air", &carried, &left(&[0, 89]), "1=40 dirt, 2=1 sand, cursor=40 dirt");
}

#[test]
fn the_right_button_takes_the_larger_half_and_puts_down_one() {
    check("air", &[("dirt", 7)], &[on("right", 0)], "0=3 dirt, cursor=4 dirt");
    let actions = [on("left", 0), on("right", 5), on("right", 5)];
    check("air", &[("dirt", 7)], &actions, "5=2 dirt, cursor=5 dirt");
}

#[test]
fn a_drag_shares_evenly_among_the_slots_that_can_take_some() {
    let carried = [("dirt", 11), ("sand", 1), ("dirt", 63)];
    let drag = |verb| [on("left", 0), json!({"do": verb, "slots": [1, 2, 3, 4]})];
    let even = "1=1 sand, 2=64 dirt, 3=3 dirt, 4=3 dirt, cursor=4 dirt";
    check("air", &carried, &drag("drag"), even);
    let single = "1=1 sand, 2=64 dirt, 3=1 dirt, 4=1 dirt, cursor=8 dirt";
    check("air", &carried, &drag("drag_one"), single);
    check("air", &[("dirt", 2)], &drag("drag"), "1=1 dirt, 2=1 dirt");
}

#[test]
fn a_double_click_gathers_from_part_stacks_first() {
    let carried = [("dirt", 64), ("dirt", 10), ("sand", 5), ("dirt", 20)];
    check("air", &carried, &[on("left", 1), just("double")], "0=30 dirt, 2=5 sand, cursor=64 dirt");
}

#[test]
fn shift_sends_a_stack_where_it_belongs() {
    let carried = [("raw_iron", 3), ("coal", 2), ("dirt", 1)];
    let all = [on("shift", 0), on("shift", 1), on("shift", 2)];
    check("air", &carried, &all, "9=3 raw_iron, 10=2 coal, 11=1 dirt");
    check("chest", &carried, &all, "36=3 raw_iron, 37=2 coal, 38=1 dirt");
    check("furnace", &carried, &all, "9=1 dirt, 36=3 raw_iron, 37=1 coal");
    check("chest", &carried[..1], &[on("shift", 0), on("shift", MENU)], "8=3 raw_iron");
}

#[test]
fn a_furnace_takes_only_fuel_as_fuel_and_nothing_as_output() {
    let swap = json!({"do": "swap", "slot": MENU + 1, "hotbar": 1});
    let actions = [on("left", 0), on("left", MENU + 1), on("right", MENU + 2), swap];
    check("furnace", &[("dirt", 2), ("sand", 1)], &actions, "1=1 sand, cursor=2 dirt");
}

#[test]
fn number_keys_swap_and_q_throws() {
    let carried = [("dirt", 5), ("sand", 6)];
    let swap = |slot, hotbar| json!({"do": "swap", "slot": slot, "hotbar": hotbar});
    check("air", &carried, &[swap(20, 0), swap(1, 1), swap(20, 1)], "1=5 dirt, 20=6 sand");
    let throws = [on("throw", 0), on("throw_stack", 1)];
    check("air", &carried, &throws, "0=4 dirt, ground=1 dirt, ground=6 sand");
    let outside = [on("left", 0), just("throw"), just("throw_stack")];
    check("air", &carried, &outside, "1=6 sand, ground=1 dirt, ground=4 dirt");
}

#[test]
fn a_product_is_taken_whole_or_not_at_all() {
    let lay = [on("left", 0), on("left", MENU + 3)];
    let logs = |actions: &[Value], expected| {
        check("air", &[("oak_log", 20), ("oak_planks", 61)], &[&lay, actions].concat(), expected);
    };
    logs(
        &[on_product("left"), on_product("right")],
        "1=61 oak_planks, 39=18 oak_log, cursor=8 oak_planks",
    );
    logs(&[on("left", 1), on_product("left")], "39=20 oak_log, cursor=61 oak_planks");
    logs(&[on_product("shift")], "1=64 oak_planks, 7=13 oak_planks, 8=64 oak_planks");
    logs(&[on_product("throw")], "1=61 oak_planks, 39=19 oak_log, ground=4 oak_planks");
}

#[test]
fn crafting_stops_when_there_is_no_room_for_all_of_a_product() {
    let carried = [&[("oak_log", 9), ("oak_planks", 57)][..], &[("dirt", 64); 34]].concat();
    let dirt: Vec<_> = (2..36).map(|slot| format!("{slot}=64 dirt")).collect();
    let expected = format!("0=4 oak_log, 1=61 oak_planks, {}, 36=4 oak_log", dirt.join(", "));
    check("air", &carried, &[on("right", 0), on("left", MENU), on_product("shift")], &expected);
}

#[test]
fn the_recipe_book_fills_the_grid_once_more_or_as_far_as_it_can() {
    let (carried, once) = ([("oak_planks", 7)], recipe("recipe", "stick"));
    check(
        "air",
        &carried,
        &[once.clone(), once],
        "0=3 oak_planks, 36=2 oak_planks, 38=2 oak_planks",
    );
    let all = [recipe("recipe_all", "stick"), on_product("shift")];
    check("air", &carried, &all, "0=1 oak_planks, 8=12 stick");
}

#[test]
fn a_large_recipe_needs_a_table() {
    let carried = [("oak_planks", 2), ("birch_planks", 1), ("stick", 2)];
    let actions = [recipe("recipe", "wooden_pickaxe"), on_product("shift")];
    check("air", &carried, &actions, "0=2 oak_planks, 1=1 birch_planks, 2=2 stick");
    check("crafting_table", &carried, &actions, "8=1 wooden_pickaxe");
}

#[test]
fn closing_puts_away_the_cursor_and_the_grid() {
    let actions = [on("left", 0), on("right", MENU + 8), just("close")];
    check("crafting_table", &[("dirt", 5)], &actions, "0=5 dirt");
}

#[test]
fn the_example_ends_with_a_pickaxe_in_hand() {
    let example = include_bytes!("../../../../scenarios/first-tools.json");
    let last = crate::stage::trace_of(example, &[]).pop().unwrap();
    assert_eq!(last["player"]["held"], json!({"item": "wooden_pickaxe", "count": 1, "wear": 0}));
    assert_eq!(last["player"]["inventory"]["oak_planks"], 3);
}
