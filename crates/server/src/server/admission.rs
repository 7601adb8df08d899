//! Who may join, and under what name.

use scree_net::Fingerprint;
use scree_sim::{Account, Owner};

use super::Server;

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
        let is_hosts = self.guests.iter().any(|guest| {
            let names = [&*guest.name, HOST_NAME];
            guest.is_host() && names.iter().any(|taken| taken.eq_ignore_ascii_case(name))
        });
        let taken = || Err(format!("The name {name} is someone else's here. Choose another"));
        match known {
            _ if is_hosts => Err(format!("The host is playing as {name}. Choose another name")),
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

    pub(super) fn account_called(&self, name: &str) -> Option<(&str, &Account)> {
        self.sim.accounts().find(|(known, _)| known.eq_ignore_ascii_case(name))
    }
}

pub(super) fn with_reason(verdict: &str, reason: &str) -> String {
    if reason.is_empty() { verdict.to_owned() } else { format!("{verdict}: {reason}") }
}
