//! Keyboards, pointers, scales and GPUs other than the usual ones.

use x11rb::protocol::xproto::{ConnectionExt, EventMask, GrabMode, GrabStatus};
use x11rb::{CURRENT_TIME, NONE, connection::Connection};

use crate::desktop::{Desktop, HEIGHT, WIDTH, is_gold};
use crate::{KEY_E, KEY_Q, KEY_W, coordinate, held, is_still};

const KEY_1: &str = "10";
const KEY_2: &str = "11";

#[test]
fn walking_and_the_hotbar_work_on_dvorak_and_russian_layouts() {
    let mut desktop = Desktop::new();
    desktop.play(&[], &[]);
    desktop.give("oak_slab", 64);
    desktop.give("oak_planks", 64);
    for (layout, slot, item) in [("dvorak", KEY_2, "oak_planks"), ("ru", KEY_1, "oak_slab")] {
        desktop.run("setxkbmap", layout);
        let start = coordinate(&desktop.after_ticks(2)["player"], 2);
        desktop.xdotool(&format!("keydown {KEY_W}"));
        desktop.until("the player walks", |tick| coordinate(&tick["player"], 2) > start + 0.5);
        desktop.xdotool(&format!("keyup {KEY_W}"));
        desktop.until("the player stops", |tick| is_still(&tick["player"]));
        desktop.xdotool(&format!("key {slot} key {KEY_Q}"));
        desktop.until("the slot's item is thrown", |tick| held(tick, item) == 63);
    }
}

#[test]
fn when_the_pointer_cannot_be_grabbed_the_view_turns_as_far_as_the_mouse_and_no_farther() {
    let mut desktop = Desktop::new();
    let (rival, screen) = x11rb::connect(Some(desktop.display())).unwrap();
    let (root, at_once) = (rival.setup().roots[screen].root, GrabMode::ASYNC);
    let grab = rival.grab_pointer(
        false,
        root,
        EventMask::NO_EVENT,
        at_once,
        at_once,
        NONE,
        NONE,
        CURRENT_TIME,
    );
    assert_eq!(grab.unwrap().reply().unwrap().status, GrabStatus::SUCCESS);
    desktop.play(&[], &[]);

    // A quarter turn, to the west.
    desktop.xdotool("mousemove_relative 600 0");
    let start = desktop.after_ticks(10);
    desktop.xdotool(&format!("keydown {KEY_W}"));
    let end = desktop.until("the player walks west", |tick| coordinate(&tick["player"], 0) < -2.0);
    assert!(
        (coordinate(&end["player"], 2) - coordinate(&start["player"], 2)).abs() < 0.01,
        "{end}"
    );
}

#[test]
fn at_any_display_scale_edges_are_sharp_and_a_click_takes_the_slot_under_it() {
    /// The first pixel of the picker's second slot, and of the gold border round the first below.
    const SECOND_SLOT: usize = 465;
    const BORDER: [usize; 2] = [369, 620];
    for scale in ["1.25", "2"] {
        let mut desktop = Desktop::new();
        desktop.play(&["--mode=creative".to_owned()], &[("WINIT_X11_SCALE_FACTOR", scale)]);
        desktop.xdotool(&format!("search --name ^Scree$ windowsize --sync {WIDTH} {HEIGHT}"));
        desktop.xdotool(&format!("key {KEY_E}"));
        desktop.until_pixel("the border starts", BORDER, is_gold);
        let outside = [BORDER[0] - 1, BORDER[1]];
        desktop.until_pixel("no gold bleeds", outside, |pixel| pixel == [38, 38, 54]);
        // Each is taken from one side of an edge, and put down on one side of another.
        let (second_of_hotbar, hotbar) = (BORDER[0] + 60, BORDER[1]);
        for (nudge, key, item) in [(0, KEY_2, "dirt"), (1, KEY_1, "grass_block")] {
            let (from, to) = (SECOND_SLOT - nudge, second_of_hotbar - nudge);
            desktop
                .xdotool(&format!("mousemove {from} 120 click 1 mousemove {to} {hotbar} click 1"));
            // What was there is thrown away.
            desktop.xdotool(&format!("mousemove 5 5 click 1 key {key}"));
            desktop.until(item, |tick| tick["player"]["held"]["item"] == item);
        }
    }
}

#[test]
fn on_an_older_gpu_the_game_says_what_it_lacks_and_what_it_needs() {
    let desktop = Desktop::new();
    let output = (desktop.scree())
        .envs(["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|name| (name, desktop.path("none.json"))))
        .env("MESA_GL_VERSION_OVERRIDE", "3.3")
        .env("MESA_GLES_VERSION_OVERRIDE", "3.0")
        .env("MESA_EXTENSION_OVERRIDE", "-GL_ARB_shader_storage_buffer_object")
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    for part in ["cannot read storage buffers", "OpenGL 4.3"] {
        assert!(message.contains(part), "{message}");
    }
}
