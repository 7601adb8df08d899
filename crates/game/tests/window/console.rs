//! Typing, at the console and in the picker.

use crate::desktop::{Desktop, HEIGHT};
use crate::{coordinate, held, is_dim};

#[test]
fn commands_run_as_fast_as_they_are_typed_and_typing_does_nothing_else() {
    let mut desktop = Desktop::new();
    desktop.play(&["--at=0,-60,3".to_owned()], &[]);
    let before = desktop.after_ticks(1);

    // Among these letters are the keys that walk, jump, throw and open the backpack.
    desktop.type_in("tgive @s red_sandstone 5\n/setblock ~ ~ ~3 quartz_blo\t\n");
    let built = desktop.until("the block is set", |tick| tick["at"][0] == "quartz_block");
    assert_eq!(held(&built, "red_sandstone"), 5);
    assert_eq!(built["player"]["pos"], before["player"]["pos"]);
    assert_eq!(built["drops"], before["drops"]);

    desktop.xdotool("key t Up Up Return");
    desktop.until("the older line runs again", |tick| held(tick, "red_sandstone") == 10);
    desktop.type_in("/tp 0 0 0");
    desktop.xdotool("key Escape");
    desktop.type_in("/tp 8 ~ ~\n");
    let moved = desktop.until("the player moves", |tick| coordinate(&tick["player"], 0) == 8.5);
    assert_eq!(coordinate(&moved["player"], 1), -60.0);
}

#[test]
fn a_search_of_the_picker_may_hold_an_e_and_a_slots_key_takes_what_it_finds() {
    let mut desktop = Desktop::new();
    desktop.play(&["--mode=creative".to_owned()], &[]);
    desktop.xdotool("key e");
    desktop.until_pixel("the picker opens", [20, HEIGHT - 20], is_dim);

    // The pointer rests on the first item.
    desktop.xdotool("mousemove 440 120");
    let before = desktop.after_ticks(4)["player"].clone();
    let mut expected = before["inventory"].clone();
    expected.as_object_mut().unwrap().remove(before["held"]["item"].as_str().unwrap());
    desktop.type_in("red wool\n");
    expected["red_wool"] = 64.into();
    desktop.until("only red wool is taken", |tick| tick["player"]["inventory"] == expected);

    desktop.type_in("lime wool");
    desktop.after_ticks(10);
    desktop.xdotool("key 9");
    desktop.until("lime wool is taken", |tick| held(tick, "lime_wool") == 64);

    desktop.type_in("\n");
    desktop.until("the search ends", |tick| tick["player"]["held"]["item"] == "lime_wool");
    desktop.type_in("end stone\n");
    desktop.until("end stone is taken", |tick| held(tick, "end_stone") == 64);
}

#[test]
fn a_world_that_was_left_in_its_farthest_corner_opens_again() {
    let (mut desktop, world) = (Desktop::new(), ["Corner".to_owned()]);
    desktop.play(&world, &[]);
    desktop.type_in("/tp -30000000 ~ -30000000\n");
    desktop.until("the player moves", |tick| coordinate(&tick["player"], 0) < -1e7);
    desktop.signal("TERM");
    assert!(desktop.ends_cleanly());

    desktop.play(&world, &[]);
    assert_eq!(coordinate(&desktop.after_ticks(1)["player"], 0), -29_999_999.5);
}
