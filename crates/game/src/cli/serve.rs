//! The flags of `scree serve`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use clap::{Args, value_parser};
use scree_net::DEFAULT_PORT;

use super::{Mode, NewWorldOptions, PasswordOptions};

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

#[derive(Args)]
pub(crate) struct ServeOptions {
    /// A saved world's name or, with a slash, its folder. It is made if new
    pub world: String,
    /// Where to listen: an address of this machine, a UDP port, or both. 0.0.0.0 lets others in,
    /// and port 0 picks a free one
    #[arg(long, value_name = "ADDR", value_parser = address)]
    #[arg(default_value_t = SocketAddr::new(LOOPBACK, DEFAULT_PORT))]
    pub listen: SocketAddr,
    #[command(flatten)]
    pub password: PasswordOptions,
    /// How many may play at once, from 1 to 1000
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u16).range(1..=1000))]
    pub max_players: u16,
    /// The furthest that a player may see, from 2 to 32
    #[arg(long, value_name = "CHUNKS", default_value_t = 10, value_parser = value_parser!(u8).range(2..=32))]
    pub distance: u8,
    /// The mode that a new world's players start in [default: survival]
    #[arg(long, value_enum, ignore_case = true)]
    pub mode: Option<Mode>,
    #[command(flatten)]
    pub new_world: NewWorldOptions,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().to_ascii_lowercase().replacen("localhost", "127.0.0.1", 1);
    let host = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(&text);
    (text.parse().ok())
        .or_else(|| Some(SocketAddr::new(host.parse().ok()?, DEFAULT_PORT)))
        .or_else(|| Some(SocketAddr::new(LOOPBACK, text.parse().ok()?)))
        .ok_or("expected an IP address, a port from 0 to 65535, or both, such as 0.0.0.0:25460")
}

#[cfg(test)]
mod tests {
    use super::address;

    #[test]
    fn either_half_of_an_address_may_be_left_out() {
        for (text, whole) in [
            ("0.0.0.0", "0.0.0.0:25460"),
            (" 7 ", "127.0.0.1:7"),
            ("LocalHost:0", "127.0.0.1:0"),
            ("::", "[::]:25460"),
            ("[::1]", "[::1]:25460"),
            ("[::1]:9", "[::1]:9"),
        ] {
            assert_eq!(address(text).unwrap().to_string(), whole);
        }
        for text in ["", "65536", "-1", ":7", "1.2.3", "0.0.0.0:", "example.org"] {
            assert!(address(text).is_err(), "{text}");
        }
    }
}
