//! Sound messages are damaged at random. Decoding may fail, but it must not panic or take much
//! memory, and whatever it lets through must be safe to use. `SCREE_FUZZ_ROUNDS` sets how many.

use std::hint::black_box;

use fastrand::Rng;
use scree_blocks::Registry;
use scree_physics::{Input, Tuning};
use scree_protocol::{Command, Event, Order, PlayerState, Request};
use scree_wire::*;
use scree_world::World;

use crate::format::hello;
use crate::maker::{COMMAND_KINDS, EVENT_KINDS, Maker};

/// Runs `round` with seed after seed, and expects it to decode some messages and refuse others.
fn fuzz(cost: u64, most_bytes: u64, round: impl Fn(&mut Maker) -> bool) {
    let rounds = std::env::var("SCREE_FUZZ_ROUNDS").map_or(20_000, |text| text.parse().unwrap());
    let (mut maker, rounds, mut taken) = (Maker::new(0), rounds / cost, 0);
    for seed in 0..rounds {
        maker.rng.seed(seed);
        let spent = allocation_counter::measure(|| taken += u64::from(round(&mut maker)));
        assert!(spent.bytes_max <= most_bytes, "seed {seed} took {} bytes", spent.bytes_max);
    }
    println!("{taken} of {rounds} were taken");
    assert!((1..rounds).contains(&taken));
}

fn damaged(mut bytes: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    for _ in 0..rng.u8(1..4) {
        // Lengths and kinds come first, so the front is worth more than its share.
        let reach = if rng.bool() { bytes.len() } else { bytes.len().min(24) };
        let at = rng.usize(..=reach);
        let end = bytes.len().min(at + rng.usize(1..10));
        match rng.u8(..8) {
            0 => bytes.truncate(at),
            1 => _ = bytes.drain(at..end),
            2 => _ = bytes.splice(at..at, [0xff].repeat(rng.usize(1..10))),
            3 => _ = bytes.splice(at..at, bytes[at..end].to_vec()),
            4 => bytes[at..end].fill([0, 0x7f, 0x80, 0xff][rng.usize(..4)]),
            5 => rng.fill(&mut bytes[at..end]),
            _ => bytes.get_mut(at).into_iter().for_each(|byte| *byte ^= 1 << rng.u8(..8)),
        }
    }
    bytes
}

/// Mostly inside the packing, which would otherwise stop nearly all damage.
fn damaged_packed(packed: &[u8], rng: &mut Rng) -> Vec<u8> {
    if rng.u8(..4) == 0 {
        return damaged(packed.to_vec(), rng);
    }
    zstd::bulk::compress(&damaged(zstd::decode_all(packed).unwrap(), rng), 1).unwrap()
}

fn use_command(command: Command, registry: &Registry) {
    match &command {
        Command::Order(Order::Fill { region, state }) => {
            black_box((region.grown(1).volume(), registry.state(*state)));
        }
        Command::Order(Order::Give { item, .. })
        | Command::Request(Request::Conjure { item: Some(item), .. }) => _ = registry.item(*item),
        Command::Paste(patch) => _ = World::empty(Registry::builtin()).apply(patch),
        _ => {}
    }
    encode_command(command, registry).expect("what was taken can be sent");
}

fn use_player(mut player: PlayerState, world: &World) {
    let stacks = player.slots.iter().chain(&player.menu.slots).chain([&player.cursor]);
    black_box(world.registry().totals(stacks.flatten().copied()));
    player.walker.step(Input::default(), &Tuning::JAVA, &world.terrain());
    assert!(player.walker.position.is_finite());
}

fn use_event(event: Event) {
    let mut world = World::empty(Registry::builtin());
    EventEncoder::new(Registry::builtin()).encode(&event).expect("what was taken can be sent");
    match event {
        Event::Welcome(welcome) => use_player(welcome.player, &world),
        Event::PlayerChanged(player) => use_player(*player, &world),
        Event::Tick(report) => use_player(report.player, &world),
        Event::BlocksSet { region, state } => world.fill(region, state),
        Event::BlockBroken { state, .. } => _ = world.registry().state(state),
        Event::ColumnUnloaded(at) => _ = at.region(),
        _ => {}
    }
}

#[test]
fn hellos() {
    let version = Version::of(&Registry::builtin());
    fuzz(4, 4 << 10, |maker| {
        let bytes = damaged(hello().encode(&version), &mut maker.rng);
        Hello::decode(&bytes, &version, &maker.registry).is_ok()
    });
}

#[test]
fn commands() {
    fuzz(1, 8 << 10, |maker| {
        let kind = maker.below(COMMAND_KINDS);
        let bytes = encode_command(maker.command(kind), &maker.registry).unwrap();
        let decoded = decode_command(&damaged(bytes, &mut maker.rng), &maker.registry);
        decoded.map(|command| use_command(command, &maker.registry)).is_ok()
    });
}

#[test]
fn pastes() {
    fuzz(50, 40 << 20, |maker| {
        let mut bytes = encode_command(maker.paste(2), &maker.registry).unwrap();
        let packed = damaged_packed(&bytes.split_off(1), &mut maker.rng);
        let decoded = decode_command(&[bytes, packed].concat(), &maker.registry);
        decoded.map(|command| use_command(command, &maker.registry)).is_ok()
    });
}

/// Damage to one event lives on in what the next are decoded against.
#[test]
fn runs_of_events() {
    fuzz(1, 16 << 20, |maker| {
        let mut encoder = EventEncoder::new(Registry::builtin());
        let mut decoder = EventDecoder::new(Registry::builtin());
        let victim = maker.below(3);
        (0..3).all(|turn| {
            let kind = maker.below(EVENT_KINDS + 6);
            let bytes = encoder.encode(&maker.event(kind)).unwrap();
            let bytes = if turn == victim { damaged(bytes, &mut maker.rng) } else { bytes };
            let told = decoder.decode(&bytes);
            let is_taken = told.is_ok();
            if let Ok(Told::Event(event)) = told {
                use_event(event);
            }
            is_taken
        })
    });
}

#[test]
fn columns() {
    fuzz(50, 4 << 20, |maker| {
        let packed = encode_column(&maker.column(2), &maker.registry);
        let decoded = decode_column(&damaged_packed(&packed, &mut maker.rng), &maker.registry);
        decoded.map(|mut column| column.ensure_lit(&maker.registry)).is_ok()
    });
}
