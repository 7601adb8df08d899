//! A server's console, and its log.

use std::fs;

use scree_net::{Dial, Identity, Link};
use scree_protocol::{Command, Order};

use super::guest::{Guest, dial};
use super::served::Served;
use crate::program::Folder;

#[test]
fn its_commands_reach_the_players() {
    let (folder, key) = (Folder::with(""), Identity::fresh());
    let mut server = Served::start(&mut folder.serving("--seed 4242"));
    let address = server.address;
    let as_ada = || Dial { identity: key.clone(), ..dial(address, "Ada") };
    let mut ada = Guest::join(as_ada());
    server.ask("help", "backup <folder>");
    server.ask("/LIST\r", "Ada");
    server.ask("seed", "4242");
    server.type_in("say Mind the Gap\ntime set midnight\nop ada\n");
    ada.hear("Mind the Gap");
    ada.wait_for("op", |client| client.is_operator && client.time >= 18_000);
    server.type_in("deop Ada\n");
    ada.wait_for("deop", |client| !client.is_operator);

    server.type_in("kick Ada Time for bed\n");
    assert!(ada.farewell().contains("Time for bed"));
    let ada = Guest::join(as_ada());
    server.type_in("ban Ada Too much TNT\n");
    assert!(ada.farewell().contains("Too much TNT"));
    assert!(Link::dial(as_ada()).is_err());
    server.type_in("pardon Ada\nrelease Ada\n");
    server.ask("seed", "4242");
    Guest::join(dial(address, "Ada"));
    server.stop();
}

#[test]
fn bad_lines_are_refused_and_the_end_of_input_stops_nothing() {
    let folder = Folder::with("");
    let mut server = Served::start(&mut folder.serving(""));
    server.ask(&format!("{} stop", " ".repeat(1 << 20)), "4096 bytes at most");
    server.type_in(b"stop\xff\n");
    server.await_log("not UTF-8");
    server.ask("stopp", "did you mean");
    server.ask("kick Nobody", "Nobody");
    drop(server.child.stdin.take());
    Guest::join(dial(server.address, "Ada"));
    server.await_log("Ada");
}

#[test]
fn chat_is_one_plain_line_in_the_log() {
    let folder = Folder::with("");
    let mut server = Served::start(&mut folder.serving(""));
    let ada = Guest::join(dial(server.address, "Ada"));
    let chat = "é %s {} \u{1b}[2J\r\n2000-01-01 00:00:00 Bo\u{9b}31m\u{202e}\u{2028}end";
    ada.send(Command::Chat(chat.to_owned()));
    let line = server.await_log("<Ada>");
    assert!(line.ends_with("<Ada> é %s {}  [2J  2000-01-01 00:00:00 Bo 31m  end"), "{line:?}");
    server.stop();
    for line in &server.log {
        let time = line[..19].parse::<jiff::civil::DateTime>();
        assert!(
            time.is_ok_and(|it| it.year() > 2000) && !line.contains(char::is_control),
            "{line:?}"
        );
    }
}

#[test]
fn a_backup_is_a_whole_server_as_it_was_and_replaces_nothing() {
    let folder = Folder::with("");
    drop(folder.played_world("w"));
    let mut server = Served::start(&mut folder.serving(""));
    let mut bo = Guest::join(dial(server.address, "Bo"));
    server.type_in("op Bo\n");
    bo.wait_for("op", |client| client.is_operator);
    let item = bo.client.world.registry().known_item("coal");
    bo.send(Command::Order(Order::Give { item, count: 3 }));
    bo.hear("3");

    server.ask("backup Old/first one", "first one");
    server.ask("backup w", "never replaces");
    server.ask("backup a.json/x", "a.json");
    bo.send(Command::Order(Order::Give { item, count: 4 }));
    bo.hear("4");
    server.stop();

    fs::rename(folder.path("w"), folder.path("later")).unwrap();
    fs::rename(folder.path("Old/first one"), folder.path("w")).unwrap();
    let coal = |world| {
        let report = folder.inspect(&format!("{world} --at=0,-59,3"));
        assert!(report["damaged"] == serde_json::json!([]) && report["at"][0] == "gold_block");
        let mut players = report["players"].as_array().unwrap().iter();
        players.find(|player| player["name"] == "Bo").unwrap()["inventory"]["coal"].clone()
    };
    assert_eq!([coal("./w"), coal("./later")], [3, 7]);
    let key = |world: &str| fs::metadata(folder.path(world).join("server.key")).unwrap();
    assert_eq!(key("w").permissions(), key("later").permissions());
    let restored = Served::start(&mut folder.serving(""));
    assert!(restored.announcement.contains(&bo.link.fingerprint().to_string()));
}
