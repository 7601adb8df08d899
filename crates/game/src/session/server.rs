//! The other end of a session: a thread of this program, or a machine on the network.

use anyhow::Result;
use crossbeam_channel::Receiver;
use scree_net::Link;
use scree_protocol::{Command, Event};
use scree_server::LocalServer;

pub(super) enum Server {
    Own(LocalServer),
    Joined(Link),
}

impl Server {
    pub(super) fn events(&self) -> &Receiver<Event> {
        match self {
            Self::Own(server) => &server.events,
            Self::Joined(link) => &link.events,
        }
    }

    /// It fails if our own server has stopped, or if a paste is too large for the network.
    pub(super) fn send(&self, command: Command) -> Result<()> {
        match self {
            Self::Own(server) => Ok(server.send(command)?),
            Self::Joined(link) => Ok(link.send(command)?),
        }
    }

    pub(super) fn own(&self) -> Option<&LocalServer> {
        match self {
            Self::Own(server) => Some(server),
            Self::Joined(_) => None,
        }
    }

    pub(super) fn link(&self) -> Option<&Link> {
        match self {
            Self::Own(_) => None,
            Self::Joined(link) => Some(link),
        }
    }
}
