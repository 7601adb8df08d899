//! Checkpoints and replays, by their keys.

use std::fs;

use serde_json::Value;

use crate::desktop::{Desktop, HEIGHT, is_green, wait};
use crate::dragging::drop_file;
use crate::{KEY_W, coordinate, is_still};

fn players(trace: &[u8]) -> Vec<Value> {
    // The last line of a trace that is still being written may be cut short.
    let lines = serde_json::Deserializer::from_slice(trace).into_iter::<Value>();
    lines.map_while(Result::ok).map(|mut line| line["player"].take()).collect()
}

#[test]
fn a_run_and_a_return_to_the_checkpoint_are_saved_as_a_scenario_that_gives_the_same_trace() {
    let mut desktop = Desktop::new();
    desktop.play(&[], &[]);
    let start = desktop.after_ticks(2)["player"]["pos"].clone();
    desktop.xdotool(&format!("key c keydown {KEY_W} keydown space mousemove_relative 70 0"));
    desktop.until("the player is away", |tick| coordinate(&tick["player"], 2) > 3.0);
    desktop.xdotool(&format!("keyup {KEY_W} keyup space"));
    desktop.after_ticks(2);
    desktop.xdotool("key r");
    desktop.until("the player is back", |tick| tick["player"]["pos"] == start);
    desktop.after_ticks(2);
    desktop.xdotool("key F7");

    let replayed = wait(|| {
        let file = fs::read_dir(desktop.path("data/scree/replays")).ok()?.next()?.ok()?.path();
        let output = desktop.scree().arg("sim").arg(file).output().unwrap();
        output.status.success().then(|| players(&output.stdout))
    });
    let replayed = replayed.expect("a replay is saved");
    assert!(replayed.iter().any(|player| coordinate(player, 2) > 3.0));
    assert_eq!(replayed.last().unwrap()["pos"], start);
    let played = players(&fs::read(desktop.path("trace")).unwrap());
    assert!(played.windows(replayed.len()).any(|ticks| ticks == replayed));
}

#[test]
fn a_playback_opens_over_the_game_which_keeps_its_checkpoint_and_is_saved() {
    let (mut desktop, ground) = (Desktop::new(), [900, HEIGHT - 200]);
    let (good, bad) = (desktop.path("good.json"), desktop.path("bad.json"));
    fs::write(&good, r#"{"steps": [{"ticks": 5}]}"#).unwrap();
    fs::write(&bad, r#"{"steps": [{"ticks": 5, "kes": []}]}"#).unwrap();
    desktop.play(&["Watched".to_owned()], &[]);
    let start = desktop.after_ticks(2)["player"]["pos"].clone();

    drop_file(desktop.display(), &bad).unwrap();
    desktop.xdotool(&format!("key c keydown {KEY_W}"));
    desktop.until("the player walks on", |tick| coordinate(&tick["player"], 2) > 3.0);
    drop_file(desktop.display(), &good).unwrap();
    desktop.until_pixel("the empty scenario shows", ground, |pixel| !is_green(pixel));
    desktop.xdotool(&format!("keyup {KEY_W} key Escape"));
    desktop.until("the player stops", |tick| is_still(&tick["player"]));
    desktop.xdotool("key r");
    desktop.until("the player is back", |tick| tick["player"]["pos"] == start);

    desktop.type_in("/gamemode creative\n");
    desktop.after_ticks(2);
    desktop.xdotool("key F8");
    desktop.until_pixel("the replay's keys are listed", [18, 260], crate::is_dim);
    desktop.signal("TERM");
    assert!(desktop.ends_cleanly());
    assert_eq!(desktop.inspect("Watched", &[])["players"][0]["mode"], "creative");
}

#[test]
fn the_course_cannot_be_mined_is_replayed_by_day_and_is_left_without_a_question() {
    let mut desktop = Desktop::new();
    desktop.write_settings("view_distance = 2");
    desktop.show_title();
    desktop.click("the course's button", [450, 593]);
    desktop.until_pixel("the first hop is drawn", [640, 480], is_green);
    desktop.type_in("/gamemode creative\n/time set midnight\n/tp ~ ~ ~ 0 90\n");
    let replay_with = |word: &str| {
        let found = wait(|| {
            desktop.xdotool("key F7 sleep 0.3");
            let files = fs::read_dir(desktop.path("data/scree/replays")).ok()?;
            let mut texts = files.filter_map(|file| fs::read_to_string(file.ok()?.path()).ok());
            texts.find(|text| text.contains(word) && text.ends_with("}\n"))
        });
        found.unwrap_or_else(|| panic!("no replay has {word}"))
    };
    desktop.xdotool("mousedown 1");
    replay_with(r#""pitch": 90"#);
    desktop.xdotool("mouseup 1");
    desktop.type_in("/fill 1 63 1 1 63 1 sponge\n");
    let replay = replay_with("sponge");
    assert!(replay.contains(r#""time": 3000,"#) && !replay.contains(r#""air""#), "{replay}");

    desktop.xdotool("key Escape");
    desktop.click("the button that quits", [170, 620]);
    assert!(desktop.ends_cleanly());
}
