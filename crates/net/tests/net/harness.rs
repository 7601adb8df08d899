//! A listener, and ways to join it.

use std::net::SocketAddr;
use std::thread;
use std::time::{Duration, Instant};

use glam::DVec3;
use scree_blocks::Registry;
use scree_net::{Caller, Dial, Door, Identity, JoinError, Knock, Line, Link, Listener};
use scree_physics::{Tuning, Walker};
use scree_protocol::{Command, Event, GameMode, Message, PlayerId, PlayerState, Tone, Welcome};
use scree_world::{Column, Section};

const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(1));
    }
}

pub(crate) fn door() -> Door {
    let address = "127.0.0.1:0".parse().unwrap();
    Door { address, identity: Identity::fresh(), password: None, most_players: 8 }
}

pub(crate) fn listener() -> Listener {
    Listener::open(door()).unwrap()
}

pub(crate) fn dial(to: SocketAddr, name: &str) -> Dial {
    let (address, identity, name) = (to.into(), Identity::fresh(), name.to_owned());
    Dial { address, identity, name, password: None, view_distance: 5, expected: None }
}

pub(crate) fn welcome() -> Welcome {
    let player = PlayerState::new(Walker::new(DVec3::splat(0.1)), GameMode::Survival);
    let (id, look, tuning) = (PlayerId(3), [1.0, 2.0], Tuning::JAVA);
    Welcome { id, player, look, slot: 1, time: 9, tuning, is_operator: false }
}

/// Dials, and plays a server that welcomes every caller.
pub(crate) fn join(listener: &Listener, dial: Dial) -> Result<(Link, Caller), JoinError> {
    let (dialling, mut caller) = (thread::spawn(|| Link::dial(dial)), None);
    wait_for("an answer", || {
        if let Some(Knock::Caller(new)) = listener.next_knock() {
            new.line.send(Event::Welcome(welcome().into()));
            new.line.flush();
            caller = Some(new);
        }
        dialling.is_finished().then_some(())
    });
    let (link, welcomed) = dialling.join().unwrap()?;
    assert_eq!(welcomed, welcome());
    Ok((link, caller.unwrap()))
}

pub(crate) fn pair(listener: &Listener) -> (Link, Line) {
    let (link, caller) = join(listener, dial(listener.address(), "Ada")).unwrap();
    (link, caller.line)
}

pub(crate) fn next_refusal(listener: &Listener) -> String {
    match wait_for("a knock", || listener.next_knock()) {
        Knock::TurnedAway { why, .. } => why,
        Knock::Caller(caller) => panic!("{} was let in", caller.name),
    }
}

pub(crate) fn next_event(link: &Link) -> Event {
    link.events.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("{:?}", link.ending()))
}

pub(crate) fn message(text: &str) -> Event {
    Event::Message(Message { text: text.to_owned(), tone: Tone::Chat })
}

/// A word goes each way.
pub(crate) fn assert_alive(link: &Link, line: &Line) {
    link.send(Command::Chat("ping".to_owned())).unwrap();
    let heard = wait_for("a command", || line.next_command());
    assert!(matches!(&heard, Command::Chat(text) if text == "ping"), "{heard:?}");
    line.send(message("pong"));
    line.flush();
    assert!(matches!(next_event(link), Event::Message(said) if said.text == "pong"));
}

/// It packs into some 4 KiB.
pub(crate) fn noisy_column() -> Box<Column> {
    let states: Vec<_> = Registry::builtin().states().take(200).map(|state| state.id).collect();
    let (mut column, mut rng) = (Column::default(), fastrand::Rng::with_seed(0));
    column.set_section(-4, Section::from_fillings(|_| states[rng.usize(..200)].into()));
    column.into()
}
