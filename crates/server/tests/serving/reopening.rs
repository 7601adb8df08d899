//! A world that is closed and opened again.

use std::sync::mpsc;

use fastrand::Rng;
use glam::dvec3;
use scree_blocks::Registry;
use scree_physics::Keys;
use scree_protocol::{Click, Command, Controls, Event, GameMode, Menu, Order, Request, Slot};
use scree_scenario::write_trace_line;
use scree_server::{Hosting, LocalServer};
use scree_storage::Stored;
use scree_world::{BlockPos, Region};
use scree_worldgen::Preset;

use crate::restless::restless;
use crate::table::{HOME, PLANKS_SLOT, Save, looking, tick};

/// Where four columns meet.
const PEN: Region = Region { min: BlockPos::new(-3, -62, -3), max: BlockPos::new(3, -60, 3) };

/// The commands of each tick of a game in a walled pen, where blocks keep appearing.
fn script(seed: u64) -> Vec<Vec<Command>> {
    let blocks = ["dirt", "dirt", "stone_slab", "water", "cobweb", "slime_block", "ice", "cactus"];
    let (registry, mut random) = (Registry::builtin(), Rng::with_seed(seed));
    let fill =
        |region, name| Command::Order(Order::Fill { region, state: registry.known_state(name) });
    let room = Region { max: BlockPos::new(3, -54, 3), ..PEN };
    let dirt = Order::Give { item: registry.known_item("dirt"), count: 2000 };
    let mut ticks = vec![vec![
        fill(room.grown(1), "bedrock"),
        fill(room, "air"),
        fill(Region { max: BlockPos::new(3, -61, 3), ..PEN }, "dirt"),
        Command::Order(dirt),
    ]];
    let cells: Vec<_> = PEN.cells().map(Region::of_cell).collect();
    for (sequence, controls) in (1..=900).zip(restless(seed)) {
        let edit = fill(cells[random.usize(..cells.len())], blocks[random.usize(..blocks.len())]);
        let edit = (random.u8(..12) == 0).then_some(edit);
        ticks.push(edit.into_iter().chain([tick(sequence, controls)]).collect());
    }
    ticks
}

/// The trace of `script`, with the world closed and opened again after each `sitting` ticks.
fn trace(script: &[Vec<Command>], sitting: usize) -> Vec<String> {
    let (save, (lines, trace)) = (Save::new(Preset::Flat), mpsc::channel());
    for ticks in script.chunks(sitting) {
        let (lines, cells) = (lines.clone(), PEN.cells().collect::<Vec<_>>());
        let mut hosting = Hosting::new(2);
        hosting.observer = Some(Box::new(move |sim| {
            let mut line = Vec::new();
            write_trace_line(&mut line, sim, &cells).unwrap();
            lines.send(String::from_utf8(line).unwrap()).unwrap();
        }));
        let server = LocalServer::start(save.open(), hosting).unwrap();
        ticks.iter().flatten().for_each(|command| server.send(command.clone()).unwrap());
    }
    trace.try_iter().collect()
}

#[test]
fn a_run_that_is_saved_and_loaded_gives_the_trace_of_one_that_was_not() {
    for (seed, sitting) in [(1, 13), (2, 29), (3, 47)] {
        let script = script(seed);
        let (unbroken, broken) = (trace(&script, script.len()), trace(&script, sitting));
        assert_eq!((unbroken.len(), broken.len()), (900, 900));
        assert!(unbroken[899].contains(r#""drops":[{"#));
        for (tick, (unbroken, broken)) in unbroken.iter().zip(&broken).enumerate() {
            assert_eq!(unbroken, broken, "seed {seed}, tick {tick}");
        }
    }
}

#[test]
fn the_player_comes_back_as_they_left() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    table.order(Order::SetMode(GameMode::Creative));
    table.order(Order::SetTime(13_000));
    table.play(5, looking(Keys::FORWARD | Keys::JUMP, 123.0, -45.0));
    let (player, time) = (table.client.player.clone(), table.client.time);
    drop(table);

    let server = LocalServer::start(save.open(), Hosting::new(2)).unwrap();
    let Ok(Event::Welcome(welcome)) = server.events.recv() else { panic!("no welcome") };
    assert_eq!((welcome.player, welcome.time), (player, time));
    assert_eq!((welcome.look, welcome.slot), ([123.0, -45.0], PLANKS_SLOT));
}

#[test]
fn land_that_was_only_seen_is_saved_too() {
    let save = Save::new(Preset::Natural);
    let mut table = save.play();
    table.await_terrain();
    let seen: Vec<_> = table.client.world.columns().map(|(at, _)| at).collect();
    drop(table);
    let store = save.open();
    assert!(seen.iter().all(|&at| matches!(store.column(at), Ok(Stored::Found(_)))));
}

#[test]
fn a_drop_thrown_where_nothing_has_loaded_is_saved() {
    let save = Save::new(Preset::Flat);
    let table = save.play();
    let throw = Controls { throw: true, whole_stack: true, ..looking(Keys::NONE, 0.0, 0.0) };
    for (sequence, feet, controls) in
        [(1, dvec3(1000.5, -60.0, 0.5), throw), (2, dvec3(0.5, -60.0, 0.5), Controls::default())]
    {
        table.server.send(Command::Order(Order::Teleport { feet })).unwrap();
        table.server.send(tick(sequence, controls)).unwrap();
    }
    drop(table);

    let mut table = save.play();
    table.order(Order::Teleport { feet: dvec3(1000.5, -60.0, 9.5) });
    table.play(80, Controls::default());
    let resting = table.client.drops.resting_in(HOME.offset(62, 0));
    assert_eq!(resting.map(|drop| drop.stack.count).collect::<Vec<_>>(), [64]);
}

#[test]
fn stacks_left_on_the_cursor_and_in_the_grid_are_back_in_the_slots() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    for slot in [Slot::Carried(PLANKS_SLOT), Slot::Menu(3)] {
        table.server.send(Command::Request(Request::Click(Click::Secondary(slot)))).unwrap();
    }
    table.play(1, Controls::default());
    assert_eq!(table.client.player.cursor.map(|stack| stack.count), Some(31));
    drop(table);

    let player = save.play().client.player;
    assert_eq!((player.cursor, player.menu), (None, Menu::default()));
    assert_eq!(player.slots.iter().flatten().map(|stack| stack.count).collect::<Vec<_>>(), [64]);
}

#[test]
fn the_way_back_to_spilled_things_outlasts_a_second_death_and_a_reopening_but_not_a_visit() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    for x in [20.5, -20.5] {
        table.order(Order::Teleport { feet: dvec3(x, -20.0, 0.5) });
        table.play(80, Controls::default());
        assert!(table.client.player.vitals.death.is_some());
        table.server.send(Command::Request(Request::Respawn)).unwrap();
        table.play(5, Controls::default());
    }
    drop(table);

    let (mut table, spill) = (save.play(), dvec3(20.5, -60.0, 0.5));
    assert_eq!(table.client.player.spills, [spill]);
    table.order(Order::Teleport { feet: spill });
    assert!(table.client.player.spills.is_empty());
}
