//! The settings screen and the file, each changed while the game runs.

use std::fs;

use crate::desktop::{Desktop, HEIGHT, is_gold, is_green, wait};
use crate::{coordinate, is_dim, is_still};

const CORNER: [usize; 2] = [20, HEIGHT - 20];
const SETTINGS_BUTTON: [usize; 2] = [180, 237];
const DONE_BUTTON: [usize; 2] = [970, 650];
const KEYS_TAB: &str = "640 120";
const FORWARD_BUTTON: [usize; 2] = [730, 168];

fn check_walks_with(desktop: &Desktop, key: &str) {
    let start = coordinate(&desktop.after_ticks(1)["player"], 2);
    desktop.xdotool(&format!("keydown {key}"));
    desktop.until("the player walks", |tick| coordinate(&tick["player"], 2) > start + 0.5);
    desktop.xdotool(&format!("keyup {key}"));
    desktop.until("the player stops", |tick| is_still(&tick["player"]));
}

#[test]
fn a_key_is_rebound_on_the_screen_and_then_in_the_file() {
    let mut desktop = Desktop::new();
    let text = |key| format!("# Mine\r\n[keys]\r\nForward = \"{key}\" # ahead\r\n");
    desktop.write_settings(&text("i"));
    desktop.play(&[], &[]);
    check_walks_with(&desktop, "i");

    desktop.xdotool("mousemove 0 0 key Escape");
    desktop.until_pixel("the game pauses", [180, 160], is_gold);
    desktop.click("Settings", SETTINGS_BUTTON);
    desktop.until_pixel("the settings open", DONE_BUTTON, is_gold);
    desktop.xdotool(&format!("mousemove {KEYS_TAB} click 1"));
    desktop.until_pixel("the keys show", FORWARD_BUTTON, |[_, _, blue]| blue > 90);
    desktop.click("the key to walk with", FORWARD_BUTTON);
    desktop.until_pixel("a key is awaited", FORWARD_BUTTON, is_gold);
    desktop.xdotool("key Up");
    let path = desktop.path("config/scree/settings.toml");
    let written = wait(|| fs::read_to_string(&path).ok().filter(|now| *now != text("i")));
    assert_eq!(written, Some(text("up")));

    desktop.xdotool("key Escape");
    desktop.until_pixel("the pause screen is back", [180, 160], is_gold);
    desktop.xdotool("key Escape");
    check_walks_with(&desktop, "Up");

    desktop.until_pixel("the game goes on", CORNER, is_green);
    desktop.xdotool("search --maxdepth 0 --name ^$ windowfocus");
    desktop.until_pixel("the game pauses", CORNER, is_dim);
    desktop.write_settings(&text("k"));
    desktop.focus_game();
    desktop.xdotool("key Escape");
    check_walks_with(&desktop, "k");
}
