//! From an address to a welcome.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::Duration;

use quinn::{Connection, SendStream};
use scree_blocks::Registry;
use scree_protocol::{Event, Welcome, check_name, plain_line};
use scree_wire::limits::LONGEST_EVENT;
use scree_wire::{EventDecoder, Fault, Hello, Told};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep, timeout_at};

use super::errors::Halt;
use super::{Dial, JoinError, courier};
use crate::frames::{Frames, framed};
use crate::identity::sha256;
use crate::transport::{self, VERSION, key_of};
use crate::{Fingerprint, Identity};

const LONGEST_DIAL: Duration = Duration::from_millis(9500);
/// Of those that a name stands for, in each of IPv4 and IPv6.
const MOST_ADDRESSES: usize = 2;
/// How long one address has to answer before the next is tried as well.
const HEAD_START: Duration = Duration::from_millis(250);

/// A connection whose player has been welcomed.
pub(super) struct Call {
    pub(super) connection: Connection,
    pub(super) key: Fingerprint,
    pub(super) commands: SendStream,
    pub(super) play: Frames,
    pub(super) decoder: EventDecoder,
}

pub(super) async fn call(dial: Dial) -> Result<(Call, Welcome), JoinError> {
    check_name(&dial.name).map_err(JoinError::Failed)?;
    let (deadline, address) = (Instant::now() + LONGEST_DIAL, dial.address.clone());
    let found = timeout_at(deadline, spawn_blocking(move || address.resolve())).await;
    let found = found.ok().and_then(Result::ok).filter(|found| !found.is_empty());
    let reaching = reach(found.ok_or(JoinError::NoSuchHost)?, &dial.identity);
    let connection = timeout_at(deadline, reaching).await.or(Err(JoinError::NoAnswer))??;

    let outcome = match (key_of(&connection), dial.expected) {
        (Some(now), Some(known)) if now != known => Err(JoinError::Changed { known, now }),
        (None, _) => Err(JoinError::Failed("The server has no key.".to_owned())),
        (Some(key), _) => match timeout_at(deadline, greet(&connection, key, dial)).await {
            Ok(greeted) => greeted.map_err(|halt| halt.explained(connection.close_reason())),
            Err(_) => Err(JoinError::Failed("The server is slow to let you in. Try again.".into())),
        },
    };
    if outcome.is_err() {
        courier::hang_up(&connection).await;
    }
    outcome
}

/// The first of `places` to answer.
async fn reach(places: Vec<SocketAddr>, identity: &Identity) -> Result<Connection, JoinError> {
    let of_kind = |is_new| places.iter().filter(move |place| place.is_ipv6() == is_new);
    let chosen = [false, true].into_iter().flat_map(|is_new| of_kind(is_new).take(MOST_ADDRESSES));
    let mut attempts = JoinSet::new();
    for (turn, &place) in (0..).zip(chosen) {
        let identity = identity.clone();
        attempts.spawn(async move {
            sleep(HEAD_START * turn).await;
            transport::connect(place, &identity).await
        });
    }
    let mut failure = JoinError::NoAnswer;
    while let Some(attempt) = attempts.join_next().await {
        match attempt.map_err(io::Error::other).flatten() {
            Ok(connection) => return Ok(connection),
            Err(error) if error.kind() == ErrorKind::TimedOut => return Err(JoinError::NoAnswer),
            Err(error) => {
                let cause = plain_line(&error.to_string());
                failure = JoinError::Failed(format!("Cannot connect: {cause}. Check the address."));
            }
        }
    }
    Err(failure)
}

async fn greet(
    connection: &Connection,
    key: Fingerprint,
    dial: Dial,
) -> Result<(Call, Welcome), Halt> {
    let password = dial.password.map(|text| sha256(text.as_bytes()));
    let hello = Hello { name: dial.name, password, view_distance: dial.view_distance };
    let (mut commands, play) = connection.open_bi().await.or(Err(Halt::Ended))?;
    commands.write_all(&framed(&hello.encode(&VERSION))).await.or(Err(Halt::Ended))?;
    let (mut play, mut decoder) = (Frames::new(play), EventDecoder::new(Registry::builtin()));
    match decoder.decode(&play.next(LONGEST_EVENT).await?)? {
        Told::Event(Event::Welcome(welcome)) => {
            Ok((Call { connection: connection.clone(), key, commands, play, decoder }, *welcome))
        }
        Told::Goodbye(goodbye) => Err(Halt::Goodbye(goodbye)),
        _ => Err(Fault::Invalid("something else before its welcome").into()),
    }
}
