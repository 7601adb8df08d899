//! How a guest is reached.

use std::collections::VecDeque;

use crossbeam_channel::Sender;
use scree_net::Line;
use scree_protocol::{Command, Event};

pub(crate) enum Channel {
    /// In this process.
    Host {
        outbox: Sender<Event>,
        inbox: VecDeque<Command>,
    },
    Remote(Line),
}

impl Channel {
    pub(crate) fn line(&self) -> Option<&Line> {
        match self {
            Self::Host { .. } => None,
            Self::Remote(line) => Some(line),
        }
    }

    pub(super) fn send(&self, event: Event) {
        match self {
            // A host who has hung up is about to stop the server.
            Self::Host { outbox, .. } => drop(outbox.send(event)),
            Self::Remote(line) => line.send(event),
        }
    }

    pub(super) fn next_command(&mut self) -> Option<Command> {
        match self {
            Self::Host { inbox, .. } => inbox.pop_front(),
            Self::Remote(line) => line.next_command(),
        }
    }
}
