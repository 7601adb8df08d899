//! Windows that share a world.

use std::fs::File;
use std::io::Write;
use std::process::Stdio;

use crate::desktop::{Desktop, HEIGHT, Running, is_gold, is_green};
use crate::worlds::{QUIT, RESUME};
use crate::{KEY_Q, coordinate, held, is_still};

const PLAY_TOGETHER: [usize; 2] = [450, 527];
const OPEN_TO_LAN: [usize; 2] = [170, 300];
const CLOSE_THE_WORLD: [usize; 2] = [700, 430];
const JOIN_AGAIN: [usize; 2] = [700, 410];
const PASSWORD_RIM: [usize; 2] = [640, 307];
const CHAT: [u8; 3] = [176, 226, 255];
const DANGER: [u8; 3] = [255, 128, 104];

fn port_in(text: &str) -> u16 {
    let after_colon = text.split_once(':').unwrap().1;
    after_colon.split(|sign: char| !sign.is_ascii_digit()).next().unwrap().parse().unwrap()
}

#[test]
fn a_guest_on_the_lan_mines_builds_chats_and_throws_to_a_host_who_must_ask_before_leaving() {
    let (mut host, mut guest) = (Desktop::new(), Desktop::new());
    for desktop in [&host, &guest] {
        desktop.write_settings("frame_cap = 10");
    }
    host.play(&["--at=0,-61,2".to_owned()], &[]);
    host.xdotool("key Escape");
    host.click("Open to LAN", OPEN_TO_LAN);
    host.type_in("Ada\tsesame\n");
    let port = port_in(&host.until_written("stderr", "Friends can join at "));
    host.until_written("stderr", "Your fingerprint is ");
    guest.join(port, &["--name", "Bo", "--password", "sesame"]);
    host.type_in("/op bo\n/tp 9 ~ 9\n");
    host.until("the host stands aside", |tick| coordinate(&tick["player"], 0) == 9.5);

    // The guest plays on while the host is in the pause menu.
    host.xdotool("key Escape");
    guest.type_in("/give oak_planks 2\n/tp ~ ~ ~ 0 35\n");
    guest.xdotool("mousedown 1");
    host.until("the block is mined", |tick| tick["at"][0] == "air");
    guest.xdotool("mouseup 1 click 3");
    host.until("a plank is laid", |tick| tick["at"][0] == "oak_planks");
    guest.type_in("/tp ~ ~ ~ 0 0\n");
    guest.xdotool(&format!("key {KEY_Q}"));
    let plank = |tick: &serde_json::Value| {
        let mut drops = tick["drops"].as_array().unwrap().iter();
        drops.find(|drop| drop["item"] == "oak_planks" && is_still(drop)).cloned()
    };
    let plank = plank(&host.until("a plank is thrown", |tick| plank(tick).is_some())).unwrap();

    host.click("Back to the game", RESUME);
    host.until_pixel("the menu closes", [20, HEIGHT - 20], is_green);
    host.type_in(&format!("/tp {} ~ {}\n", coordinate(&plank, 0), coordinate(&plank, 2)));
    host.until("the host has the plank", |tick| held(tick, "oak_planks") == 1);
    guest.type_in("tfor you\n");
    host.until_colour("the chat shows", CHAT);

    host.xdotool("key Escape");
    host.click("Save and quit", QUIT);
    host.until_pixel("the host is asked", CLOSE_THE_WORLD, |pixel| pixel == DANGER);
    host.xdotool(&format!("mousemove {} {} click 1", CLOSE_THE_WORLD[0], CLOSE_THE_WORLD[1]));
    assert!(host.ends_cleanly());
    guest.until_pixel("the guest is told", JOIN_AGAIN, is_gold);
}

#[test]
fn the_join_screen_asks_for_a_password_and_leads_to_chat_in_the_servers_log() {
    let mut desktop = Desktop::new();
    desktop.write_settings("frame_cap = 10\nview_distance = 2");
    let log = File::create(desktop.path("log")).unwrap();
    let mut server = (desktop.scree())
        .args("serve Home --preset flat --listen 127.0.0.1:0 --password sesame".split(' '))
        .stdin(Stdio::piped())
        .stdout(log.try_clone().unwrap())
        .stderr(log)
        .spawn()
        .map(Running)
        .unwrap();
    let port = port_in(&desktop.until_written("log", "127.0.0.1"));

    desktop.show_title();
    desktop.click("Play together", PLAY_TOGETHER);
    desktop.type_in(&format!("127.0.0.1:{port}\tBo\n"));
    desktop.until_written("log", "Bo gave no password");
    desktop.until_pixel("the password is asked for", PASSWORD_RIM, is_gold);
    desktop.type_in("sesame\n");
    desktop.until_pixel("grass is drawn", [100, HEIGHT - 100], is_green);
    desktop.type_in("tHello `all`\n");
    desktop.until_written("log", "Bo> Hello `all`");
    desktop.until_written("config/scree/settings.toml", "name = \"Bo\"");

    writeln!(server.0.stdin.as_mut().unwrap(), "kick Bo Bedtime").unwrap();
    desktop.until_pixel("the player is told", JOIN_AGAIN, is_gold);
}
