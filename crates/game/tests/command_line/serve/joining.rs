//! `scree join`, as far as it gets without a display. Only Linux lets a test hide that.
#![cfg(target_os = "linux")]

use std::fs;

use super::served::Served;
use crate::program::{Folder, check_failure};

#[test]
fn a_bad_address_or_name_is_refused_before_any_call() {
    let folder = Folder::with("");
    let server = Served::start(&mut folder.serving(""));
    let join = |flags| folder.scree(&format!("join {} {flags}", server.address));
    check_failure(&mut folder.scree("join 127.0.0.1:99999"), 2, &["from 1 to 65535"]);
    check_failure(&mut join("--name a-b"), 2, &["1 to 16 of the letters"]);
    fs::create_dir_all(folder.path("home/scree")).unwrap();
    fs::write(folder.path("home/scree/settings.toml"), "name = 'A B'").unwrap();
    check_failure(&mut join(""), 2, &["settings.toml", "1 to 16 of the letters"]);
}

#[test]
fn join_asks_for_a_password_and_stops_at_a_changed_certificate_until_it_is_trusted() {
    let folder = Folder::with("");
    let mut server = Served::start(&mut folder.serving("--password sesame"));
    let (address, list) = (server.address, folder.path("home/scree/servers.txt"));
    let join = |flags: &str| folder.scree(&format!("join {address} {flags}"));
    check_failure(
        &mut join("--name Ada"),
        1,
        &["calling 127.0.0.1", "needs a password", "SCREE_PASSWORD"],
    );
    check_failure(&mut join("--name Ada --password x"), 1, &["password is wrong"]);
    check_failure(join("--name Ada").env("SCREE_PASSWORD", "sesame"), 1, &["no display"]);
    server.await_log("Ada joined");

    let remembered = fs::read_to_string(&list).unwrap();
    assert!(!remembered.contains("sesame"));
    let key = remembered.split(' ').find(|word| word.len() == 64).unwrap();
    fs::write(&list, remembered.replace(key, &"0".repeat(64))).unwrap();
    let warning = ["0000-0000", &key[..4], "--trust-new-certificate"];
    check_failure(&mut join("--name Bo --password sesame"), 1, &warning);
    let mut trusting = join("--name Cy --password sesame --trust-new-certificate");
    check_failure(&mut trusting, 1, &["trusting the new certificate", "no display"]);
    server.await_log("Cy joined");
    assert!(!server.log.iter().any(|line| line.contains("Bo")), "{:?}", server.log);
    assert!(fs::read_to_string(&list).unwrap().contains(key));
}
