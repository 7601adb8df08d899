//! The last thing that a server says.
//!
//! Like the head of a hello, it never changes: a zero byte, a byte of code, and UTF-8 to the end.

use scree_protocol::plain_line;

use crate::bytes::cut;
use crate::limits::LONGEST_TEXT;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goodbye {
    /// A sentence for the player.
    Reason(String),
    NeedsPassword,
    WrongPassword,
}

impl Goodbye {
    /// A code and a text, which are also what the connection is closed with.
    pub fn parts(&self) -> (u8, &[u8]) {
        match self {
            Self::Reason(reason) => (0, cut(reason, LONGEST_TEXT).as_bytes()),
            Self::NeedsPassword => (1, b"The server needs a password."),
            Self::WrongPassword => (2, b"The password is wrong."),
        }
    }

    /// A code from a later version counts as a plain reason.
    pub fn from_parts(code: u64, text: &[u8]) -> Self {
        let text = &text[..text.len().min(LONGEST_TEXT)];
        match code {
            1 => Self::NeedsPassword,
            2 => Self::WrongPassword,
            _ => Self::Reason(plain_line(&String::from_utf8_lossy(text))),
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let (code, text) = self.parts();
        [&[0, code], text].concat()
    }

    /// `None` if it is some other message.
    pub(crate) fn decode(bytes: &[u8]) -> Option<Self> {
        let [0, code, text @ ..] = bytes else { return None };
        Some(Self::from_parts((*code).into(), text))
    }
}
