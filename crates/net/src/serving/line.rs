//! The server's end of one connection, for the thread that ticks.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use quinn::Connection;
use scree_blocks::Registry;
use scree_protocol::{Command, Event};
use scree_wire::{EventEncoder, Goodbye};
use scree_world::Column;
use tokio::sync::{Notify, mpsc};

use crate::{Traffic, frames};

/// Commands that have been read and not taken.
const INBOX: usize = 128;
/// Bytes of events that the stream has had no room for.
const LONGEST_OUTBOX: usize = 1 << 20;
/// Columns waiting to be packed. Few are asked for, so that the nearest can always be next.
const COLUMNS_WANTED: usize = 32;
const MOST_COLUMNS: usize = 1024;

/// Dropping it ends the connection.
pub struct Line {
    connection: Connection,
    hatch: Arc<Hatch>,
    columns: mpsc::Sender<Box<Column>>,
    commands: Mutex<mpsc::Receiver<Command>>,
}

/// The other ends of a line's queues, for the network's thread.
pub(super) struct Post {
    pub(super) hatch: Arc<Hatch>,
    pub(super) columns: mpsc::Receiver<Box<Column>>,
    pub(super) commands: mpsc::Sender<Command>,
}

/// What both threads touch.
pub(super) struct Hatch {
    outbox: Mutex<Outbox>,
    pub(super) allows_pastes: AtomicBool,
    pub(super) flushed: Notify,
    ended: Notify,
}

struct Outbox {
    encoder: EventEncoder,
    /// Whole frames.
    bytes: Vec<u8>,
    ending: Option<Ending>,
}

#[derive(Clone)]
pub(super) struct Ending {
    /// For the log.
    why: String,
    goodbye: Goodbye,
}

impl Ending {
    pub(super) fn new(why: &str, reason: &str) -> Self {
        Self { why: why.to_owned(), goodbye: Goodbye::Reason(reason.to_owned()) }
    }

    /// For something that the client did.
    pub(super) fn because(why: &str) -> Self {
        Self::new(why, &format!("The server ended the connection: your game {why}."))
    }

    fn too_slow() -> Self {
        Self::new("too slow", "Your connection is too slow to keep up with the server.")
    }
}

impl Hatch {
    fn outbox(&self) -> MutexGuard<'_, Outbox> {
        self.outbox.lock().expect("no holder panics")
    }

    /// The first ending counts. Its goodbye follows whatever has been sent.
    pub(super) fn end(&self, ending: Ending) {
        let mut outbox = self.outbox();
        if outbox.ending.is_none() {
            frames::append(&mut outbox.bytes, &ending.goodbye.encode());
            outbox.ending = Some(ending);
            self.flushed.notify_one();
            self.ended.notify_one();
        }
    }

    /// Returns once the line has ended.
    pub(super) async fn goodbye(&self) -> Goodbye {
        loop {
            if let Some(ending) = &self.outbox().ending {
                return ending.goodbye.clone();
            }
            self.ended.notified().await;
        }
    }

    pub(super) fn take_bytes(&self) -> Vec<u8> {
        std::mem::take(&mut self.outbox().bytes)
    }
}

impl Line {
    pub(super) fn new(connection: Connection, registry: Arc<Registry>) -> (Self, Post) {
        let outbox =
            Outbox { encoder: EventEncoder::new(registry), bytes: Vec::new(), ending: None };
        let hatch = Arc::new(Hatch {
            outbox: Mutex::new(outbox),
            allows_pastes: AtomicBool::new(false),
            flushed: Notify::new(),
            ended: Notify::new(),
        });
        let (columns, to_pack) = mpsc::channel(MOST_COLUMNS);
        let (inbox, commands) = mpsc::channel(INBOX);
        let post = Post { hatch: Arc::clone(&hatch), columns: to_pack, commands: inbox };
        (Self { connection, hatch, columns, commands: Mutex::new(commands) }, post)
    }

    /// Queues an event until the next [`flush`](Self::flush). If too much is queued, the line ends.
    pub fn send(&self, event: Event) {
        if let Err(ending) = self.queue(event) {
            self.hatch.end(ending);
        }
    }

    fn queue(&self, event: Event) -> Result<(), Ending> {
        let mut outbox = self.hatch.outbox();
        if outbox.ending.is_some() {
            return Ok(());
        }
        let message = outbox.encoder.encode(&event).map_err(|fault| {
            let reason = format!("The server had something that it could not send: {fault}.");
            Ending::new(&format!("was sent {fault}"), &reason)
        })?;
        if outbox.bytes.len() + message.len() > LONGEST_OUTBOX {
            outbox.bytes = Vec::new();
            return Err(Ending::too_slow());
        }
        if let Event::ColumnLoaded { column, .. } = event {
            self.columns.try_send(column).map_err(|_| Ending::too_slow())?;
        }
        frames::append(&mut outbox.bytes, &message);
        Ok(())
    }

    /// Once a tick, after its events, so that they share packets.
    pub fn flush(&self) {
        self.hatch.flushed.notify_one();
    }

    /// How many more columns may be sent now.
    pub fn terrain_room(&self) -> usize {
        COLUMNS_WANTED.saturating_sub(MOST_COLUMNS - self.columns.capacity())
    }

    /// Those that came before the line ended can still be taken.
    pub fn next_command(&self) -> Option<Command> {
        self.commands.lock().expect("no holder panics").try_recv().ok()
    }

    /// Unless they are, a paste ends the line before it is read.
    pub fn allow_pastes(&self, allowed: bool) {
        self.hatch.allows_pastes.store(allowed, Ordering::Relaxed);
    }

    /// Why it has ended, for the log.
    pub fn ending(&self) -> Option<String> {
        self.hatch.outbox().ending.as_ref().map(|ending| ending.why.clone())
    }

    /// The client is sent what is queued, and then shown `reason`.
    pub fn close(self, reason: &str) {
        self.hatch.end(Ending::new("was closed", reason));
    }

    pub fn traffic(&self) -> Traffic {
        Traffic::of(&self.connection)
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.hatch.end(Ending::new("was closed", "The server closed the connection."));
    }
}
