//! Real panics, which only a debug build can be made to have.
#![cfg(debug_assertions)]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use scree_net::{Dial, Link};
use scree_physics::{Input, Keys};
use scree_protocol::Controls;
use serde_json::json;

use super::guest::{Guest, dial};
use super::served::Served;
use crate::program::{Folder, check_failure};

/// Whichever thread logs a line that holds `cue` panics.
fn doomed(folder: &Folder, flags: &str, cue: &str) -> Command {
    let mut command = folder.serving(flags);
    fs::create_dir(folder.path("temp")).unwrap();
    command.env("SCREE_PANIC_ON", cue).env("TMPDIR", folder.path("temp"));
    command
}

/// Every report under `folder`.
fn reports(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let is_report = |path: &Path| {
        let name = path.file_name().unwrap().to_str().unwrap();
        name.starts_with("scree-crash-") && name.ends_with(".txt")
    };
    entries.flat_map(|path| if is_report(&path) { vec![path] } else { reports(&path) }).collect()
}

#[track_caller]
fn only_report(folder: &Path) -> (String, String) {
    let [path] = <[_; 1]>::try_from(reports(folder)).unwrap();
    (path.display().to_string(), fs::read_to_string(path).unwrap())
}

#[test]
fn a_panic_amid_a_change_is_reported_and_the_change_is_not_saved() {
    let folder = Folder::with("");
    let mut server = Served::start(&mut doomed(&folder, "--password sesame", "Doom"));
    let call = |name| Dial { password: Some("sesame".to_owned()), ..dial(server.address, name) };
    let (mut ada, doom) = (Guest::join(call("Ada")), call("Doom"));
    ada.play(
        [Controls { movement: Input::new(Keys::FORWARD, 0.0, 0.0), ..Controls::default() }; 4],
    );
    server.ask("save", "Saved");
    // The server logs this once it has put the player in the world. No answer may come.
    std::thread::spawn(|| Link::dial(doom).is_ok());
    server.check_exit(1);

    let (path, report) = only_report(&folder.path("home"));
    assert!(server.log.last().unwrap().ends_with(&path), "{:#?}", server.log);
    let facts = [env!("CARGO_PKG_VERSION"), "thread:   server", "a drill", "\"serve\", \"./w\""];
    for fact in facts.into_iter().chain([std::env::consts::OS, "crash/mod.rs:", "scree_server::"]) {
        assert!(report.contains(fact), "no `{fact}` in: {report}");
    }
    assert!(!report.contains("sesame"), "{report}");

    let world = folder.inspect("./w");
    let players = world["players"].as_array().unwrap();
    assert_eq!((players.len(), &world["damaged"]), (1, &json!([])));
    assert_eq!(players[0]["pos"], json!(ada.client.walker().position.to_array()));
    Served::start(&mut folder.serving("")).stop();
}

#[test]
fn with_no_data_folder_and_a_blocked_log_it_still_reports_and_ends() {
    let (folder, (_reader, writer)) = (Folder::with(""), io::pipe().unwrap());
    fs::write(folder.path("home"), "not a folder").unwrap();
    let mut server = Served::start(doomed(&folder, "", "The seed is").stderr(writer));
    server.type_in("help\n".repeat(1000) + "seed\n");
    server.check_exit(1);
    assert!(only_report(&folder.path("temp")).1.contains("a drill"));
}

#[test]
fn with_nowhere_to_write_it_prints_the_report() {
    let folder = Folder::with("");
    fs::write(folder.path("home"), "not a folder").unwrap();
    let mut command = doomed(&folder, "", "Made a new world");
    let phrases = ["No report could be written", "thread:   main", "backtrace:"];
    check_failure(command.env("TMPDIR", folder.path("home")), 1, &phrases);
}
