//! Where a server is, as people write it.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

pub const DEFAULT_PORT: u16 = 25460;
/// DNS allows no more.
const LONGEST_HOST: usize = 253;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    host: Host,
    port: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Host {
    Numbered(IpAddr),
    /// In lower case.
    Named(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("An address is a name or an IP address, such as example.org or 192.168.1.5:25460")]
    Host,
    #[error("The port, after the colon, must be a number from 1 to 65535")]
    Port,
}

impl Address {
    /// May wait for DNS. IPv4 comes first, since that is where a server listens unless told.
    pub(crate) fn resolve(&self) -> Vec<SocketAddr> {
        let loopback = [Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
        let mut found: Vec<SocketAddr> = match &self.host {
            Host::Numbered(ip) => vec![(*ip, self.port).into()],
            Host::Named(name) if name == "localhost" => {
                loopback.map(|ip| SocketAddr::new(ip, self.port)).into()
            }
            Host::Named(name) => {
                (&**name, self.port).to_socket_addrs().into_iter().flatten().collect()
            }
        };
        // A server that listens everywhere prints this address, which as a target means "here".
        for place in found.iter_mut().filter(|place| place.ip().is_unspecified()) {
            place.set_ip(loopback[usize::from(place.is_ipv6())]);
        }
        found.sort_by_key(SocketAddr::is_ipv6);
        found
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        Self { host: Host::Numbered(socket.ip().to_canonical()), port: socket.port() }
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.trim();
        if let Ok(host) = text.parse() {
            return Ok(Self { host, port: DEFAULT_PORT });
        }
        let (host, port) = text.rsplit_once(':').ok_or(AddressError::Host)?;
        let host = host.trim().parse().or(Err(AddressError::Host))?;
        if port.starts_with("//") {
            return Err(AddressError::Host);
        }
        let port = port.trim().parse().ok().filter(|&port| port != 0).ok_or(AddressError::Port)?;
        Ok(Self { host, port })
    }
}

impl FromStr for Host {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let bracketed = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Ok(ip) = bracketed.unwrap_or(text).parse::<IpAddr>() {
            return Ok(Self::Numbered(ip.to_canonical()));
        }
        let name = text.strip_suffix('.').unwrap_or(text);
        let is_allowed = |letter: u8| letter.is_ascii_alphanumeric() || b"-_".contains(&letter);
        let is_label = |label: &str| !label.is_empty() && label.bytes().all(is_allowed);
        // A mistyped IP address is no name.
        let has_letter = name.bytes().any(|letter| letter.is_ascii_alphabetic());
        let is_name = name.len() <= LONGEST_HOST && has_letter && name.split('.').all(is_label);
        is_name.then(|| Self::Named(name.to_ascii_lowercase())).ok_or(())
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.host {
            Host::Numbered(ip) => SocketAddr::new(*ip, self.port).fmt(out),
            Host::Named(name) => write!(out, "{name}:{}", self.port),
        }
    }
}

/// The addresses by which others may reach this machine, best first. It sends nothing.
pub fn lan_addresses() -> Vec<IpAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
    // Homes use 192.168, and containers and tunnels mostly use the other private ranges.
    let rank = |ip| match ip {
        IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 0,
        IpAddr::V4(ip) if ip.octets()[0] == 10 => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(_) => 3,
    };
    interfaces.sort_by_key(|it| (it.is_p2p(), rank(it.ip())));
    interfaces.iter().map(if_addrs::Interface::ip).collect()
}
