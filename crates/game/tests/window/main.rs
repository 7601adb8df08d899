//! Plays the real game in a real window.
#![cfg(target_os = "linux")]

mod builds;
mod console;
mod desktop;
mod dragging;
mod input;
mod practice;
mod settings;
mod sound;
mod survival;
mod together;
mod worlds;

use serde_json::Value;

use desktop::{Desktop, HEIGHT, WIDTH, is_green};

/// X key codes, which name places on the keyboard whatever its layout.
const KEY_W: &str = "25";
const KEY_E: &str = "26";
const KEY_Q: &str = "24";

fn coordinate(body: &Value, axis: usize) -> f64 {
    body["pos"][axis].as_f64().unwrap()
}

fn held(tick: &Value, item: &str) -> u64 {
    tick["player"]["inventory"][item].as_u64().unwrap_or(0)
}

fn is_still(body: &Value) -> bool {
    body["vel"][0] == 0.0 && body["vel"][2] == 0.0
}

fn is_dim(pixel: [u8; 3]) -> bool {
    pixel.iter().all(|&channel| channel < 100)
}

#[test]
fn a_player_mines_builds_over_the_drop_walks_picks_it_up_and_places_it() {
    let mut desktop = Desktop::new();
    // The block that will be mined, and then the row of cells above the path.
    let path = (0..40).map(|z| format!("--at=0,-60,{z}"));
    desktop.play(&["--at=0,-61,2".to_owned()].into_iter().chain(path).collect::<Vec<_>>(), &[]);
    desktop.give("oak_planks", 64);

    // 35° down is the ground two blocks ahead, which is just too far away to pick up from.
    desktop.xdotool("mousemove_relative 0 233");
    desktop.after_ticks(2);
    desktop.xdotool("mousedown 1");
    let mined = desktop.until("the block is mined", |tick| tick["at"][0] == "air");
    desktop.xdotool("mouseup 1");
    assert_eq!(mined["drops"][0]["item"], "dirt");
    desktop.until("the drop rests in the hole", |tick| {
        tick["drops"][0]["pos"][1] == -61.0 && is_still(&tick["drops"][0])
    });

    desktop.xdotool("click 3");
    let built = desktop.until("the drop is out on top", |tick| tick["drops"][0]["pos"][1] == -60.0);
    assert_eq!((&built["at"][0], held(&built, "oak_planks")), (&"oak_planks".into(), 63));

    desktop.xdotool(&format!("keydown {KEY_W}"));
    desktop.until("the drop is picked up", |tick| held(tick, "dirt") > 0);
    desktop.xdotool(&format!("keyup {KEY_W}"));
    let stopped = desktop.until("the player stops", |tick| is_still(&tick["player"]));
    assert!(coordinate(&stopped["player"], 2) > 0.7, "{stopped}");

    let dirt_blocks =
        |tick: &Value| tick["at"].as_array().unwrap().iter().filter(|at| *at == "dirt").count();
    desktop.xdotool("key 2 click 3");
    let placed = desktop.until("the dirt is placed", |tick| dirt_blocks(tick) == 1);
    assert_eq!(held(&placed, "dirt"), held(&stopped, "dirt") - 1);
    desktop.until_pixel(
        "the dirt is drawn",
        [WIDTH / 2 + 40, HEIGHT / 2 - 40],
        |[red, green, _]| red > green,
    );

    desktop.xdotool(&format!("key 1 key {KEY_Q}"));
    let thrown = desktop.until("a plank is thrown", |tick| held(tick, "oak_planks") == 62);
    assert!(thrown["drops"].as_array().unwrap().iter().any(|drop| drop["item"] == "oak_planks"));
}

#[test]
fn input_holds_up_on_azerty_at_an_odd_scale_on_gl_and_across_a_loss_of_focus() {
    let mut desktop = Desktop::new();
    desktop.run("setxkbmap", "fr");
    let flags = ["--mode=creative".to_owned()];
    desktop.play(&flags, &[("WGPU_BACKEND", "gl"), ("WINIT_X11_SCALE_FACTOR", "1.25")]);
    desktop.xdotool(&format!("search --name ^Scree$ windowsize --sync {WIDTH} {HEIGHT}"));
    let corner = [20, HEIGHT - 20];

    // The second item in the picker is dirt.
    desktop.xdotool(&format!("key {KEY_E}"));
    desktop.until_pixel("the picker opens", corner, is_dim);
    desktop.xdotool("mousemove 495 123 keydown shift click 1 keyup shift");
    desktop.until("dirt is picked", |tick| held(tick, "dirt") == 64);
    desktop.xdotool(&format!("key {KEY_E} keydown {KEY_W}"));
    desktop.until("the player walks", |tick| coordinate(&tick["player"], 2) > 1.5);

    desktop.until_pixel("the picker has gone", corner, is_green);
    desktop.xdotool("search --maxdepth 0 --name ^$ windowfocus");
    desktop.until_pixel("the game pauses", corner, is_dim);
    desktop.xdotool(&format!("keyup {KEY_W}"));
    desktop.focus_game();
    desktop.click("Back to the game", worlds::RESUME);
    desktop.until_pixel("the game resumes", corner, is_green);
    desktop.until("the player stops", |tick| is_still(&tick["player"]));

    desktop.xdotool("search --name ^Scree$ windowclose");
    assert!(desktop.ends_cleanly());
}
