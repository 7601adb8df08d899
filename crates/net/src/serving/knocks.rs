//! What the network tells the server of those who come.

use std::net::SocketAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender};

use super::Line;
use crate::Fingerprint;

const MOST_KNOCKS: usize = 256;
/// No more are told in one period, so that nobody can fill the log.
const MOST_REFUSALS: usize = 20;
const REFUSAL_PERIOD: Duration = Duration::from_secs(60);

pub enum Knock {
    Caller(Caller),
    /// For the log.
    TurnedAway {
        from: SocketAddr,
        why: String,
    },
}

/// Somebody with the right version, the password and a well-formed name. They wait for a
/// [`Welcome`](scree_protocol::Event::Welcome), or for the line to be closed.
pub struct Caller {
    pub name: String,
    pub key: Fingerprint,
    pub view_distance: u8,
    pub from: SocketAddr,
    pub line: Line,
}

pub(super) struct Knocker {
    knocks: Sender<Knock>,
    /// When each refusal of the last period was told.
    refusals: Mutex<Vec<Instant>>,
}

impl Knocker {
    pub(super) fn new() -> (Self, Receiver<Knock>) {
        let (knocks, receiver) = crossbeam_channel::bounded(MOST_KNOCKS);
        (Self { knocks, refusals: Mutex::default() }, receiver)
    }

    pub(super) fn announce(&self, caller: Caller) {
        let unheard = self.knocks.try_send(Knock::Caller(caller)).err();
        if let Some(Knock::Caller(caller)) = unheard.map(|error| error.into_inner()) {
            caller.line.close("The server is too busy. Try again in a moment.");
        }
    }

    pub(super) fn tell_of_refusal(&self, from: SocketAddr, why: String) {
        let mut refusals = self.refusals.lock().expect("no holder panics");
        refusals.retain(|told| told.elapsed() < REFUSAL_PERIOD);
        if refusals.len() < MOST_REFUSALS {
            refusals.push(Instant::now());
            _ = self.knocks.try_send(Knock::TurnedAway { from, why });
        }
    }
}
