//! The client's side.

mod courier;
mod dialling;
mod errors;
mod link;
mod mailbox;

use std::io;
use std::sync::Arc;

use scree_protocol::Welcome;

pub use errors::{JoinError, TooLarge};
pub use link::Link;

use crate::worker::Worker;
use crate::{Address, Fingerprint, Identity};

/// Whom to call, and as whom.
#[derive(Clone)]
pub struct Dial {
    pub address: Address,
    pub identity: Identity,
    pub name: String,
    pub password: Option<String>,
    pub view_distance: u8,
    /// The key that the server had last time. If it has another, it is told nothing.
    pub expected: Option<Fingerprint>,
}

/// Many links on one thread, for scripted players. Their columns are not lit.
pub struct Fleet(Arc<Worker>);

impl Fleet {
    pub fn new() -> io::Result<Self> {
        Worker::start("fleet").map(Arc::new).map(Self)
    }

    /// As [`Link::dial`].
    pub fn dial(&self, dial: Dial) -> Result<(Link, Welcome), JoinError> {
        Link::dial_on(Arc::clone(&self.0), dial, Lighting::Unlit)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lighting {
    Lit,
    Unlit,
}
