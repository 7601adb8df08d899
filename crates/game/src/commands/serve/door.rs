//! What is said about the address that a server listens on.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr, UdpSocket};

use anyhow::{Result, anyhow};
use scree_net::{DEFAULT_PORT, Fingerprint, lan_addresses};

use crate::failure::bad_input;

/// Tries the address before anything is written, so that a refusal leaves no new world behind.
pub(super) fn check_free(address: SocketAddr) -> Result<()> {
    UdpSocket::bind(address).map(drop).map_err(|error| cannot_listen(address, &error))
}

pub(super) fn cannot_listen(address: SocketAddr, error: &io::Error) -> anyhow::Error {
    let (ip, port) = (address.ip(), address.port());
    match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "cannot listen on {address}: UDP port {port} is in use; stop the program that has it, \
             or choose another with --listen"
        ),
        ErrorKind::AddrNotAvailable => bad_input(format_args!(
            "cannot listen on {address}: {ip} is not an address of this machine; \
             --listen 0.0.0.0 takes all that are"
        )),
        ErrorKind::PermissionDenied if port < 1024 => {
            anyhow!("cannot listen on {address}: {error}; choose a port from 1024 up")
        }
        _ => anyhow!("cannot listen on {address}: {error}; check --listen"),
    }
}

/// One line. The address is its third word, for scripts that ask for port 0.
pub(super) fn announcement(address: SocketAddr, fingerprint: Fingerprint) -> String {
    let invitation = invitation(address, lan_addresses);
    format!("Listening on {address} (UDP) with fingerprint {fingerprint}. {invitation}")
}

fn invitation(address: SocketAddr, own_addresses: impl FnOnce() -> Vec<IpAddr>) -> String {
    let port = address.port();
    let spelled = |ip: IpAddr| match port {
        DEFAULT_PORT => ip.to_string(),
        _ => SocketAddr::new(ip, port).to_string(),
    };
    let host = match address.ip() {
        ip if ip.is_loopback() => {
            return format!(
                "Only this machine can join, with `scree join {}`; to let friends in, start it \
                 with `--listen {}`",
                spelled(ip),
                spelled(IpAddr::from([0; 4])),
            );
        }
        ip if ip.is_unspecified() => {
            own_addresses().into_iter().find(|own| own.is_ipv4() || ip.is_ipv6())
        }
        ip => Some(ip),
    };
    format!(
        "Friends on this network can `scree join {}`; for others, let UDP port {port} through the \
         firewall and the router",
        host.map_or_else(|| format!("THIS_MACHINE:{port}"), spelled),
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_invitation_gives_an_address_that_a_friend_can_type() {
        for (address, phrase) in [
            ("127.0.0.1:25460", "`--listen 0.0.0.0`"),
            (
                "[::1]:7",
                "`scree join [::1]:7`; to let friends in, start it with `--listen 0.0.0.0:7`",
            ),
            ("0.0.0.0:25460", "`scree join 192.168.1.4`"),
            ("[::]:7", "`scree join [fd00::4]:7`"),
            ("10.0.0.2:7", "`scree join 10.0.0.2:7`; for others, let UDP port 7 through"),
        ] {
            let own = || ["fd00::4", "192.168.1.4"].map(|ip| ip.parse().unwrap()).into();
            let invitation = super::invitation(address.parse().unwrap(), own);
            assert!(invitation.contains(phrase), "{invitation}");
        }
    }
}
