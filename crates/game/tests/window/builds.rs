//! Opening, keeping, pasting and exporting builds.

use std::fs;
use std::path::PathBuf;

use glam::IVec3;
use scree_builds::{Build, Output, Source};

use crate::desktop::{Desktop, HEIGHT, is_green, wait};
use crate::dragging::drop_file;
use crate::is_dim;

const STAIRS: &str = "mod:elm_stairs[facing=north,mossy=true]";

/// Stairs that Scree lacks, with gold two cells to their south.
fn steps(desktop: &Desktop) -> PathBuf {
    let mut build = Build::new(IVec3::new(1, 1, 3)).unwrap();
    build.set(IVec3::ZERO, &STAIRS.parse().unwrap()).unwrap();
    build.set(IVec3::Z * 2, &"gold_block".parse().unwrap()).unwrap();
    let path = desktop.path("Steps.litematic");
    scree_builds::save(&build, Output::Litematic, &path, &mut |_| {}).unwrap();
    path
}

#[test]
fn a_build_that_is_dropped_on_the_title_is_opened_and_can_be_kept() {
    let (mut desktop, ground) = (Desktop::new(), [20, HEIGHT - 20]);
    desktop.write_settings("view_distance = 2");
    desktop.show_title();
    drop_file(desktop.display(), &steps(&desktop)).unwrap();
    desktop.until_pixel("the grass is drawn", ground, is_green);
    desktop.xdotool("key Escape");
    desktop.click("the button that keeps it", [170, 300]);
    desktop.until_pixel("the kept world is drawn", ground, is_green);
    fs::write(desktop.path("cut.schem"), [0x1f, 0x8b, 8]).unwrap();
    drop_file(desktop.display(), &desktop.path("cut.schem")).unwrap();
    desktop.until_pixel("the player is asked", ground, is_dim);
    desktop.xdotool("key Return");
    desktop.until_pixel("the bad file leads back to the world", ground, is_green);
    desktop.signal("TERM");
    assert!(desktop.ends_cleanly());

    let kept = desktop.inspect("Steps", &["--at=0,-60,0", "--at=0,-60,2"]);
    assert_eq!(kept["at"], serde_json::json!([STAIRS, "gold_block"]));
    assert_eq!(kept["players"][0]["mode"], "creative");
}

#[test]
fn a_build_is_pasted_turned_and_is_then_exported_and_undone() {
    let mut desktop = Desktop::new();
    desktop.play(&["--at=-1,-60,2".to_owned()], &[]);
    desktop.type_in("/tp ~ ~ ~ 0 40\n");
    desktop.type_in(&format!("/paste {}\n", steps(&desktop).display()));
    desktop.until_pixel("its keys are shown", [640, 14], is_dim);
    desktop.after_ticks(10);
    desktop.xdotool("key n click 3");
    desktop.until("it is pasted", |tick| tick["at"][0] == "gold_block");

    desktop.type_in("/pos1 -1 -60 2\n/pos2 1 -60 2\n/export Turned\n");
    let path = desktop.path("data/scree/builds/Turned.schem");
    let Some(Source::Build(turned)) = wait(|| scree_builds::open(&path, &mut |_| {}).ok()) else {
        panic!("nothing was exported");
    };
    assert_eq!(turned.get(IVec3::X * 2).as_str(), STAIRS.replace("north", "east"));
    desktop.type_in("/undo\n");
    desktop.until("it is undone", |tick| tick["at"][0] == "air");
}
