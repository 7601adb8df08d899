//! Well-formed messages that say what cannot be.

use glam::{DVec3, IVec3};
use scree_blocks::{Registry, Stack, StateId, Station};
use scree_physics::{Input, Keys};
use scree_protocol::*;
use scree_wire::limits::*;
use scree_wire::*;
use scree_world::{BlockPos, Patch, Region, SectionPos};
use serde::Serialize;

use crate::maker::Maker;

fn bytes(value: impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(&value).unwrap()
}

/// Any id at all, as a peer could make it.
fn forged<T: serde::de::DeserializeOwned>(value: impl Serialize) -> T {
    postcard::from_bytes(&bytes(value)).unwrap()
}

fn everywhere() -> Region {
    Region { min: BlockPos(IVec3::MIN), max: BlockPos(IVec3::MAX) }
}

#[test]
fn impossible_requests_and_orders_are_neither_sent_nor_taken() {
    let registry = Registry::builtin();
    let (stone, state) = (registry.known_item("stone"), StateId::AIR);
    let inside_out = Region { min: BlockPos::new(1, 0, 0), max: BlockPos::new(0, 0, 0) };
    let requests = [
        Request::Click(Click::Primary(Slot::Carried(INVENTORY_SLOTS))),
        Request::Click(Click::Shift(Slot::Menu(MOST_MENU_SLOTS))),
        Request::Click(Click::Hotbar(Slot::Product, HOTBAR_SLOTS)),
        Request::Click(Click::Spread { slots: forged(1_u128 << 90), one_each: true }),
        Request::FillGrid { recipe: forged(registry.recipes().len()), most: true },
        Request::Recall(Spot { feet: DVec3::NAN, flying: false }),
        Request::SwapSlots(0, INVENTORY_SLOTS),
        Request::Conjure { slot: 0, item: Some(forged(registry.items().len())) },
        Request::ConjureCursor(Some(Stack::new(stone, 0))),
        Request::ConjureCursor(Some(Stack { item: stone, count: 1, wear: 1 })),
    ];
    let orders = [
        Order::Teleport { feet: DVec3::splat(1e10) },
        Order::AddTime(u64::MAX),
        Order::Fill { region: everywhere(), state },
        Order::Fill { region: inside_out, state },
        Order::Fill {
            region: Region::of_cell(inside_out.max),
            state: forged(registry.cells().len()),
        },
    ];
    let chat = "a".repeat(LONGEST_CHAT + 1);
    let cases = (requests.map(|it| (Command::Request(it), bytes((1_u8, it)))).into_iter())
        .chain(orders.map(|it| (Command::Order(it), bytes((2_u8, it)))))
        .chain([(Command::Chat(chat.clone()), bytes((4_u8, chat)))]);
    for (command, forgery) in cases {
        let fault = decode_command(&forgery, &registry).unwrap_err();
        assert!(matches!(fault, Fault::Invalid(_)), "{command:?}: {fault}");
        assert_eq!(encode_command(command, &registry), Err(fault));
    }
}

#[test]
fn a_tick_needs_a_look_a_slot_and_room_to_count() {
    let tick = |sequence, yaw, slot| {
        let movement = Input::new(Keys::NONE, yaw, 0.0);
        let controls = Controls { movement, slot, ..Controls::default() };
        let command =
            Command::Tick { sequence, controls, hindrance: Hindrance::default(), tool: None };
        encode_command(command, &Registry::builtin()).is_ok()
    };
    let cases = [(1, 0.0, 8), (u64::MAX, 0.0, 0), (1, f32::NAN, 0), (1, 1e38, 0), (1, 0.0, 9)];
    assert_eq!(cases.map(|(a, b, c)| tick(a, b, c)), [true, false, false, false, false]);
}

#[test]
fn a_message_is_all_of_its_bytes() {
    let (mut maker, registry) = (Maker::new(1), Registry::builtin());
    let command = encode_command(maker.command(27), &registry).unwrap();
    assert!(decode_command(&[&command, &[0][..]].concat(), &registry).is_err());
    assert!((0..command.len()).all(|end| decode_command(&command[..end], &registry).is_err()));

    let event = EventEncoder::new(Registry::builtin()).encode(&maker.event(15)).unwrap();
    let decode = |bytes: &[u8]| EventDecoder::new(Registry::builtin()).decode(bytes);
    assert!(decode(&event).is_ok() && decode(&[&event, &[0][..]].concat()).is_err());
    assert!((0..event.len()).all(|end| decode(&event[..end]).is_err()));
}

#[test]
fn impossible_reports_are_not_taken() {
    let spoilers: [fn(&mut TickReport); 9] = [
        |it| it.player.walker.position.x = f64::INFINITY,
        |it| it.player.walker.velocity.y = f64::NAN,
        |it| it.player.slots[35] = Some(Stack::new(forged(u16::MAX), 1)),
        |it| it.player.cursor = Some(Stack::new(forged(0_u16), 0)),
        |it| it.player.menu.slots.push(None),
        |it| it.player.menu.block = Some((Station::Hopper, StateId::AIR)),
        |it| it.player.vitals.health = f32::NAN,
        |it| it.time = u64::MAX,
        |it| it.sights.figures = vec![Maker::new(0).figure(1); 2],
    ];
    for (index, spoil) in spoilers.into_iter().enumerate() {
        let mut report = Maker::new(2).report();
        spoil(&mut report);
        let sent = EventEncoder::new(Registry::builtin()).encode(&Event::Tick(report.into()));
        let told = EventDecoder::new(Registry::builtin()).decode(&sent.unwrap());
        assert!(matches!(told, Err(Fault::Invalid(_))), "{index}: {told:?}");
    }
}

#[test]
fn no_event_sets_blocks_without_end() {
    let wide = Region::between(BlockPos::new(0, 0, 0), BlockPos::new(32, 31, 31));
    for region in [wide, everywhere()] {
        let told = EventDecoder::new(Registry::builtin()).decode(&bytes((4_u8, region, 0_u8)));
        assert!(matches!(told, Err(Fault::Invalid(_))), "{told:?}");
        let event = Event::BlocksSet { region, state: StateId::AIR };
        assert!(EventEncoder::new(Registry::builtin()).encode(&event).is_err());
    }
}

#[test]
fn what_unpacks_past_its_limit_is_refused_before_memory_is_spent() {
    let registry = Registry::builtin();
    let bomb = zstd::bulk::compress(&vec![0; LONGEST_UNPACKED_PASTE + 1], 1).unwrap();
    let paste = [&[0x7f], &*bomb].concat();
    let spent = allocation_counter::measure(|| {
        assert_eq!(decode_command(&paste, &registry).unwrap_err(), Fault::TooLarge);
        assert_eq!(decode_column(&bomb, &registry).unwrap_err(), Fault::TooLarge);
    });
    assert_eq!(spent.bytes_total, 0);
}

#[test]
fn a_paste_keeps_to_the_world_and_to_its_limit() {
    let registry = Registry::builtin();
    let encoded = |sections: usize, level| {
        let mut patch = Patch::default();
        for x in 0..sections as i32 {
            let at = SectionPos(IVec3::new(x, level, 0));
            patch.add(at, |cell| (cell.index() == 0).then(|| StateId::AIR.into()));
        }
        encode_command(Command::Paste(patch.into()), &registry)
    };
    assert!(decode_command(&encoded(MOST_PASTED_SECTIONS, 0).unwrap(), &registry).is_ok());
    assert_eq!(encoded(MOST_PASTED_SECTIONS + 1, 0), Err(Fault::TooLarge));
    assert!(matches!(encoded(1, 20), Err(Fault::Invalid(_))));
}
