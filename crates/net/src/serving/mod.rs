//! The server's side. One thread serves every connection.

mod admission;
mod carrier;
mod knocks;
mod line;
mod password;
mod quota;
mod terrain;

use std::io;
use std::net::SocketAddr;

use crossbeam_channel::Receiver;

pub use knocks::{Caller, Knock};
pub use line::Line;
pub use quota::Source;

use crate::worker::Worker;
use crate::{Identity, transport};
use admission::Porter;
use knocks::Knocker;

/// Where a server listens, and whom it lets in.
#[derive(Clone)]
pub struct Door {
    pub address: SocketAddr,
    pub identity: Identity,
    pub password: Option<String>,
    /// Of those who come over the network.
    pub most_players: usize,
}

/// Dropping it ends every line, and waits a moment for the goodbyes to go out.
pub struct Listener {
    address: SocketAddr,
    /// Dropped first, so that callers who are still waiting hear that the server has stopped.
    _worker: Worker,
    knocks: Receiver<Knock>,
}

impl Listener {
    pub fn open(door: Door) -> io::Result<Self> {
        let worker = Worker::start("listener")?;
        let endpoint = {
            let _entered = worker.enter();
            transport::listen(door.address, &door.identity)?
        };
        let (address, (knocker, knocks)) = (endpoint.local_addr()?, Knocker::new());
        worker.spawn(Porter::new(&door, knocker, worker.shift()).keep(endpoint));
        Ok(Self { address, _worker: worker, knocks })
    }

    /// With the port that the system chose, if the door's was 0.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn next_knock(&self) -> Option<Knock> {
        self.knocks.try_recv().ok()
    }
}
