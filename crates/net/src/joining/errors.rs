//! What a player is told when joining or playing fails.

use quinn::ConnectionError;
use scree_wire::limits::{LONGEST_PASTE, MOST_PASTED_SECTIONS};
use scree_wire::{Fault, Goodbye};

use crate::Fingerprint;
use crate::frames::Break;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JoinError {
    #[error("No machine has that name. Check the address, and that you are online.")]
    NoSuchHost,
    #[error(
        "The server did not answer. Check the address, that the server is running, and that its \
         firewall lets UDP in."
    )]
    NoAnswer,
    /// Neither the name nor the password has been sent.
    #[error(
        "The server's certificate has changed from {known} to {now}. Somebody may be posing as it: \
         ask its owner before you trust the new one."
    )]
    Changed { known: Fingerprint, now: Fingerprint },
    #[error("The server needs a password. Ask its owner for it.")]
    NeedsPassword,
    #[error("The password is wrong. Check it with the server's owner.")]
    WrongPassword,
    /// In the server's words.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    Failed(String),
}

impl From<Goodbye> for JoinError {
    fn from(goodbye: Goodbye) -> Self {
        match goodbye {
            Goodbye::NeedsPassword => Self::NeedsPassword,
            Goodbye::WrongPassword => Self::WrongPassword,
            Goodbye::Reason(reason) if reason.is_empty() => {
                Self::Refused("The server closed the connection.".to_owned())
            }
            Goodbye::Reason(reason) => Self::Refused(reason),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "That is too large to send to a server: a paste may reach into {MOST_PASTED_SECTIONS} \
     sections and pack into {} MiB. Paste it in parts.",
    LONGEST_PASTE >> 20
)]
pub struct TooLarge;

/// Why nothing more can be read.
pub(super) enum Halt {
    Goodbye(Goodbye),
    Fault(Fault),
    /// A stream has ended, or the connection has gone.
    Ended,
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<Break> for Halt {
    fn from(cause: Break) -> Self {
        match cause {
            Break::Ended => Self::Ended,
            Break::Empty => Self::Fault(Fault::Garbled),
            Break::TooLong => Self::Fault(Fault::TooLarge),
        }
    }
}

impl Halt {
    /// `closed` is why the connection has gone, if it has.
    pub(super) fn explained(self, closed: Option<ConnectionError>) -> JoinError {
        JoinError::Failed(match (self, closed) {
            (Self::Goodbye(goodbye), _) => return goodbye.into(),
            (Self::Fault(fault), _) => format!("The server sent {fault}. Tell its owner."),
            (_, Some(ConnectionError::ApplicationClosed(close))) => {
                return Goodbye::from_parts(close.error_code.into(), &close.reason).into();
            }
            (_, Some(ConnectionError::TimedOut)) => "The server has stopped answering.".to_owned(),
            (_, Some(ConnectionError::Reset)) => {
                "The server has restarted, or has given up on the connection. Join again."
                    .to_owned()
            }
            _ => "The connection was lost. Join again.".to_owned(),
        })
    }
}
