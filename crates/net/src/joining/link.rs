//! The client's end of a connection, for the thread that plays.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use crossbeam_channel::Receiver;
use quinn::Connection;
use scree_blocks::Registry;
use scree_protocol::{Command, Event, Welcome};
use scree_wire::{Fault, encode_command};
use tokio::sync::Notify;

use super::courier::Courier;
use super::mailbox::Mailbox;
use super::{Dial, JoinError, Lighting, TooLarge, dialling};
use crate::worker::Worker;
use crate::{Fingerprint, Traffic, frames};

/// Bytes of commands that the stream has had no room for.
const LONGEST_OUTBOX: usize = 16 << 20;
/// Of refusals that have yet to be passed to the game.
const MOST_REFUSALS: usize = 16;

/// Dropping it sends what is queued and says goodbye.
pub struct Link {
    /// All but the welcome. It disconnects once the link has ended.
    pub events: Receiver<Event>,
    connection: Connection,
    key: Fingerprint,
    hatch: Arc<Hatch>,
    registry: Arc<Registry>,
    _worker: Arc<Worker>,
}

/// What both threads touch.
#[derive(Default)]
pub(super) struct Hatch {
    pub(super) outbox: Mutex<Outbox>,
    pub(super) queued: Notify,
    pub(super) ending: OnceLock<String>,
    /// The link has been dropped, or has given up.
    pub(super) left: Notify,
}

#[derive(Default)]
pub(super) struct Outbox {
    /// Whole frames.
    pub(super) bytes: Vec<u8>,
    /// Why commands were not sent.
    pub(super) refusals: Vec<Fault>,
}

impl Link {
    /// Waits until the server has let the player in, for 10 seconds at most.
    pub fn dial(dial: Dial) -> Result<(Self, Welcome), JoinError> {
        let worker = Worker::start("link")
            .map_err(|error| JoinError::Failed(format!("Cannot start the network: {error}.")))?;
        Self::dial_on(Arc::new(worker), dial, Lighting::Lit)
    }

    pub(super) fn dial_on(
        worker: Arc<Worker>,
        dial: Dial,
        lighting: Lighting,
    ) -> Result<(Self, Welcome), JoinError> {
        let (registry, (answer, answered)) = (Registry::builtin(), crossbeam_channel::bounded(1));
        worker.spawn(async move { _ = answer.send(dialling::call(dial).await) });
        let (call, welcome) = answered.recv().expect("the worker outlives the call")?;

        let (hatch, (mailbox, events)) = (Arc::<Hatch>::default(), Mailbox::new());
        let (connection, key) = (call.connection.clone(), call.key);
        let courier = Courier::new(Arc::clone(&hatch), mailbox, Arc::clone(&registry), lighting);
        worker.spawn(courier.run(call, worker.shift()));
        Ok((Self { events, connection, key, hatch, registry, _worker: worker }, welcome))
    }

    /// Never waits for the network. A command that no server would take, such as a fill outside the
    /// world, is answered at once with a refusal among the events.
    pub fn send(&self, command: Command) -> Result<(), TooLarge> {
        let encoded = encode_command(command, &self.registry);
        let mut outbox = self.hatch.outbox.lock().expect("no holder panics");
        match encoded {
            Err(Fault::TooLarge) => return Err(TooLarge),
            _ if self.hatch.ending.get().is_some() => {}
            Ok(message) if outbox.bytes.len() + message.len() > LONGEST_OUTBOX => {
                _ = self.hatch.ending.set("The server has stopped taking commands.".to_owned());
                self.hatch.left.notify_one();
            }
            Ok(message) => frames::append(&mut outbox.bytes, &message),
            Err(fault) if outbox.refusals.len() < MOST_REFUSALS => outbox.refusals.push(fault),
            Err(_) => {}
        }
        self.hatch.queued.notify_one();
        Ok(())
    }

    /// Why it has ended, as a sentence for the player.
    pub fn ending(&self) -> Option<String> {
        self.hatch.ending.get().cloned()
    }

    /// Of the server's key.
    pub fn fingerprint(&self) -> Fingerprint {
        self.key
    }

    pub fn round_trip(&self) -> Duration {
        self.connection.rtt()
    }

    pub fn traffic(&self) -> Traffic {
        Traffic::of(&self.connection)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.hatch.left.notify_one();
    }
}
