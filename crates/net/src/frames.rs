//! Messages on a stream, each after its length: seven bits to a byte, low bits first.

use std::io;

use quinn::RecvStream;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::task::coop::consume_budget;

/// Enough for any length that is allowed.
const LENGTH_BYTES: usize = 4;

pub fn append(out: &mut Vec<u8>, message: &[u8]) {
    let mut length = message.len();
    while length >= 0x80 {
        out.push(length as u8 | 0x80);
        length >>= 7;
    }
    out.push(length as u8);
    out.extend_from_slice(message);
}

pub fn framed(message: &[u8]) -> Vec<u8> {
    let mut out = Vec::with_capacity(LENGTH_BYTES + message.len());
    append(&mut out, message);
    out
}

/// Why there is no next message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Break {
    /// The peer has ended the stream, or the connection has gone.
    Ended,
    Empty,
    TooLong,
}

impl From<io::Error> for Break {
    fn from(_: io::Error) -> Self {
        Self::Ended
    }
}

/// What is known of a message before any memory is spent on it.
#[derive(Clone, Copy)]
pub(crate) struct Announced {
    length: usize,
    pub(crate) first_byte: u8,
}

pub struct Frames(BufReader<RecvStream>);

impl Frames {
    pub fn new(stream: RecvStream) -> Self {
        Self(BufReader::with_capacity(4 << 10, stream))
    }

    pub async fn next(&mut self, longest: usize) -> Result<Vec<u8>, Break> {
        let announced = self.announcement().await?;
        self.read(announced, longest).await
    }

    pub(crate) async fn announcement(&mut self) -> Result<Announced, Break> {
        // A peer that always has more to say must not keep the thread from the others.
        consume_budget().await;
        let length = self.length().await?;
        if length == 0 {
            return Err(Break::Empty);
        }
        let first_byte = *self.0.fill_buf().await?.first().ok_or(Break::Ended)?;
        Ok(Announced { length, first_byte })
    }

    pub(crate) async fn read(&mut self, next: Announced, longest: usize) -> Result<Vec<u8>, Break> {
        if next.length > longest {
            return Err(Break::TooLong);
        }
        let mut message = vec![0; next.length];
        self.0.read_exact(&mut message).await?;
        Ok(message)
    }

    async fn length(&mut self) -> Result<usize, Break> {
        let mut length = 0;
        for place in 0..LENGTH_BYTES {
            let byte = self.0.read_u8().await?;
            length |= usize::from(byte & 0x7f) << (7 * place);
            if byte < 0x80 {
                return Ok(length);
            }
        }
        Err(Break::TooLong)
    }
}
