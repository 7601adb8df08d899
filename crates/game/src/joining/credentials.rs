//! What a player is called among others, and the passwords that they type.

use scree_protocol::{LONGEST_NAME, check_name};
use scree_settings::Settings;

/// A save knows its own host by this, which a server lets nobody have until it is released.
const RESERVED: &str = "Player";
const LAST_RESORT: &str = "Wanderer";

/// An error is a sentence for the player.
pub(crate) fn read_name(typed: &str) -> Result<String, String> {
    check_name(typed.trim()).map(|()| typed.trim().to_owned())
}

/// The same, for a name that is not yet anybody's.
pub(crate) fn read_new_name(typed: &str) -> Result<String, String> {
    match read_name(typed)? {
        name if name.eq_ignore_ascii_case(RESERVED) => {
            Err(format!("{RESERVED} is what the save calls you; choose another"))
        }
        name => Ok(name),
    }
}

/// A server trims its own in the same way. A blank one is none.
pub(crate) fn read_password(typed: &str) -> Option<String> {
    Some(typed.trim().to_owned()).filter(|password| !password.is_empty())
}

/// The setting, as it stands, or else a sound name that is made from the account's.
pub(crate) fn usual_name(settings: &Settings) -> String {
    settings.name.clone().unwrap_or_else(|| {
        let account =
            ["USER", "USERNAME", "LOGNAME"].map(std::env::var).into_iter().flatten().next();
        made_from(&account.unwrap_or_default())
    })
}

fn made_from(account: &str) -> String {
    let plain = account.replace(|sign: char| !sign.is_ascii_alphanumeric(), "_");
    let name: String = plain.trim_matches('_').chars().take(LONGEST_NAME).collect();
    read_new_name(&name).unwrap_or_else(|_| LAST_RESORT.to_owned())
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_account_gives_a_sound_name() {
        let accounts = ["ada", "Zoë B.", "firstname.lastname", "雪", "", "PLAYER"];
        let names = ["ada", "Zo__B", "firstname_lastna", "Wanderer", "Wanderer", "Wanderer"];
        assert_eq!(accounts.map(super::made_from), names);
    }
}
