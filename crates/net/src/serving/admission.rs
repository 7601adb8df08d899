//! From a first packet to a caller, or to a refusal.

use std::net::SocketAddr;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use quinn::{Connection, Endpoint, Incoming, SendStream};
use scree_blocks::Registry;
use scree_protocol::check_name;
use scree_wire::limits::LONGEST_HELLO;
use scree_wire::{Goodbye, Hello, HelloError};
use tokio::time::{Instant, timeout_at};

use super::carrier::{self, Carrier};
use super::knocks::{Caller, Knocker};
use super::password::Password;
use super::quota::{Quota, Share, Source};
use super::{Door, Line};
use crate::Fingerprint;
use crate::frames::{Frames, framed};
use crate::transport::{VERSION, key_of};
use crate::worker::Shift;

/// From the first packet to a decision.
const LONGEST_ADMISSION: Duration = Duration::from_secs(6);
/// Of connections that are not yet admitted: how many sources may have some, and how many each.
const MOST_SOURCES: usize = 64;
const MOST_FROM_ONE_SOURCE: usize = 8;
/// A player who joins again has their old connection too, until the server ends it.
const MOST_LINES_EACH: usize = 3;

/// A player's place on the server, by their key and their name in lower case.
pub(super) type Seat = Share<(Fingerprint, String)>;

pub(super) struct Porter {
    registry: Arc<Registry>,
    password: Option<Password>,
    waiting: Quota<Source>,
    seats: Quota<(Fingerprint, String)>,
    knocker: Knocker,
    shift: Shift,
}

struct Refusal {
    goodbye: Goodbye,
    /// For the log.
    why: String,
}

impl Refusal {
    fn new(reason: impl Into<String>, why: impl Into<String>) -> Self {
        Self { goodbye: Goodbye::Reason(reason.into()), why: why.into() }
    }

    fn garbled() -> Self {
        Self::new("The server could not read the greeting.", "sent a malformed greeting")
    }
}

impl Porter {
    pub(super) fn new(door: &Door, knocker: Knocker, shift: Shift) -> Arc<Self> {
        LazyLock::force(&VERSION);
        Arc::new(Self {
            registry: Registry::builtin(),
            password: door.password.as_deref().map(Password::new),
            waiting: Quota::new(MOST_SOURCES, MOST_FROM_ONE_SOURCE),
            seats: Quota::new(door.most_players, MOST_LINES_EACH),
            knocker,
            shift,
        })
    }

    /// Answers the door until the listener is dropped.
    pub(super) async fn keep(self: Arc<Self>, endpoint: Endpoint) {
        let answer_all = async {
            while let Some(incoming) = endpoint.accept().await {
                self.answer(incoming);
                tokio::task::yield_now().await;
            }
        };
        tokio::select! {
            () = answer_all => {}
            () = self.shift.over() => {}
        }
    }

    fn answer(self: &Arc<Self>, incoming: Incoming) {
        if !incoming.remote_address_validated() {
            // Nothing is kept, and nothing is signed, for an address that may be forged.
            _ = incoming.retry();
        } else if let Some(place) = self.waiting.take(Source::of(incoming.remote_address().ip())) {
            tokio::spawn(Arc::clone(self).receive(incoming, place));
        } else {
            // To an honest client this is a lost packet, which it sends again.
            incoming.ignore();
        }
    }

    async fn receive(self: Arc<Self>, incoming: Incoming, place: Share<Source>) {
        let deadline = Instant::now() + LONGEST_ADMISSION;
        let remote = incoming.remote_address();
        let from = SocketAddr::new(remote.ip().to_canonical(), remote.port());
        let greeted = async {
            let connection = incoming.await.ok()?;
            let (play, commands) = connection.accept_bi().await.ok()?;
            Some((key_of(&connection)?, connection, play, Frames::new(commands)))
        };
        let greeted = tokio::select! {
            greeted = timeout_at(deadline, greeted) => greeted.ok().flatten(),
            () = self.shift.over() => None,
        };
        let Some((key, connection, play, mut commands)) = greeted else { return };
        let too_slow = |_| Err(Refusal::new("Joining took too long. Try again.", "took too long"));
        let vetted = timeout_at(deadline, self.vet(&mut commands, key, from)).await;
        match vetted.unwrap_or_else(too_slow) {
            Ok((Hello { name, view_distance, .. }, seat)) => {
                drop(place);
                let (line, post) = Line::new(connection.clone(), Arc::clone(&self.registry));
                self.knocker.announce(Caller { name, key, view_distance, from, line });
                let carrier = Carrier { connection, registry: Arc::clone(&self.registry), seat };
                carrier.carry(post, play, commands, &self.shift).await;
            }
            Err(Refusal { goodbye, why }) => {
                self.knocker.tell_of_refusal(from, why);
                turn_away(&connection, play, &goodbye).await;
            }
        }
    }

    async fn vet(
        &self,
        commands: &mut Frames,
        key: Fingerprint,
        from: SocketAddr,
    ) -> Result<(Hello, Seat), Refusal> {
        let bytes = commands.next(LONGEST_HELLO).await.map_err(|_| Refusal::garbled())?;
        let hello =
            Hello::decode(&bytes, &VERSION, &self.registry).map_err(|error| match error {
                HelloError::Mismatch { .. } => Refusal::new(error.to_string(), error.to_string()),
                HelloError::Malformed(_) => Refusal::garbled(),
            })?;
        check_name(&hello.name).map_err(|rule| Refusal::new(rule, "gave a name that cannot be"))?;
        if let Some(password) = &self.password {
            let what = if hello.password.is_some() { "the wrong" } else { "no" };
            let refusal =
                |goodbye| Refusal { goodbye, why: format!("{} gave {what} password", hello.name) };
            password.check(hello.password, Source::of(from.ip())).await.map_err(refusal)?;
        }
        let seat = self.seats.take((key, hello.name.to_ascii_lowercase())).ok_or_else(|| {
            let why = format!("{} found the server full", hello.name);
            Refusal::new("The server is full. Try again later.", why)
        })?;
        Ok((hello, seat))
    }
}

async fn turn_away(connection: &Connection, mut play: SendStream, goodbye: &Goodbye) {
    carrier::linger(connection, play.write_all(&framed(&goodbye.encode()))).await;
    carrier::close(connection, goodbye).await;
}
