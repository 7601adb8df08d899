//! Moves one line's bytes, on the network's thread.

use std::convert::Infallible;
use std::future::pending;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use quinn::{Connection, ConnectionError, SendStream};
use scree_blocks::Registry;
use scree_protocol::Command;
use scree_wire::limits::{LONGEST_COMMAND, LONGEST_PASTE};
use scree_wire::{Goodbye, decode_command, is_paste};
use tokio::sync::{Semaphore, mpsc};
use tokio::task::{spawn_blocking, yield_now};
use tokio::time::timeout;

use super::admission::Seat;
use super::line::{Ending, Hatch, Post};
use super::terrain;
use crate::frames::{Announced, Break, Frames};
use crate::worker::Shift;

/// How long a client has to read its goodbye.
const LONGEST_PARTING: Duration = Duration::from_millis(1500);

/// One paste is unpacked at a time, which bounds memory and leaves a thread for packing columns.
static UNPACKING: Semaphore = Semaphore::const_new(1);

pub(super) struct Carrier {
    pub(super) connection: Connection,
    pub(super) registry: Arc<Registry>,
    pub(super) seat: Seat,
}

/// Why a stream has stopped.
enum Halt {
    /// The client has ended it, or the connection has gone.
    Ended,
    /// What the client did.
    Offence(&'static str),
}

impl From<Break> for Halt {
    fn from(cause: Break) -> Self {
        match cause {
            Break::Ended => Self::Ended,
            Break::Empty => MALFORMED,
            Break::TooLong => Self::Offence("sent an oversized message"),
        }
    }
}

const MALFORMED: Halt = Halt::Offence("sent a malformed message");

impl Carrier {
    pub(super) async fn carry(
        self,
        post: Post,
        play: SendStream,
        mut frames: Frames,
        shift: &Shift,
    ) {
        let Post { hatch, columns, commands } = post;
        // It is never dropped between the first byte of a frame and the goodbye.
        let mut writing = pin!(write_play(play, &hatch));
        let halt = tokio::select! {
            biased;
            _ = hatch.goodbye() => None,
            never = &mut writing => match never {},
            Err(halt) = self.read_commands(&mut frames, &commands, &hatch) => Some(halt),
            _ = terrain::send(&self.connection, columns, &self.registry) => Some(Halt::Ended),
            _ = self.connection.closed() => Some(Halt::Ended),
            () = shift.over() => {
                hatch.end(Ending::new("was closed", "The server has stopped."));
                None
            }
        };
        let has_left = matches!(halt, Some(Halt::Ended));
        if let Some(halt) = halt {
            hatch.end(self.ending(halt));
        }
        let goodbye = hatch.goodbye().await;
        if !has_left {
            linger(&self.connection, writing).await;
        }
        drop(self.seat);
        close(&self.connection, &goodbye).await;
    }

    fn ending(&self, halt: Halt) -> Ending {
        Ending::because(match (halt, self.connection.close_reason()) {
            (Halt::Offence(offence), _) => offence,
            (_, None | Some(ConnectionError::ApplicationClosed(_))) => "quit",
            (_, Some(ConnectionError::TimedOut)) => "timed out",
            (_, Some(ConnectionError::TransportError(_))) => "broke the rules of QUIC",
            (_, Some(_)) => "lost the connection",
        })
    }

    /// While the inbox is full nothing is read, and QUIC holds the client back.
    async fn read_commands(
        &self,
        frames: &mut Frames,
        inbox: &mpsc::Sender<Command>,
        hatch: &Hatch,
    ) -> Result<Infallible, Halt> {
        loop {
            let next = frames.announcement().await?;
            let command = if !is_paste(next.first_byte) {
                let bytes = frames.read(next, LONGEST_COMMAND).await?;
                decode_command(&bytes, &self.registry).or(Err(MALFORMED))?
            } else if hatch.allows_pastes.load(Ordering::Relaxed) {
                // Waiting for an empty inbox means that it never holds two pastes.
                _ = inbox.reserve_many(inbox.max_capacity()).await;
                self.read_paste(frames, next).await?
            } else {
                return Err(Halt::Offence("sent a paste, which only an operator may"));
            };
            inbox.send(command).await.or(Err(Halt::Ended))?;
        }
    }

    async fn read_paste(&self, frames: &mut Frames, next: Announced) -> Result<Command, Halt> {
        let (bytes, registry) =
            (frames.read(next, LONGEST_PASTE).await?, Arc::clone(&self.registry));
        let turn = UNPACKING.acquire().await;
        let unpack = move || {
            let _turn = turn;
            decode_command(&bytes, &registry)
        };
        spawn_blocking(unpack).await.ok().and_then(Result::ok).ok_or(MALFORMED)
    }
}

/// If the client stops the stream, the outbox is left to fill, and that ends the line.
async fn write_play(mut stream: SendStream, hatch: &Hatch) -> Infallible {
    loop {
        hatch.flushed.notified().await;
        if stream.write_all(&hatch.take_bytes()).await.is_err() {
            return pending().await;
        }
    }
}

/// A close can be lost, and a stream cannot. So `write` sends the goodbye on the play stream, and
/// the client has a moment to read it and hang up.
pub(super) async fn linger(connection: &Connection, write: impl Future) {
    let write = async {
        write.await;
        pending::<()>().await;
    };
    tokio::select! {
        _ = timeout(LONGEST_PARTING, connection.closed()) => {}
        () = write => {}
    }
}

/// For a client that has not read the goodbye, the close says the same.
pub(super) async fn close(connection: &Connection, goodbye: &Goodbye) {
    let (code, text) = goodbye.parts();
    connection.close(code.into(), text);
    // Lets the close leave, even if the thread is about to stop.
    yield_now().await;
}
