//! Who may join, and under what name.

use scree_net::Fingerprint;
use scree_sim::{Account, Owner};

use super::Server;
use crate::guest::Guest;

/// What a save knows its host by.
pub(super) const HOST_NAME: &str = "Player";
/// Every save holds them all.
const MOST_ACCOUNTS: usize = 10_000;

impl Server {
    /// The name as the save spells it, or why the caller cannot have it.
    pub(super) fn name_for(&self, name: &str, key: Fingerprint) -> Result<String, String> {
        let (owner, known) = (Owner::Key(key.0), self.account_called(name));
        let own = self.sim.accounts().map(|(_, account)| account).filter(|it| it.owner == owner);
        let unclaimed = known.map(|(_, account)| account).filter(|it| it.owner == Owner::Anyone);
        if let Some(reason) = own.chain(unclaimed).find_map(|account| account.ban.as_deref()) {
            return Err(with_reason("You are banned from this server", reason));
        }
        let is_hosted = self.guests.iter().any(Guest::is_host);
        let taken = || Err(format!("The name {name} is someone else's here. Choose another"));
        match known {
            _ if self.guest_called(name).is_some_and(Guest::is_host) => {
                Err(format!("The host is playing as {name}. Choose another name"))
            }
            _ if is_hosted && name.eq_ignore_ascii_case(HOST_NAME) => taken(),
            Some((name, account)) if [owner, Owner::Anyone].contains(&account.owner) => {
                Ok(name.to_owned())
            }
            Some(_) => taken(),
            None if name.eq_ignore_ascii_case(HOST_NAME) => taken(),
            None if self.sim.accounts().nth(MOST_ACCOUNTS - 1).is_some() => {
                Err(format!("This world has had {MOST_ACCOUNTS} players, and takes no new ones"))
            }
            None => Ok(name.to_owned()),
        }
    }

    /// Call as a world is served without its host.
    pub(crate) fn mention_the_hosts_things(&self) {
        if self.account_called(HOST_NAME).is_some_and(|(_, it)| it.owner == Owner::Host) {
            self.note(&format!(
                "What was carried when this world was played in a window belongs to the name \
                 {HOST_NAME}. To have it, type `release {HOST_NAME}` and join under that name"
            ));
        }
    }

    pub(super) fn account_called(&self, name: &str) -> Option<(&str, &Account)> {
        self.sim.accounts().find(|(known, _)| known.eq_ignore_ascii_case(name))
    }
}

pub(super) fn with_reason(verdict: &str, reason: &str) -> String {
    if reason.is_empty() { verdict.to_owned() } else { format!("{verdict}: {reason}") }
}
