//! Who is let in, and what the rest are told.

use std::time::{Duration, Instant};

use scree_net::{Dial, Door, Identity, JoinError, Knock, Link, Listener};

use crate::harness::*;

#[test]
fn each_end_learns_the_others_key() {
    let door = door();
    let (server_key, listener) = (door.identity.fingerprint(), Listener::open(door).unwrap());
    let address = format!("LocalHost:{}", listener.address().port()).parse().unwrap();
    let dial = Dial { address, expected: Some(server_key), ..dial(listener.address(), "Ada") };
    let player_key = dial.identity.fingerprint();
    let (link, caller) = join(&listener, dial).unwrap();
    assert_eq!((link.fingerprint(), caller.key), (server_key, player_key));
    assert_eq!((&*caller.name, caller.view_distance), ("Ada", 5));
    assert_alive(&link, &caller.line);
    assert!(link.traffic().received > 0 && caller.line.traffic().received > 0);
}

#[test]
fn a_server_with_another_key_is_told_nothing() {
    let door = Door { password: Some("right".to_owned()), ..door() };
    let (known, now) = (Identity::fresh().fingerprint(), door.identity.fingerprint());
    let listener = Listener::open(door).unwrap();
    let (expected, password) = (Some(known), Some("wrong".to_owned()));
    let outcome = Link::dial(Dial { expected, password, ..dial(listener.address(), "Ada") });
    assert_eq!(outcome.err(), Some(JoinError::Changed { known, now }));
    // Had Ada's greeting been sent, her refusal would be the first.
    assert!(Link::dial(dial(listener.address(), "Bo")).is_err());
    assert_eq!(next_refusal(&listener), "Bo gave no password");
}

#[test]
fn a_password_is_needed_and_a_wrong_one_delays_the_next() {
    let listener = Listener::open(Door { password: Some("sésame".to_owned()), ..door() }).unwrap();
    let with = |password: Option<&str>| Dial {
        password: password.map(String::from),
        ..dial(listener.address(), "Ada")
    };
    assert_eq!(join(&listener, with(None)).err(), Some(JoinError::NeedsPassword));
    let before_the_guess = Instant::now();
    assert_eq!(Link::dial(with(Some("sesame"))).err(), Some(JoinError::WrongPassword));
    assert_eq!(next_refusal(&listener), "Ada gave the wrong password");
    assert!(join(&listener, with(Some("sésame"))).is_ok());
    assert!(before_the_guess.elapsed() >= Duration::from_secs(1));
}

#[test]
fn a_full_server_lets_a_player_replace_their_own_connection() {
    let listener = Listener::open(Door { most_players: 1, ..door() }).unwrap();
    let ada = dial(listener.address(), "Ada");
    let first = join(&listener, ada.clone()).unwrap();
    for other in [dial(listener.address(), "Ada"), Dial { name: "Bo".to_owned(), ..ada.clone() }] {
        let error = join(&listener, other).err().unwrap();
        assert_eq!(error.to_string(), "The server is full. Try again later.");
    }
    let second = join(&listener, Dial { name: "ADA".to_owned(), ..ada }).unwrap();
    drop((first, second));
    wait_for("a free seat", || join(&listener, dial(listener.address(), "Bo")).ok());
}

#[test]
fn a_caller_who_is_refused_is_told_why_in_plain_words() {
    let listener = listener();
    let dial = dial(listener.address(), "Ada");
    let dialling = std::thread::spawn(|| Link::dial(dial).err());
    let Knock::Caller(caller) = wait_for("a knock", || listener.next_knock()) else { panic!() };
    caller.line.close("Banned:\n\u{1b}[2Jgo");
    assert_eq!(dialling.join().unwrap(), Some(JoinError::Refused("Banned:  [2Jgo".to_owned())));
}

#[test]
fn refusals_cannot_fill_the_log() {
    let listener = Listener::open(Door { most_players: 0, ..door() }).unwrap();
    assert!((0..25).all(|_| Link::dial(dial(listener.address(), "Ada")).is_err()));
    assert_eq!(std::iter::from_fn(|| listener.next_knock()).count(), 20);
}
