//! Whose a player is. One with none of this is the host's.

use scree_sim::{Account, Owner};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Account")]
pub(super) struct SavedAccount {
    #[serde(with = "SavedOwner")]
    owner: Owner,
    #[serde(rename = "operator")]
    is_operator: bool,
    ban: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Owner", rename_all = "snake_case")]
enum SavedOwner {
    Host,
    Key(#[serde(with = "serde_bytes")] [u8; 32]),
    Anyone,
}
