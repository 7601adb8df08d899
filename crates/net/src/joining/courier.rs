//! Moves one link's bytes, on the network's thread.

use std::convert::Infallible;
use std::future::pending;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use quinn::{Connection, SendStream};
use scree_blocks::Registry;
use scree_protocol::{Event, Message, Tone};
use scree_wire::limits::{LONGEST_COLUMN, LONGEST_EVENT};
use scree_wire::{Arrivals, EventDecoder, Told, decode_column};
use scree_world::Column;
use tokio::sync::Notify;
use tokio::task::{spawn_blocking, yield_now};
use tokio::time::{sleep, timeout};

use super::Lighting;
use super::dialling::Call;
use super::errors::Halt;
use super::link::{Hatch, Outbox};
use super::mailbox::{Load, Mailbox, PAUSE};
use crate::frames::{Break, Frames};
use crate::worker::Shift;

/// How long the server has to take the last commands.
const LONGEST_PARTING: Duration = Duration::from_millis(750);
/// For a close to leave, before the thread may stop.
const LAST_MOMENT: Duration = Duration::from_millis(10);

pub(super) struct Courier {
    hatch: Arc<Hatch>,
    registry: Arc<Registry>,
    lighting: Lighting,
    /// Both streams are read by one task, which never waits while it holds either of these.
    arrivals: Mutex<Arrivals>,
    mailbox: Mutex<Mailbox>,
    column_announced: Notify,
    is_leaving: AtomicBool,
}

fn held<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no holder panics")
}

impl Courier {
    pub(super) fn new(
        hatch: Arc<Hatch>,
        mailbox: Mailbox,
        registry: Arc<Registry>,
        lighting: Lighting,
    ) -> Self {
        let arrivals = Mutex::new(Arrivals::new(Arc::clone(&registry)));
        let (mailbox, column_announced, is_leaving) = (mailbox.into(), Notify::new(), false.into());
        Self { hatch, registry, lighting, arrivals, mailbox, column_announced, is_leaving }
    }

    pub(super) async fn run(self, call: Call, _shift: Shift) {
        let Call { connection, commands, mut play, mut decoder, .. } = call;
        let mut writing = pin!(self.write_commands(commands));
        let halt = tokio::select! {
            biased;
            () = self.hatch.left.notified() => None,
            never = &mut writing => match never {},
            Err(halt) = self.read_play(&mut play, &mut decoder) => Some(halt),
            Err(halt) = self.read_terrain(&connection) => Some(halt),
            _ = connection.closed() => Some(Halt::Ended),
        };
        if let Some(halt) = halt {
            _ = self.hatch.ending.set(halt.explained(connection.close_reason()).to_string());
        } else {
            // The server hangs up when it has read the last command.
            self.is_leaving.store(true, Ordering::Relaxed);
            self.hatch.queued.notify_one();
            tokio::select! {
                never = writing => match never {},
                _ = timeout(LONGEST_PARTING, connection.closed()) => {}
            }
        }
        hang_up(&connection).await;
    }

    async fn write_commands(&self, mut stream: SendStream) -> Infallible {
        loop {
            self.hatch.queued.notified().await;
            let is_last = self.is_leaving.load(Ordering::Relaxed);
            let Outbox { bytes, refusals } = std::mem::take(&mut *held(&self.hatch.outbox));
            for fault in refusals {
                let (text, tone) = (format!("A server cannot be sent {fault}"), Tone::Refusal);
                let mut mailbox = held(&self.mailbox);
                if mailbox.has_room_for_play() {
                    mailbox.post(Event::Message(Message { text, tone }), Load::Play { bytes: 0 });
                }
            }
            // Why the server has stopped listening is for the play stream to say.
            if stream.write_all(&bytes).await.is_err() || is_last {
                _ = stream.finish();
                return pending().await;
            }
        }
    }

    async fn read_play(
        &self,
        play: &mut Frames,
        decoder: &mut EventDecoder,
    ) -> Result<Infallible, Halt> {
        loop {
            let bytes = play.next(LONGEST_EVENT).await?;
            while !held(&self.mailbox).has_room_for_play() {
                sleep(PAUSE).await;
            }
            match decoder.decode(&bytes)? {
                Told::Event(event) => {
                    held(&self.arrivals).note(&event)?;
                    held(&self.mailbox).post(event, Load::Play { bytes: bytes.len() });
                }
                Told::ColumnComing(at) => {
                    held(&self.arrivals).expect(at)?;
                    self.column_announced.notify_one();
                }
                Told::Goodbye(goodbye) => return Err(Halt::Goodbye(goodbye)),
            }
        }
    }

    async fn read_terrain(&self, connection: &Connection) -> Result<Infallible, Halt> {
        let mut terrain = Frames::new(connection.accept_uni().await.or(Err(Halt::Ended))?);
        loop {
            let bytes = match terrain.next(LONGEST_COLUMN).await {
                // A goodbye is on its way, by the play stream.
                Err(Break::Ended) => pending().await,
                bytes => bytes?,
            };
            while !held(&self.arrivals).is_expecting() {
                self.column_announced.notified().await;
            }
            while !held(&self.mailbox).has_room_for_column() {
                sleep(PAUSE).await;
            }
            let column = self.unpack(bytes).await?;
            self.deliver(column);
        }
    }

    async fn unpack(&self, bytes: Vec<u8>) -> Result<Column, Halt> {
        if self.lighting == Lighting::Unlit {
            yield_now().await;
            return Ok(decode_column(&bytes, &self.registry)?);
        }
        // Lighting is slow, and on this thread it would hold up packets.
        let registry = Arc::clone(&self.registry);
        let unpack = move || {
            let mut column = decode_column(&bytes, &registry)?;
            column.ensure_lit(&registry);
            Ok(column)
        };
        spawn_blocking(unpack).await.or(Err(Halt::Ended))?
    }

    fn deliver(&self, column: Column) {
        let Some((at, mut column)) = held(&self.arrivals).receive(column) else { return };
        // It has lost its light if an edit overtook it.
        if self.lighting == Lighting::Lit {
            column.ensure_lit(&self.registry);
        }
        held(&self.mailbox).post(Event::ColumnLoaded { at, column: column.into() }, Load::Column);
    }
}

pub(super) async fn hang_up(connection: &Connection) {
    connection.close(0_u8.into(), b"");
    sleep(LAST_MOMENT).await;
}
