//! From the title screen into a world, out again by every door, and back.

use std::collections::BTreeSet;
use std::fs::{self, DirEntry, File};
use std::io::BufReader;

use serde_json::Value;

use crate::desktop::{Desktop, HEIGHT, PLAY_BUTTON, WIDTH, is_gold, is_green, wait};
use crate::{KEY_Q, held, is_dim};

// Places on buttons, clear of their letters.
const WORLDS: [usize; 2] = [408, 450];
const FIRST_WORLD: [usize; 2] = [700, 650];
const RENAME: [usize; 2] = [778, 580];
const BACK_UP: [usize; 2] = [926, 580];
const DELETE: [usize; 2] = [1076, 580];
const DELETE_IT: [usize; 2] = [680, 420];
const CREATE: [usize; 2] = [665, 575];
pub(crate) const RESUME: [usize; 2] = [170, 150];
const TO_THE_TITLE: [usize; 2] = [160, 555];
pub(crate) const QUIT: [usize; 2] = [160, 620];
/// Its height on the screen depends on the length of the message above it.
const TRY_AGAIN_X: usize = 820;

/// On the border of the first notice.
const NOTICE: [usize; 2] = [1267, 80];
const GROUND: [usize; 2] = [100, HEIGHT - 100];
/// On the gold frame of the first hotbar slot.
const FIRST_SLOT: [usize; 2] = [367, 670];
const IN_FIRST_SLOT: [usize; 2] = [398, 665];

fn pause(desktop: &Desktop) {
    desktop.xdotool("key Escape");
    desktop.until_pixel("the game pauses", RESUME, is_gold);
}

fn until_planks_are_ahead(desktop: &Desktop) {
    let above_crosshair = [WIDTH / 2 + 20, HEIGHT / 2 - 40];
    desktop.until_pixel("planks are drawn", above_crosshair, |[red, green, blue]| {
        red > green && green > blue
    });
}

fn stacks(tick: &Value) -> Vec<[&Value; 3]> {
    let drops = tick["drops"].as_array().unwrap();
    drops.iter().map(|drop| [&drop["id"], &drop["item"], &drop["count"]]).collect()
}

#[test]
fn a_world_made_from_the_title_screen_is_found_again_as_it_was_left() {
    const NAME: &str = "Hut";
    const BUILT: &str = "--at=0,-60,3";
    let mut desktop = Desktop::new();
    desktop.write_settings("view_distance = 2\n");
    desktop.show_title();
    desktop.click("Worlds", WORLDS);
    desktop.click("New world", FIRST_WORLD);
    desktop.until_pixel("the form shows", CREATE, is_gold);
    desktop.xdotool(&format!("type {NAME}"));
    // The seed, past the mode, and on to flat land.
    desktop.xdotool("key Tab 4 2 Tab Tab Return");
    desktop.click("Create", CREATE);
    desktop.until_pixel("the land is drawn", GROUND, is_green);

    desktop.type_in("/give oak_planks 64\n");
    desktop.until_pixel("planks are in hand", IN_FIRST_SLOT, |[red, _, blue]| red > blue);

    // 30° down is the ground three blocks ahead. The throw comes first, so it is done by the time
    // that the planks show.
    desktop.xdotool(&format!("mousemove_relative 0 200 key {KEY_Q} click 3"));
    until_planks_are_ahead(&desktop);
    pause(&desktop);
    desktop.click("Save and quit", QUIT);
    assert!(desktop.ends_cleanly());

    let saved = desktop.inspect(NAME, &[BUILT]);
    let player = &saved["players"][0];
    assert_eq!((&saved["seed"], &saved["at"][0]), (&42.into(), &"oak_planks".into()));
    assert_eq!(player["inventory"]["oak_planks"], 62);
    assert_eq!(saved["drops"][0]["item"], "oak_planks");

    desktop.play(&[NAME, BUILT].map(str::to_owned), &[]);
    let trace = fs::read_to_string(desktop.path("trace")).unwrap();
    let first: Value = serde_json::from_str(trace.lines().next().unwrap()).unwrap();
    assert_eq!(first["tick"], saved["tick"].as_u64().unwrap() + 1);
    assert_eq!((&first["at"], stacks(&first)), (&saved["at"], stacks(&saved)));
    assert_eq!(first["player"]["pos"], player["pos"]);
    assert_eq!(first["player"]["inventory"], player["inventory"]);
    until_planks_are_ahead(&desktop);
}

#[test]
fn one_click_makes_a_world_and_the_next_time_continues_it() {
    let mut desktop = Desktop::new();
    desktop.write_settings("view_distance = 2\n");
    desktop.show_title();
    for _ in 0..2 {
        desktop.click("Play", PLAY_BUTTON);
        desktop.until_pixel("the hotbar shows", FIRST_SLOT, is_gold);
        pause(&desktop);
        desktop.click("Save and go to the title", TO_THE_TITLE);
        desktop.until_pixel("the title screen is back", PLAY_BUTTON, is_gold);
    }
    let worlds: Vec<_> = fs::read_dir(desktop.path("data/scree/worlds")).unwrap().collect();
    assert_eq!(worlds.len(), 1);
    assert!(worlds[0].as_ref().unwrap().path().join("thumbnail.png").exists());
    desktop.signal("TERM");
    assert!(desktop.ends_cleanly());
}

