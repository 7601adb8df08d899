//! What stops a server, and what must not.

use std::io;
use std::process::{Command, Stdio};

use scree_physics::{Input, Keys};
use scree_protocol::Controls;

use super::guest::{Guest, dial};
use super::served::Served;
use crate::program::Folder;

/// Returns a player who has taken a few steps.
fn walker(server: &Served) -> Guest {
    let mut ada = Guest::join(dial(server.address, "Ada"));
    ada.play(
        [Controls { movement: Input::new(Keys::FORWARD, 0.0, 0.0), ..Controls::default() }; 4],
    );
    ada
}

/// Runs `script` in a shell, in which `$0` is the program.
fn shell(folder: &Folder, script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_scree")]).current_dir(folder.path(""));
    shell.stdin(Stdio::piped()).stderr(Stdio::piped());
    shell
}

#[test]
fn a_signal_saves_the_last_step_and_tells_the_players() {
    for signal in ["INT", "TERM", "HUP"] {
        let folder = Folder::with("");
        let mut server = Served::start(folder.serving("").stdin(Stdio::null()));
        let ada = walker(&server);
        let feet = ada.client.walker().position;
        server.signal(signal);
        assert!(ada.farewell().contains("server"));
        server.check_exit(0);
        let saved = folder.inspect("./w")["players"][0]["pos"].take();
        assert!(feet.z > 0.5 && saved == serde_json::json!(feet.to_array()), "{signal}: {saved}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn under_nohup_it_outlives_a_hang_up() {
    let folder = Folder::with("");
    let script = r#"exec nohup "$0" serve ./w --listen 0 --preset flat"#;
    let mut server = Served::start(&mut shell(&folder, script));
    server.signal("HUP");
    walker(&server);
    server.ask("seed", "The seed is");
    server.stop();
}

#[test]
#[cfg(target_os = "linux")]
fn it_runs_on_in_the_background_of_a_terminal() {
    // `script` lends a terminal. The line that ends the test is read by the shell.
    let job = r#"trap "" HUP; set -m; "$SCREE" serve ./w --listen 0 --preset flat 2>log &
        read line; kill $!; wait $!"#;
    let folder = Folder::with("");
    let mut terminal =
        shell(&folder, r#"SCREE="$0" SHELL=/bin/sh exec script -qec "$1" /dev/null"#);
    let mut server = Served::start(terminal.arg(job));
    walker(&server);
    server.stop();
}

#[test]
fn a_log_that_is_blocked_or_closed_stops_nothing() {
    for is_closed in [false, true] {
        let (folder, (reader, writer)) = (Folder::with(""), io::pipe().unwrap());
        let _reader = (!is_closed).then_some(reader);
        let mut server = Served::start(folder.serving("").stderr(writer));
        let mut ada = walker(&server);
        // The answers are more than a pipe and the log's queue hold together.
        server.type_in("help\n".repeat(1000) + "say still here\n");
        ada.hear("still here");
        ada.play([Controls::default(); 4]);
        server.stop();
    }
}

#[test]
fn a_save_that_fails_is_told_and_ends_in_failure() {
    let folder = Folder::with("");
    drop(folder.played_world("w"));
    Served::start(&mut folder.serving("")).stop();
    let mut server =
        Served::start(&mut shell(&folder, r#"ulimit -f 0; exec "$0" serve ./w --listen 0"#));
    Guest::join(dial(server.address, "Bo"));
    server.ask("save", "the disk is full");
    server.signal("TERM");
    server.check_exit(1);
    assert!(server.log.last().unwrap().contains("the disk is full"), "{:#?}", server.log);
    assert_eq!(folder.inspect("./w")["players"].as_array().unwrap().len(), 1);
}
