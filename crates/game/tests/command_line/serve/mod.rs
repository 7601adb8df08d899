//! `scree serve`, with real clients on real connections. These tests run in real time.
//!
//! `SCREE_ROUNDS=50` makes the two that go through a bad network longer.
#![cfg(unix)]

mod bench;
mod conservation;
mod console;
mod guest;
mod joining;
mod juggler;
mod panics;
mod parkour;
mod served;
mod starting;
mod stopping;

use std::net::SocketAddr;
use std::time::Duration;

use scree_net::relay::{Conditions, Relay};

/// No wait comes near it unless something is wrong.
const PATIENCE: Duration = Duration::from_secs(120);

fn asked_rounds() -> Option<u64> {
    std::env::var("SCREE_ROUNDS").ok().map(|text| text.parse().expect("SCREE_ROUNDS is a number"))
}

/// Each of these applies in each direction.
fn bad_network(server: SocketAddr, seed: u64) -> Relay {
    let (delay, jitter) = (Duration::from_millis(150), Duration::from_millis(30));
    Relay::start(server, Conditions { delay, jitter, loss: 0.03, seed }).unwrap()
}
