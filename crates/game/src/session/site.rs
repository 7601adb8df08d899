//! The kinds of world that can be played, and how each is opened.

use std::path::PathBuf;

use anyhow::{Result, bail};
use scree_protocol::{Command, Event, Welcome};
use scree_server::{Hosting, LocalServer, SavedWorld, ServerFault};
use scree_storage::{Setup, Store};

use super::server::Server;
use crate::joining::{Admission, Ticket};
use crate::tour::Tour;

/// A world that is ready to be played.
pub(crate) enum Site {
    Saved(Box<Store>),
    Tour(Tour),
    Joined(Box<Admission>),
}

/// Where what is played goes.
#[derive(Clone)]
pub(crate) enum Home {
    Folder(PathBuf),
    Tour(Tour),
    Server(Ticket),
}

pub(super) struct Opened {
    pub setup: Option<Setup>,
    pub home: Home,
    pub server: Server,
    pub welcome: Welcome,
}

impl From<Store> for Site {
    fn from(store: Store) -> Self {
        Self::Saved(Box::new(store))
    }
}

impl From<Admission> for Site {
    fn from(admission: Admission) -> Self {
        Self::Joined(Box::new(admission))
    }
}

impl Site {
    pub(super) fn open(self, hosting: Hosting) -> Result<Opened> {
        match self {
            Self::Saved(store) => host(Home::Folder(store.folder().to_owned()), *store, hosting),
            Self::Tour(tour) => host(Home::Tour(tour.clone()), tour, hosting),
            Self::Joined(admission) => {
                let Admission { ticket, link, welcome } = *admission;
                let server = Server::Joined(link);
                server.send(Command::SetViewDistance(hosting.view_distance))?;
                Ok(Opened { setup: None, home: Home::Server(ticket), server, welcome })
            }
        }
    }
}

impl Home {
    pub(crate) fn reopen(self) -> Result<Site> {
        Ok(match self {
            Self::Folder(folder) => Store::open(&folder)?.into(),
            Self::Tour(tour) => Site::Tour(tour),
            Self::Server(ticket) => ticket.present()?.into(),
        })
    }
}

fn host(home: Home, disk: impl SavedWorld, hosting: Hosting) -> Result<Opened> {
    let (setup, server) = (Some(disk.setup()), LocalServer::start(disk, hosting)?);
    let Ok(Event::Welcome(welcome)) = server.events.recv() else { bail!(ServerFault::Stopped) };
    Ok(Opened { setup, home, server: Server::Own(server), welcome: *welcome })
}
