//! Clients that break the rules cost their own line and nobody else's.

use std::time::Duration;

use quinn::{Connection, ConnectionError, RecvStream, SendStream};
use scree_blocks::Registry;
use scree_net::frames::framed;
use scree_net::{Identity, Knock, Line, Listener, transport};
use scree_protocol::Command;
use scree_wire::{Hello, PROTOCOL, Version, encode_command};
use tokio::runtime::{Builder, Runtime};
use tokio::time::timeout;

use crate::harness::*;

/// It does nothing at all but while it is called.
struct Rogue {
    connection: Connection,
    commands: SendStream,
    _play: RecvStream,
    runtime: Runtime,
}

fn hello(name: &str, protocol: u32) -> Vec<u8> {
    let version = Version { protocol, ..Version::of(&Registry::builtin()) };
    framed(&Hello { name: name.to_owned(), password: None, view_distance: 2 }.encode(&version))
}

impl Rogue {
    fn connect(listener: &Listener) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let connection =
            runtime.block_on(transport::connect(listener.address(), &Identity::fresh()));
        let connection = connection.unwrap();
        let (commands, _play) = runtime.block_on(connection.open_bi()).unwrap();
        Self { connection, commands, _play, runtime }
    }

    fn join(listener: &Listener) -> (Self, Line) {
        let mut rogue = Self::connect(listener);
        rogue.write(&hello("Rogue", PROTOCOL));
        match rogue.wait_for(|| listener.next_knock()) {
            Knock::Caller(caller) => (rogue, caller.line),
            Knock::TurnedAway { why, .. } => panic!("{why}"),
        }
    }

    fn write(&mut self, bytes: &[u8]) {
        self.runtime.block_on(self.commands.write_all(bytes)).unwrap();
    }

    fn wait_for<T>(&self, mut look: impl FnMut() -> Option<T>) -> T {
        wait_for("the server", || {
            self.runtime.block_on(async { tokio::time::sleep(Duration::from_millis(1)).await });
            look()
        })
    }

    /// What the close says, since it reads no stream.
    fn goodbye(&self) -> String {
        match self.runtime.block_on(self.connection.closed()) {
            ConnectionError::ApplicationClosed(close) => {
                String::from_utf8_lossy(&close.reason).into()
            }
            other => panic!("{other}"),
        }
    }
}

#[test]
fn a_bad_greeting_is_turned_away() {
    let listener = listener();
    let cases = [
        (framed(b"GET / HTTP/1.1"), "sent a malformed greeting"),
        (vec![0xff, 0xff, 0x7f, b'S'], "sent a malformed greeting"),
        (hello("a\nb", PROTOCOL), "gave a name that cannot be"),
        (hello("Ada", 9999), "(protocol 9999). Both need the same version."),
    ];
    let rogues = cases.map(|(bytes, why)| {
        let mut rogue = Rogue::connect(&listener);
        rogue.write(&bytes);
        let Knock::TurnedAway { why: logged, .. } = rogue.wait_for(|| listener.next_knock()) else {
            panic!("let in");
        };
        assert!(logged.ends_with(why), "{logged}");
        rogue
    });
    let told = rogues[3].goodbye();
    assert!(told.contains(&format!("(protocol {PROTOCOL})")) && told.contains("9999"), "{told}");
}

#[test]
fn a_malformed_or_oversized_message_ends_only_its_own_line() {
    let listener = listener();
    let (link, honest) = pair(&listener);
    let cases = [
        (framed(&[0x55, 1, 2]), "sent a malformed message"),
        (vec![0], "sent a malformed message"),
        (framed(&[0x7f, 1, 2, 3]), "sent a malformed message"),
        // Each of these is a length and a first byte. The rest is never waited for.
        (vec![0x81, 0x10, 4], "sent an oversized message"),
        (vec![0xff, 0xff, 0xff, 0x7f, 0x7f], "sent an oversized message"),
        (vec![0xff; 12], "sent an oversized message"),
    ];
    for (bytes, why) in cases {
        let (mut rogue, line) = Rogue::join(&listener);
        line.allow_pastes(true);
        rogue.write(&bytes);
        assert_eq!(rogue.wait_for(|| line.ending()), why);
        assert_alive(&link, &honest);
    }
}

#[test]
fn a_flood_is_held_back_at_its_source() {
    let listener = listener();
    let (link, honest) = pair(&listener);
    let (mut rogue, line) = Rogue::join(&listener);
    let command = encode_command(Command::SetViewDistance(2), &Registry::builtin()).unwrap();
    let flood = framed(&command).repeat(1 << 20);
    let mut written = 0;
    rogue.runtime.block_on(async {
        let pause = Duration::from_millis(300);
        while let Ok(more) = timeout(pause, rogue.commands.write(&flood[written..])).await {
            written += more.unwrap();
            assert!(written < 256 << 10);
        }
    });
    assert_alive(&link, &honest);
    assert!(line.ending().is_none() && rogue.wait_for(|| line.next_command().map(|_| true)));
}

#[test]
fn a_client_gets_one_stream_and_no_datagrams() {
    let listener = listener();
    let (Rogue { connection, runtime, commands: _commands, _play }, _line) = Rogue::join(&listener);
    assert_eq!(connection.max_datagram_size(), None);
    runtime.block_on(async {
        assert!(timeout(Duration::ZERO, connection.open_bi()).await.is_err());
        assert!(timeout(Duration::ZERO, connection.open_uni()).await.is_err());
    });
}

#[test]
fn a_client_that_takes_no_events_is_let_go() {
    let listener = listener();
    let ((link, honest), (slow_link, slow)) = (pair(&listener), pair(&listener));
    let mut sent = 0;
    while slow.ending().is_none() {
        (0..25).for_each(|_| slow.send(message(&"a".repeat(4000))));
        slow.flush();
        assert_alive(&link, &honest);
        sent += 100_000;
        assert!(sent < 4 << 20);
    }
    assert_eq!(slow.ending().unwrap(), "too slow");
    assert!(wait_for("the goodbye", || slow_link.ending()).contains("too slow"));
    assert!(slow_link.events.len() < 140);
}

#[test]
fn silent_callers_are_let_go_and_only_so_many_are_kept_waiting() {
    let listener = listener();
    let (link, line) = pair(&listener);
    let silent: Vec<_> = (0..8).map(|_| Rogue::connect(&listener)).collect();
    assert_alive(&link, &line);
    // A ninth from the same address is answered only once one of them has had its time.
    wait_for("room", || join(&listener, dial(listener.address(), "Bo")).ok());
    let is_let_go = |rogue: &Rogue| {
        let closed = async { timeout(Duration::from_secs(1), rogue.connection.closed()).await };
        rogue.runtime.block_on(closed).is_ok()
    };
    assert!(silent.iter().any(is_let_go));
}
