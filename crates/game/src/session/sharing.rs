//! A world that others can join: opening one to the LAN, and how the line to one is faring.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result};
use scree_net::{
    Address, DEFAULT_PORT, Door, Fingerprint, Identity, Listener, Traffic, lan_addresses,
};

use super::Session;

/// In the data folder: friends know this machine by one certificate, whichever world is open.
const KEY_FILE: &str = "server.key";
const MOST_GUESTS: usize = 16;

/// Where a shared world is to be found.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Gathering {
    Hosted(Address, Fingerprint),
    Joined(Address),
}

/// The terms on which a world is opened to the LAN.
#[derive(Clone, Debug)]
pub(crate) struct Invitation {
    pub host_name: String,
    pub password: Option<String>,
}

impl Session {
    /// Whether others can join. If so, the world never stands still.
    pub(crate) fn is_shared(&self) -> bool {
        self.gathering.is_some()
    }

    pub(crate) fn gathering(&self) -> Option<&Gathering> {
        self.gathering.as_ref()
    }

    /// Those who would be disconnected if this player left.
    pub(crate) fn guests(&self) -> usize {
        self.server.own().map_or(0, |_| self.client.company.names().count().saturating_sub(1))
    }

    /// Gives the addresses at which friends may find it, best first, and what they will know it by.
    pub(crate) fn open_to_lan(
        &mut self,
        invitation: &Invitation,
    ) -> Result<(Vec<Address>, Fingerprint)> {
        let server = self.server.own().context("the world is somebody else's")?;
        let identity = Identity::load_or_make(&scree_storage::data_folder()?.join(KEY_FILE))?;
        let listener = listen(&identity, invitation).context("cannot listen on the network")?;
        let port = listener.address().port();
        server.share(listener, &invitation.host_name)?;

        let mut hosts = Vec::from_iter(lan_addresses().into_iter().filter(IpAddr::is_ipv4));
        hosts.extend(hosts.is_empty().then_some(IpAddr::from(Ipv4Addr::LOCALHOST)));
        let addresses: Vec<Address> =
            hosts.into_iter().map(|host| SocketAddr::new(host, port).into()).collect();
        self.gather(Gathering::Hosted(addresses[0].clone(), identity.fingerprint()));
        Ok((addresses, identity.fingerprint()))
    }

    /// The round trip to a server that has been joined, and the traffic with it so far.
    pub(crate) fn line(&self) -> Option<(Duration, Traffic)> {
        self.server.link().map(|link| (link.round_trip(), link.traffic()))
    }

    /// Why a server that was joined has gone, once it has.
    pub(crate) fn ending(&self) -> Option<String> {
        self.server.link()?.ending()
    }

    pub(super) fn gather(&mut self, gathering: Gathering) {
        self.gathering = Some(gathering);
        self.client.go_remote();
    }
}

/// On every interface, at the usual port unless another program has it.
fn listen(identity: &Identity, invitation: &Invitation) -> io::Result<Listener> {
    let at = |port| {
        Listener::open(Door {
            address: (Ipv4Addr::UNSPECIFIED, port).into(),
            identity: identity.clone(),
            password: invitation.password.clone(),
            most_players: MOST_GUESTS,
        })
    };
    match at(DEFAULT_PORT) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => at(0),
        opened => opened,
    }
}
