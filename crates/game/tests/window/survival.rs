//! Crafting, chests and death, by the mouse.

use serde_json::{Value, json};

use crate::desktop::{Desktop, HEIGHT, WIDTH, is_gold, is_green};
use crate::{KEY_E, KEY_Q, held, is_dim};

const CORNER: [usize; 2] = [20, HEIGHT - 20];
const OUTSIDE: &str = "mousemove 10 360";

// Beside the backpack's grid.
const FIRST_RECIPE: &str = "mousemove 138 219";
const PRODUCT: &str = "mousemove 1008 234";
const GRID: [&str; 4] =
    ["mousemove 783 204", "mousemove 843 204", "mousemove 783 264", "mousemove 843 264"];
const BACKPACK_HOTBAR: [usize; 2] = [630, 590];

const CHEST_HOTBAR: [usize; 2] = [369, 585];
const IN_THE_CHEST: &str = "mousemove 399 189";

const RESPAWN: [usize; 2] = [665, 450];

/// A slot of the hotbar whose left edge is given.
fn slot([left, y]: [usize; 2], index: usize) -> String {
    format!("mousemove {} {y}", left + 60 * index + 30)
}

/// The first slot is the one in hand, and has a gold border.
fn until_slots_show(desktop: &Desktop, hotbar: [usize; 2]) {
    desktop.until_pixel("the slots show", hotbar, is_gold);
}

fn dropped(tick: &Value) -> u64 {
    tick["drops"].as_array().unwrap().iter().map(|drop| drop["count"].as_u64().unwrap()).sum()
}

#[test]
fn a_table_is_crafted_by_clicks_that_all_come_between_two_frames() {
    for scale in ["1.25", "2"] {
        let mut desktop = Desktop::new();
        desktop.play(&[], &[("WINIT_X11_SCALE_FACTOR", scale)]);
        desktop.xdotool(&format!("search --name ^Scree$ windowsize --sync {WIDTH} {HEIGHT}"));
        desktop.give("oak_log", 1);
        desktop.xdotool(&format!("key {KEY_E}"));
        until_slots_show(&desktop, BACKPACK_HOTBAR);

        // Planks from the book, dragged over the grid. The table is left on the cursor.
        desktop.signal("STOP");
        desktop.xdotool(&format!("{FIRST_RECIPE} click 1 {PRODUCT} click 1"));
        desktop.xdotool(&format!("{} mousedown 1 {} mouseup 1", GRID[0], GRID[1..].join(" ")));
        desktop.xdotool(&format!("{PRODUCT} click 1 key {KEY_E}"));
        desktop.signal("CONT");
        let made = desktop.until("it is in hand", |tick| {
            tick["player"]["held"].is_object() && held(tick, "crafting_table") == 1
        });
        assert_eq!(made["player"]["inventory"], json!({ "crafting_table": 1 }));
    }
}

#[test]
fn a_chest_is_filled_and_emptied_by_clicks_and_keys() {
    let mut desktop = Desktop::new();
    desktop.play(&["--at=0,-59,2".to_owned()], &[]);
    desktop.give("dirt", 20);
    desktop.give("sand", 9);
    desktop.type_in("/setblock 0 -59 2 chest\n");
    desktop.until("the chest stands", |tick| tick["at"][0] != "air");
    desktop.xdotool("click 3");
    until_slots_show(&desktop, CHEST_HOTBAR);

    let [dirt, sand] = [0, 1].map(|index| slot(CHEST_HOTBAR, index));
    desktop.xdotool(&format!("{dirt} keydown shift click 1 keyup shift {IN_THE_CHEST} click 3"));
    desktop.xdotool(&format!("{OUTSIDE} click 3 {dirt} click 1 {sand} key {KEY_Q}"));
    desktop.until("ten are stored, and one of each thrown", |tick| {
        tick["containers"][0]["items"] == json!({ "dirt": 10 })
            && tick["player"]["inventory"] == json!({ "dirt": 9, "sand": 8 })
    });
    desktop.xdotool(&format!("key ctrl+{KEY_Q} {IN_THE_CHEST} key 2"));
    desktop.until("the sand makes way", |tick| (held(tick, "dirt"), held(tick, "sand")) == (19, 0));
    desktop.xdotool("key Escape");
    desktop.until_pixel("the screen goes", CORNER, is_green);
}

#[test]
fn stacks_on_the_cursor_and_in_the_grid_are_put_away_on_losing_focus_and_on_reopening() {
    let (mut desktop, world) = (Desktop::new(), ["Busy".to_owned()]);
    let scatter = |desktop: &Desktop| {
        desktop.xdotool(&format!("key {KEY_E}"));
        until_slots_show(desktop, BACKPACK_HOTBAR);
        desktop.xdotool(&format!("{} click 1 {} click 3", slot(BACKPACK_HOTBAR, 0), GRID[0]));
        desktop.until("the slot is empty", |tick| tick["player"]["held"].is_null());
    };
    let until_put_away = |desktop: &Desktop| {
        let tick = desktop.until("all are in hand", |tick| tick["player"]["held"]["count"] == 9);
        assert_eq!((held(&tick, "dirt"), dropped(&tick)), (9, 0));
    };
    desktop.play(&world, &[]);
    desktop.give("dirt", 9);
    scatter(&desktop);
    desktop.xdotool("search --maxdepth 0 --name ^$ windowfocus");
    desktop.until_pixel("the game pauses", crate::worlds::RESUME, is_gold);
    desktop.focus_game();
    desktop.xdotool("key Escape");
    until_put_away(&desktop);

    scatter(&desktop);
    desktop.signal("TERM");
    assert!(desktop.ends_cleanly());
    desktop.play(&world, &[]);
    until_put_away(&desktop);
}

#[test]
fn a_player_dies_with_the_backpack_open_respawns_and_finds_their_things() {
    let mut desktop = Desktop::new();
    desktop.play(&[], &[]);
    desktop.give("dirt", 9);
    desktop.type_in("/tp 12 -20 0\ne");
    let dead = desktop.until("the fall kills", |tick| tick["player"]["death"] == "fall");
    assert_eq!((held(&dead, "dirt"), dropped(&dead)), (0, 9));
    desktop.until_pixel("Respawn can be pressed", RESPAWN, is_gold);
    desktop.click("Respawn", RESPAWN);
    let back = desktop.until("the player is back", |tick| tick["player"]["health"] == 20.0);
    desktop.until_pixel("the screen goes", CORNER, |pixel| !is_dim(pixel));

    let spill = &back["drops"][0]["pos"];
    desktop.type_in(&format!("/tp {} -60 {}\n", spill[0], spill[2]));
    desktop.until("it is all picked up", |tick| held(tick, "dirt") == 9);
}
