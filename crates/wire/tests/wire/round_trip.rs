//! What is decoded is what was encoded. `Debug` prints floats exactly, so it stands in for `==`.

use std::sync::Arc;

use glam::DVec3;
use scree_blocks::Registry;
use scree_physics::{Input, Keys, Tuning, Walker};
use scree_protocol::{Command, Event, Message, Sights, Stride, TickReport, Tone};
use scree_wire::limits::{LONGEST_TEXT, MOST_COLUMN_ORIGINALS};
use scree_wire::*;
use scree_world::*;

use crate::maker::{COMMAND_KINDS, EVENT_KINDS, Maker, contents};

struct Pipe(EventEncoder, EventDecoder);

impl Pipe {
    fn new() -> Self {
        Self(EventEncoder::new(Registry::builtin()), EventDecoder::new(Registry::builtin()))
    }

    /// What arrives, and in how many bytes.
    fn pass(&mut self, event: &Event) -> (Event, usize) {
        let bytes = self.0.encode(event).unwrap();
        let Told::Event(arrived) = self.1.decode(&bytes).unwrap() else { panic!("no event") };
        (arrived, bytes.len())
    }
}

fn passed(column: &Column) -> Column {
    let registry = Registry::builtin();
    decode_column(&encode_column(column, &registry), &registry).unwrap()
}

#[test]
fn commands_arrive_exactly() {
    let mut maker = Maker::new(1);
    for round in 0..3000 {
        let command = maker.command(round % COMMAND_KINDS);
        let bytes = encode_command(command.clone(), &maker.registry).unwrap();
        assert!(!is_paste(bytes[0]));
        let arrived = decode_command(&bytes, &maker.registry).unwrap();
        assert_eq!(format!("{arrived:?}"), format!("{command:?}"));
    }
}

#[test]
fn events_arrive_exactly_in_any_order() {
    let (mut maker, mut pipe) = (Maker::new(2), Pipe::new());
    for _ in 0..2000 {
        let kind = maker.below(EVENT_KINDS);
        let event = maker.event(kind);
        for _ in 0..=maker.below(2) {
            assert_eq!(format!("{:?}", pipe.pass(&event).0), format!("{event:?}"));
        }
    }
}

#[test]
fn columns_and_pastes_arrive_whole() {
    let mut maker = Maker::new(3);
    for sections in 0..8 {
        let column = maker.column(sections);
        assert!(contents(&passed(&column)) == contents(&column));

        let paste = maker.paste(sections);
        let bytes = encode_command(paste.clone(), &maker.registry).unwrap();
        assert!(is_paste(bytes[0]));
        let arrived = decode_command(&bytes, &maker.registry).unwrap();
        assert_eq!(format!("{arrived:?}"), format!("{paste:?}"));
    }
}

#[test]
fn a_lone_walker_costs_under_100_bytes_a_tick_and_stays_exact() {
    let (mut maker, mut pipe) = (Maker::new(4), Pipe::new());
    let mut world = World::empty(Registry::builtin());
    let floor = Region::between(BlockPos::new(-90, 63, -90), BlockPos::new(90, 63, 90));
    world.fill(floor, maker.registry.known_state("stone"));
    let mut report = TickReport { sights: Sights::default(), ..maker.report() };
    report.player.walker = Walker::new(DVec3::new(0.5, 64.0, 0.5));
    pipe.pass(&Event::Tick(report.clone().into()));
    let mut total = 0;
    for tick in 0..200_u8 {
        let keys = Keys::FORWARD | Keys::SPRINT | Keys::JUMP;
        let input = Input::new(keys, f32::from(tick) * 1.7, f32::from(tick) * 0.13);
        report.strides = vec![Stride { walker: report.player.walker, input, slot: 0 }];
        report.player.walker.step(input, &Tuning::JAVA, &world.terrain());
        (report.time, report.acknowledged) = (report.time + 1, report.acknowledged + 1);
        let event = Event::Tick(report.clone().into());
        let (arrived, bytes) = pipe.pass(&event);
        assert_eq!(format!("{arrived:?}"), format!("{event:?}"));
        total += bytes;
    }
    println!("{} bytes a tick", total / 200);
    assert!(total / 200 < 100);
}

#[test]
fn a_rounded_place_stays_in_its_cell() {
    let mut maker = Maker::new(5);
    let mut report = maker.report();
    report.sights.figures = vec![maker.figure(0)];
    report.sights.drops.resting.clear();
    while report.sights.drops.resting.is_empty() {
        report.sights.drops = maker.report().sights.drops;
    }
    let place = DVec3::new(15.999_999_9, 64.0, -1e-12);
    (report.sights.drops.resting[0].position, report.sights.figures[0].feet) = (place, place);
    let (Event::Tick(arrived), _) = Pipe::new().pass(&Event::Tick(report.into())) else { panic!() };
    for rounded in [arrived.sights.drops.resting[0].position, arrived.sights.figures[0].feet] {
        assert_eq!(BlockPos::containing(rounded), BlockPos::new(15, 64, -1));
        assert!(rounded.distance(place) < 0.001);
    }
}

#[test]
fn an_edit_that_reaches_over_the_top_of_the_world_still_arrives() {
    let region = Region::of_cell(BlockPos::new(0, MAX_Y, 0)).grown(1);
    let event = Event::BlocksSet { region, state: Maker::new(0).state() };
    assert_eq!(format!("{:?}", Pipe::new().pass(&event).0), format!("{event:?}"));
}

#[test]
fn a_long_message_is_cut_between_letters() {
    let long = Event::Message(Message { text: "€".repeat(LONGEST_TEXT), tone: Tone::Chat });
    let (Event::Message(arrived), _) = Pipe::new().pass(&long) else { panic!() };
    assert_eq!(arrived.text, "€".repeat(LONGEST_TEXT / 3));
}

#[test]
fn a_column_keeps_its_signs_and_not_what_was_in_its_chests() {
    let registry = Registry::builtin();
    let column_of = |block: &str, original: &dyn Fn(usize) -> Original| {
        let (mut column, state) = (Column::default(), registry.known_state(block));
        for level in 0..2 {
            let original = |cell: LocalPos| Some(Arc::new(original(cell.index())));
            let section = Section::from_fillings(|at| Filling { state, original: original(at) });
            column.set_section(level, section);
        }
        column
    };
    let kept = |column: &Column| {
        contents(&passed(column)).0.iter().filter(|cell| cell.original.is_some()).count()
    };
    let entity = |bytes| Original { state: None, entity: Some(bytes) };
    assert_eq!(kept(&column_of("chest", &|_| entity(vec![1; 100]))), 0);
    assert_eq!(kept(&column_of("oak_sign", &|_| entity(vec![1; 100]))), 8192);
    assert_eq!(kept(&column_of("oak_sign", &|_| entity(vec![1; 5000]))), 0);
    let all_different = column_of("oak_sign", &|index| entity(index.to_le_bytes().into()));
    assert_eq!(kept(&all_different), MOST_COLUMN_ORIGINALS);
    let all_long =
        column_of("oak_sign", &|index| entity((index as u32).to_le_bytes().repeat(1024)));
    assert_eq!(kept(&all_long), 64);
}

#[test]
fn the_longest_lines_fit_in_a_command() {
    let chat = Command::Chat("🧱".repeat(scree_protocol::LONGEST_CHAT));
    assert!(encode_command(chat, &Registry::builtin()).is_ok());
}
