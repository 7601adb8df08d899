//! Gets a player into somebody else's world, with the key and the memory of servers that are kept
//! in their data folder.

mod credentials;

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use scree_net::{Address, Dial, Fingerprint, Identity, JoinError, KnownServers, Link};
use scree_protocol::Welcome;
use scree_storage::data_folder;

pub(crate) use self::credentials::{read_name, read_new_name, read_password, usual_name};
use crate::failure::tell;

const KEY_FILE: &str = "player.key";
const SERVERS_FILE: &str = "servers.txt";
/// In columns. The window asks for more once it is open, and knows how much it can draw.
const FIRST_VIEW_DISTANCE: u8 = 2;

/// All that it takes to join a server, or to join it again.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Ticket {
    pub address: Address,
    pub name: String,
    pub password: Option<String>,
    /// A certificate that the player has accepted in place of the one that is remembered.
    pub trusted: Option<Fingerprint>,
}

/// A server has let the player in. Dropping it leaves again.
pub(crate) struct Admission {
    pub ticket: Ticket,
    pub link: Link,
    pub welcome: Welcome,
}

/// Why a player has not been let in.
#[derive(Debug)]
pub(crate) enum Rebuff {
    Server(JoinError),
    /// Their key, or their list of servers, cannot be used.
    Files(anyhow::Error),
}

impl Ticket {
    /// Waits for the server's answer, for 10 seconds at most.
    pub(crate) fn present(&self) -> Result<Admission, Rebuff> {
        let dial = self.dial().map_err(Rebuff::Files)?;
        let (link, welcome) = Link::dial(dial).map_err(Rebuff::Server)?;
        let fingerprint = link.fingerprint();
        if let Err(error) =
            amend(|known| known.remember(self.address.clone(), fingerprint, &self.name))
        {
            tell(format_args!("the server will not be remembered: {error:#}"));
        }
        let ticket = Self { trusted: Some(fingerprint), ..self.clone() };
        Ok(Admission { ticket, link, welcome })
    }

    fn dial(&self) -> Result<Dial> {
        let known = known_servers()?.find(&self.address).map(|server| server.fingerprint);
        Ok(Dial {
            address: self.address.clone(),
            identity: Identity::load_or_make(&data_folder()?.join(KEY_FILE))?,
            name: self.name.clone(),
            password: self.password.clone(),
            view_distance: FIRST_VIEW_DISTANCE,
            expected: self.trusted.or(known),
        })
    }
}

impl fmt::Display for Rebuff {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Server(error) => error.fmt(out),
            Self::Files(error) => write!(out, "{error:#}"),
        }
    }
}

impl std::error::Error for Rebuff {}

pub(crate) fn known_servers() -> Result<KnownServers> {
    Ok(KnownServers::load(&servers_file()?)?)
}

pub(crate) fn forget(address: &Address) -> Result<()> {
    amend(|known| _ = known.forget(address))
}

/// Reads the list afresh, since another window may have added to it.
fn amend(change: impl FnOnce(&mut KnownServers)) -> Result<()> {
    let mut known = known_servers()?;
    change(&mut known);
    Ok(known.save()?)
}

fn servers_file() -> Result<PathBuf> {
    Ok(data_folder()?.join(SERVERS_FILE))
}
