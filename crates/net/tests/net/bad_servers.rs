//! Servers that break the rules, or die.

use std::thread;
use std::time::Duration;

use quinn::{Connection, Endpoint, RecvStream, SendStream};
use scree_blocks::Registry;
use scree_net::frames::framed;
use scree_net::{Door, Identity, JoinError, Link, Listener, transport};
use scree_protocol::Event;
use scree_wire::EventEncoder;
use scree_world::ColumnPos;
use tokio::runtime::{Builder, Runtime};

use crate::harness::*;

struct Impostor {
    /// First, so that nothing is left to say goodbye when the rest is dropped.
    runtime: Runtime,
    endpoint: Endpoint,
    connection: Connection,
    streams: (SendStream, RecvStream),
}

fn encoded(events: &[Event]) -> Vec<u8> {
    let mut encoder = EventEncoder::new(Registry::builtin());
    events.iter().flat_map(|event| framed(&encoder.encode(event).unwrap())).collect()
}

impl Impostor {
    /// Answers one dial with `bytes`.
    fn answer(identity: &Identity, bytes: &[u8]) -> (Self, Result<Link, JoinError>) {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let endpoint = runtime.block_on(async { transport::listen(door().address, identity) });
        let endpoint = endpoint.unwrap();
        let dial = dial(endpoint.local_addr().unwrap(), "Ada");
        let dialling = thread::spawn(|| Link::dial(dial).map(|(link, _)| link));
        let (connection, streams) = runtime.block_on(async {
            let connection = endpoint.accept().await.unwrap().await.unwrap();
            let mut streams = connection.accept_bi().await.unwrap();
            streams.0.write_all(bytes).await.unwrap();
            (connection, streams)
        });
        let impostor = Self { runtime, endpoint, connection, streams };
        impostor.wait_for(|| dialling.is_finished().then_some(()));
        (impostor, dialling.join().unwrap())
    }

    fn welcome(identity: &Identity) -> (Self, Link) {
        let (impostor, link) =
            Self::answer(identity, &encoded(&[Event::Welcome(welcome().into())]));
        (impostor, link.unwrap())
    }

    fn wait_for<T>(&self, mut look: impl FnMut() -> Option<T>) -> T {
        wait_for("the client", || {
            self.runtime.block_on(async { tokio::time::sleep(Duration::from_millis(1)).await });
            look()
        })
    }
}

#[test]
fn the_welcome_must_come_first() {
    let (_, link) = Impostor::answer(&Identity::fresh(), &encoded(&[message("Hi")]));
    assert!(link.err().unwrap().to_string().contains("before its welcome"));
}

#[test]
fn a_malformed_or_oversized_event_or_column_ends_the_link() {
    let column = Event::ColumnLoaded { at: ColumnPos { x: 0, z: 0 }, column: Box::default() };
    let cases = [
        (framed(&[0x55]), vec![], "bytes that are no message"),
        (vec![0xff, 0xff, 0x7f, 8], vec![], "more than the limit allows"),
        (encoded(&[column]), framed(b"no column"), "bytes that are no message"),
        (vec![], vec![0xff, 0xff, 0x7f, 8], "more than the limit allows"),
    ];
    for (play, terrain, fault) in cases {
        let (mut impostor, link) = Impostor::welcome(&Identity::fresh());
        impostor.runtime.block_on(async {
            impostor.streams.0.write_all(&play).await.unwrap();
            impostor.connection.open_uni().await.unwrap().write_all(&terrain).await.unwrap();
        });
        let ending = impostor.wait_for(|| link.ending());
        assert_eq!(ending, format!("The server sent {fault}. Tell its owner."));
    }
}

#[test]
fn a_server_that_died_and_is_back_says_so_before_the_link_times_out() {
    let identity = Identity::fresh();
    let (impostor, link) = Impostor::welcome(&identity);
    let address = impostor.endpoint.local_addr().unwrap();
    drop(impostor);
    let door = Door { address, identity, ..door() };
    let _restarted = wait_for("the port", || Listener::open(door.clone()).ok());
    assert!(wait_for("the news", || link.ending()).starts_with("The server has restarted"));
}
