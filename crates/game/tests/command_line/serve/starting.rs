//! What a server needs in order to start, and what it says if it cannot.

use std::fs;
use std::net::UdpSocket;

use scree_net::{Dial, JoinError, Link};

use super::guest::{Guest, dial};
use super::served::Served;
use crate::program::{Folder, check_failure};

#[test]
fn it_makes_its_world_and_key_with_no_home_and_is_the_same_server_next_time() {
    let folder = Folder::with("");
    let mut server =
        Served::start(folder.serving("--seed 7 --mode creative --distance 3").env_clear());
    assert!(server.address.ip().is_loopback() && server.announcement.contains("--listen 0.0.0.0"));
    let mut ada = Guest::join(dial(server.address, "Ada"));
    ada.wait_for("the longest view", |client| client.longest_view == Some(3));
    let fingerprint = ada.link.fingerprint();
    assert!(server.announcement.contains(&fingerprint.to_string()));
    server.stop();

    let report = folder.inspect("./w");
    assert!(report["seed"] == 7 && report["players"][0]["mode"] == "creative", "{report}");
    let mut server = Served::start(&mut folder.serving("--seed 8"));
    server.await_log("served without --seed (its own is 7)");
    assert!(server.announcement.contains(&fingerprint.to_string()));
}

#[test]
fn its_log_tells_of_a_new_world_a_replaced_key_and_a_password() {
    let folder = Folder::with("");
    let news = |flags| {
        let mut server = Served::start(&mut folder.serving(flags));
        server.stop();
        ["Made a new world", "Opened the world", "new server.key", "No password", "A password"]
            .map(|phrase| server.log.concat().contains(phrase))
    };
    assert_eq!(news(""), [true, false, false, true, false]);
    assert_eq!(news("--password sesame"), [false, true, false, false, true]);
    fs::remove_file(folder.path("w/server.key")).unwrap();
    assert_eq!(news(""), [false, true, true, true, false]);
}

#[test]
fn what_it_refuses_leaves_no_world() {
    let (folder, socket) = (Folder::with(""), UdpSocket::bind("127.0.0.1:0").unwrap());
    let check = |flags: &str, status, phrase| {
        check_failure(&mut folder.scree(&format!("serve ./w {flags}")), status, &[phrase]);
    };
    check(&format!("--listen {}", socket.local_addr().unwrap()), 1, "is in use");
    check("--listen 65536", 2, "a port from 0 to 65535");
    check("--listen 0 --max-players 0", 2, "1..=1000");
    check("--listen 0 --password=", 2, "is empty");
    check("--listen 0 --password-file a.json", 2, "is empty");
    check("--listen 0 --password-file missing", 2, "cannot read the password");
    check("--listen 0 --password-file /dev/zero", 2, "over 4096 bytes");
    check_failure(folder.serving("").env("SCREE_PASSWORD", " "), 2, &["SCREE_PASSWORD is empty"]);
    assert!(!folder.path("w").exists());

    let store = folder.played_world("w");
    check("--listen 0", 1, "open in another program");
    assert!(!folder.path("w/server.key").exists());
    drop(store);
    fs::write(folder.path("w/server.key"), "notes").unwrap();
    check("--listen 0", 1, "server.key");
    assert_eq!(fs::read(folder.path("w/server.key")).unwrap(), b"notes");
}

#[test]
fn a_password_comes_from_a_flag_a_file_or_the_environment_and_stays_out_of_the_log() {
    let folder = Folder::with("\u{feff} sésame \r\n");
    for (flags, variable) in
        [("--password sésame", "other"), ("--password-file a.json", "other"), ("", "sésame")]
    {
        let mut server = Served::start(folder.serving(flags).env("SCREE_PASSWORD", variable));
        let name = format!("Ada{}", flags.len());
        let with = |password: Option<&str>| Dial {
            password: password.map(str::to_owned),
            ..dial(server.address, &name)
        };
        assert!(matches!(Link::dial(with(None)), Err(JoinError::NeedsPassword)));
        assert!(matches!(Link::dial(with(Some("other"))), Err(JoinError::WrongPassword)));
        Guest::join(with(Some("sésame")));
        server.stop();
        assert!(!server.log.concat().contains("sésame"));
    }
}

#[test]
fn a_full_server_says_so() {
    let folder = Folder::with("");
    let server = Served::start(&mut folder.serving("--max-players 1"));
    let _ada = Guest::join(dial(server.address, "Ada"));
    let refusal = Link::dial(dial(server.address, "Bo")).err().unwrap().to_string();
    assert!(refusal.contains("full"), "{refusal}");
}
