//! A machine that lacks a display or a driver. Only Linux lets a test hide them.
#![cfg(target_os = "linux")]

use crate::program::{Folder, WALK, check_failure};

#[test]
fn with_no_display_play_says_what_to_do() {
    for arguments in ["", "play --seed 1", "play Home"] {
        let advice = ["there is no display", "scree render", "scree sim"];
        let folder = Folder::with("");
        check_failure(&mut folder.scree(arguments), 1, &advice);
        assert!(!folder.path("home/scree/worlds").exists());
    }
}

#[test]
fn play_looks_at_its_world_before_it_needs_a_display() {
    let folder = Folder::with("");
    let store = folder.played_world("w");
    check_failure(&mut folder.scree("play ./w"), 1, &["open in another program"]);
    drop(store);
    let unused = ["played without --seed (its own is 5) and --time"];
    check_failure(&mut folder.scree("play ./w --seed 6 --preset flat --time 9"), 1, &unused);
    check_failure(&mut folder.scree("play a.json/w"), 2, &["a world is a folder"]);
}

#[test]
fn with_no_driver_render_says_what_to_install() {
    let folder = Folder::with(WALK);
    let mut command = folder.scree("render a.json --out a.png");
    for name in ["VK_DRIVER_FILES", "VK_ICD_FILENAMES", "__EGL_VENDOR_LIBRARY_FILENAMES"] {
        command.env(name, folder.path("no-driver.json"));
    }
    check_failure(&mut command, 1, &["no graphics adapter", "mesa-vulkan-drivers"]);
    assert!(!folder.path("a.png").exists());
}