#[test]
fn a_world_is_renamed_backed_up_and_deleted_only_once_that_is_confirmed() {
    let mut desktop = Desktop::new();
    let made = desktop.scree().args(["pregen", "Old", "--radius", "0"]).output().unwrap();
    assert!(made.status.success());
    let worlds = desktop.path("data/scree/worlds");
    let until_there_are = |expected: &[&str]| {
        let names = || {
            let name = |folder: DirEntry| fs::read_to_string(folder.path().join("name.txt")).ok();
            let names = fs::read_dir(&worlds)
                .ok()?
                .map(|folder| Some(name(folder.ok()?)?.trim().to_owned()));
            names.collect::<Option<BTreeSet<_>>>()
        };
        let found = wait(|| names().filter(|names| names.iter().eq(expected)));
        assert!(found.is_some(), "{:?}", names());
    };
    desktop.show_title();
    desktop.click("Worlds", WORLDS);
    desktop.click("Back up", BACK_UP);
    desktop.until_pixel("the copy is announced", NOTICE, is_green);
    let ask_to_delete = || {
        desktop.click("Delete", DELETE);
        desktop.until_pixel("it asks", DELETE_IT, |[red, green, _]| red > 245 && green < 190);
    };
    ask_to_delete();
    desktop.xdotool("key Return Escape");

    desktop.click("Rename", RENAME);
    desktop.xdotool("type ../New");
    desktop.xdotool("key Return");
    until_there_are(&["../New", "Old backup"]);
    ask_to_delete();
    desktop.xdotool("key shift+Tab Return");
    until_there_are(&["Old backup"]);
}

#[test]
fn each_signal_saves_the_very_last_tick() {
    let mut desktop = Desktop::new();
    for (signal, item) in [("TERM", "oak_planks"), ("INT", "dirt")] {
        desktop.play(&["Signals".to_owned()], &[]);
        desktop.give(item, 1);
        desktop.xdotool(&format!("key {KEY_Q}"));
        desktop.until("it is thrown", |tick| held(tick, item) == 0);
        desktop.signal(signal);
        assert!(desktop.ends_cleanly(), "SIG{signal}");

        let (last, saved) =
            (desktop.until("the trace ends", |_| true), desktop.inspect("Signals", &[]));
        assert_eq!((&saved["tick"], stacks(&saved)), (&last["tick"], stacks(&last)));
        assert_eq!(saved["drops"][0]["pos"], last["drops"][0]["pos"]);
        assert_eq!(saved["players"][0]["inventory"], last["player"]["inventory"]);
    }
}

#[test]
fn a_paused_world_stands_still_can_be_photographed_and_is_refused_to_a_second_program() {
    let mut desktop = Desktop::new();
    desktop.play(&["Still".to_owned()], &[]);
    pause(&desktop);

    let second = desktop.scree().args(["play", "Still"]).output().unwrap();
    assert_eq!(second.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&second.stderr).contains("open in another program"));
    let paused_at = desktop.until("the trace can be read", |_| true)["tick"].clone();

    desktop.xdotool("key F2 key F2");
    let shots = wait(|| {
        let files = fs::read_dir(desktop.path("data/scree/screenshots")).ok()?;
        let shots: Option<Vec<_>> =
            files.map(|file| read_png(File::open(file.ok()?.path()).ok()?)).collect();
        shots.filter(|shots| shots.len() == 2)
    });
    for pixels in shots.expect("two screenshots are saved") {
        assert_eq!(pixels.len(), WIDTH * HEIGHT);
        let [red, green, blue, alpha] = pixels[RESUME[1] * WIDTH + RESUME[0]];
        assert!(is_gold([red, green, blue]) && alpha == 255, "the pause screen is in it");
    }

    desktop.signal("TERM");
    assert!(desktop.ends_cleanly());
    assert_eq!(desktop.inspect("Still", &[])["tick"], paused_at);
}

#[test]
fn a_save_that_fails_can_be_tried_again_but_after_a_signal_is_an_error() {
    let mut desktop = Desktop::new();
    desktop.play(&["Full".to_owned()], &[]);
    desktop.give("oak_planks", 64);
    desktop.xdotool(&format!("key {KEY_Q}"));
    desktop.until("a plank is thrown", |tick| held(tick, "oak_planks") == 63);
    let fill_the_disk_and_play_on = |desktop: &Desktop| {
        desktop.limit_files("0");
        desktop.until_pixel("the warning shows", [WIDTH - 30, 64], is_dim);
    };
    fill_the_disk_and_play_on(&desktop);
    pause(&desktop);
    desktop.click("Save and quit", QUIT);
    let column = || (400..HEIGHT).step_by(8).map(|y| [TRY_AGAIN_X, y]);
    let try_again = wait(|| column().find(|&at| is_gold(desktop.pixel(at))));
    assert!(try_again.is_some(), "the game asks what to do");
    desktop.limit_files("unlimited");
    desktop.xdotool("key Return");
    assert!(desktop.ends_cleanly());
    assert_eq!(desktop.inspect("Full", &[])["players"][0]["inventory"]["oak_planks"], 63);

    desktop.play(&["Full".to_owned()], &[]);
    fill_the_disk_and_play_on(&desktop);
    desktop.signal("TERM");
    assert_eq!(desktop.exit_code(), Some(1));
}

/// `None` while it is still being written.
fn read_png(file: File) -> Option<Vec<[u8; 4]>> {
    let mut reader = png::Decoder::new(BufReader::new(file)).read_info().ok()?;
    let mut bytes = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut bytes).ok()?;
    Some(bytes.as_chunks().0.to_vec())
}
