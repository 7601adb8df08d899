//! Measures how late play arrives through a bad network, with and without terrain streaming.

use std::thread;
use std::time::{Duration, Instant};

use glam::DVec3;
use scree_blocks::Registry;
use scree_net::relay::{Conditions, Relay};
use scree_net::{Dial, Door, Identity, Knock, Line, Link, Listener};
use scree_physics::{Tuning, Walker};
use scree_protocol::{
    Command, Event, GameMode, Message, PlayerId, PlayerState, TICK, Tone, Welcome,
};
use scree_world::{Column, ColumnPos};
use scree_worldgen::{Generator, Preset, Seed};

const TICKS: u32 = 1200;
const DELAY: Duration = Duration::from_millis(75);
const JITTER: Duration = Duration::from_millis(10);

fn main() {
    let registry = Registry::builtin();
    let generator = Generator::new(&registry, Seed(1), Preset::Natural);
    let land: Vec<_> = (0..256).map(|index| generator.column(place(index))).collect();
    let start = Instant::now();
    let bytes: usize = land.iter().map(|it| scree_wire::encode_column(it, &registry).len()).sum();
    println!("A column packs into {} bytes in {:.0?}", bytes / 256, start.elapsed() / 256);
    for (loss, land) in [(0.0, &land[..]), (0.03, &[]), (0.03, &land)] {
        measure(Conditions { delay: DELAY, jitter: JITTER, loss, seed: 1 }, land);
    }
}

fn place(index: usize) -> ColumnPos {
    ColumnPos { x: index as i32 % 16 * 3, z: index as i32 / 16 * 3 }
}

fn measure(conditions: Conditions, land: &[Column]) {
    let (address, identity) = (([127, 0, 0, 1], 0).into(), Identity::fresh());
    let listener = Listener::open(Door { address, identity, password: None, most_players: 1 });
    let listener = listener.unwrap();
    let relay = Relay::start(listener.address(), conditions).unwrap();
    let (address, identity, name) = (relay.address().into(), Identity::fresh(), "Ada".to_owned());
    let dial = Dial { address, identity, name, password: None, view_distance: 8, expected: None };
    let client = thread::spawn(|| listen(&Link::dial(dial).unwrap().0));
    let line = welcome(&listener);
    let sent = serve(&line, land);
    let (heard, columns) = client.join().unwrap();

    let mut delays: Vec<_> = heard.iter().zip(sent).map(|(heard, sent)| *heard - sent).collect();
    delays.sort();
    let [median, p90, p99] = [50, 90, 99].map(|rank| delays[delays.len() * rank / 100].as_millis());
    println!(
        "{:.0}% loss, {:3.0} columns a second: play takes {median} ms (median), {p90} (90%), {p99} (99%)",
        conditions.loss * 100.0,
        f64::from(columns) / (TICK * TICKS).as_secs_f64(),
    );
}

fn welcome(listener: &Listener) -> Line {
    loop {
        if let Some(Knock::Caller(caller)) = listener.next_knock() {
            let player = PlayerState::new(Walker::new(DVec3::ZERO), GameMode::Survival);
            let (id, look, tuning) = (PlayerId(1), [0.0; 2], Tuning::JAVA);
            let welcome =
                Welcome { id, player, look, slot: 0, time: 0, tuning, is_operator: false };
            caller.line.send(Event::Welcome(welcome.into()));
            caller.line.flush();
            thread::sleep(4 * DELAY);
            return caller.line;
        }
        thread::sleep(TICK);
    }
}

/// When each tick's event was sent. It stands for a report of about its size.
fn serve(line: &Line, land: &[Column]) -> Vec<Instant> {
    let (start, mut columns) = (Instant::now(), land.iter().enumerate().cycle());
    let tick = |count| {
        thread::sleep((start + TICK * count).saturating_duration_since(Instant::now()));
        for (index, column) in columns.by_ref().take(line.terrain_room()) {
            line.send(Event::ColumnLoaded { at: place(index), column: column.clone().into() });
        }
        line.send(Event::Message(Message { text: "a".repeat(100), tone: Tone::News }));
        let sent = Instant::now();
        line.flush();
        sent
    };
    (0..TICKS).map(tick).collect()
}

/// When each tick's event arrived, and how many columns came meanwhile.
fn listen(link: &Link) -> (Vec<Instant>, u32) {
    let (mut heard, mut columns) = (Vec::new(), 0);
    while heard.len() < TICKS as usize {
        match link.events.recv().unwrap() {
            Event::ColumnLoaded { .. } => columns += 1,
            Event::Message(_) => {
                heard.push(Instant::now());
                // A real client speaks each tick too.
                link.send(Command::SetViewDistance(8)).unwrap();
            }
            _ => {}
        }
    }
    (heard, columns)
}
