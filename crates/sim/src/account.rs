//! Whose a player is, and how they stand with a server. No rule of the game reads it: it is kept
//! with the player so that no crash or backup can part a name from its inventory.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub owner: Owner,
    pub is_operator: bool,
    /// With the reason, which may be empty.
    pub ban: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Owner {
    /// Whoever opens the world on their own machine.
    #[default]
    Host,
    /// The holder of the key with this fingerprint.
    Key([u8; 32]),
    /// The next to join under the name.
    Anyone,
}
