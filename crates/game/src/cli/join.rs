//! The flags of `scree join`.

use clap::{Args, ValueHint, value_parser};
use scree_net::Address;

use super::PasswordOptions;
use crate::joining::read_name;

#[derive(Args)]
pub(crate) struct JoinOptions {
    /// The server: a host name or an IP address, with :PORT unless that is 25460
    #[arg(value_name = "ADDR", value_hint = ValueHint::Hostname)]
    pub address: Address,
    /// What to be called: 1 to 16 letters, digits and _ [default: the setting, or your account's]
    #[arg(long, value_parser = read_name)]
    pub name: Option<String>,
    #[command(flatten)]
    pub password: PasswordOptions,
    /// How far to see, from 2 to 32, if the server allows it [default: the setting; at first 12, or 5
    /// without a GPU]
    #[arg(long, value_name = "CHUNKS", value_parser = value_parser!(u8).range(2..=32))]
    pub distance: Option<u8>,
    /// Join even if the server's certificate has changed, and remember the new one
    #[arg(long)]
    pub trust_new_certificate: bool,
}
