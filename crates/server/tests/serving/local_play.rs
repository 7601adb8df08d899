//! Prediction, and what the server sends.

use scree_blocks::Registry;
use scree_client::{Change, Client};
use scree_physics::Keys;
use scree_protocol::{Command, Controls, DropUpdates, Event, GameMode, Order, Request};
use scree_world::{BlockPos, ColumnPos, Light};
use scree_worldgen::Preset;

use crate::table::{HOME, PLANKS_SLOT, Save, looking, tick};

#[test]
fn prediction_needs_no_correction_even_when_answers_come_late() {
    let save = Save::new(Preset::Natural);
    let mut table = save.play();
    table.await_terrain();
    let start = table.client.walker().position;
    for round in 0..40 {
        table.await_terrain();
        let controls = looking(Keys::FORWARD | Keys::SPRINT | Keys::JUMP, round as f32 * 4.0, 0.0);
        (0..5).for_each(|_| table.send(controls));
        let predicted = *table.client.walker();
        for _ in 0..5 {
            table.receive();
            assert_eq!(*table.client.walker(), predicted);
        }
        assert_eq!(table.client.player.walker, predicted);
    }
    assert!(table.client.walker().position.distance(start) > 5.0);
}

#[test]
fn a_player_who_moves_before_the_ground_has_loaded_does_not_fall_through_it() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    (0..100).for_each(|_| table.send(looking(Keys::FORWARD, 0.0, 0.0)));
    (0..100).for_each(|_| drop(table.receive()));
    assert_eq!(table.client.walker().position.y, -60.0);
}

#[test]
fn a_resting_drop_costs_no_message_and_no_redraw() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    table.throw_a_plank();
    let column = ColumnPos { x: -1, z: 0 };
    assert_eq!(table.client.drops.resting_in(column).count(), 1);
    table.client.take_changes();
    for _ in 0..40 {
        table.send(Controls::default());
        assert_eq!(table.receive(), DropUpdates::default());
    }
    assert!(!table.client.take_changes().contains(&Change::RestingDrops(column)));

    table.play(20, looking(Keys::FORWARD, 90.0, 0.0));
    assert_eq!(
        table.client.drops.resting_in(column).count() + table.client.drops.moving(0.0).count(),
        0
    );
    assert_eq!(table.client.player.slots[PLANKS_SLOT].unwrap().count, 64);
}

#[test]
fn blocks_and_drops_are_still_there_after_walking_out_of_sight_and_back() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    table.play(3, looking(Keys::NONE, 0.0, 35.0));
    table.play(1, Controls { use_item: true, ..looking(Keys::NONE, 0.0, 35.0) });
    table.throw_a_plank();
    let view = |client: &Client| {
        let drops: Vec<_> = client.drops.resting_in(HOME.offset(-1, 0)).collect();
        (client.world.get(BlockPos::new(0, -60, 2)), drops)
    };
    let before = view(&table.client);
    assert_eq!(
        (before.0, before.1.len()),
        (Some(Registry::builtin().known_state("oak_planks")), 1)
    );

    table.play(500, looking(Keys::FORWARD | Keys::SPRINT, -90.0, 0.0));
    assert_eq!(view(&table.client), (None, Vec::new()));
    table.play(480, looking(Keys::FORWARD | Keys::SPRINT, 90.0, 0.0));
    table.play(40, Controls::default());
    assert_eq!(view(&table.client), before);
}

#[test]
fn every_column_arrives_lit_by_itself_even_one_that_was_edited() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    table.play(3, looking(Keys::NONE, 0.0, 35.0));
    table.play(1, Controls { use_item: true, ..looking(Keys::NONE, 0.0, 35.0) });
    let home = table.client.walker().position;
    for (sequence, feet) in (100..).zip([home.with_x(1000.0), home]) {
        table.server.send(Command::Order(Order::Teleport { feet })).unwrap();
        table.server.send(tick(sequence, Controls::default())).unwrap();
    }
    let planks = BlockPos::new(0, -60, 2);
    for event in &table.server.events {
        let Event::ColumnLoaded { at, column, .. } = event else { continue };
        assert!(column.is_lit_by_itself(), "{at:?}");
        if at == HOME {
            assert_eq!(column.light(planks.section().0.y).get(planks.local()), Light::DARK);
            return;
        }
    }
    panic!("the server hung up");
}

#[test]
fn an_edit_shows_before_the_server_answers_and_is_taken_back_if_it_refuses() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    let (planks, at) =
        (Some(Registry::builtin().known_state("oak_planks")), BlockPos::new(0, -60, 2));
    let building = |yaw| Controls { use_item: true, ..looking(Keys::NONE, yaw, 35.0) };
    table.play(3, Controls::default());
    table.send(building(0.0));
    assert_eq!(table.client.world.get(at), planks);
    table.client.take_changes();
    table.receive();
    // Far columns may still be streaming in.
    let mut changes = table.client.take_changes();
    changes.retain(|change| !matches!(change, Change::ColumnLoaded(_)));
    assert_eq!((table.client.world.get(at), changes), (planks, vec![]));

    // The client has yet to hear that the planks have left its hand.
    table.play(1, Controls::default());
    table.server.send(Command::Request(Request::SwapSlots(PLANKS_SLOT, 20))).unwrap();
    table.send(building(180.0));
    let behind = BlockPos::new(0, -60, -2);
    assert_eq!(table.client.world.get(behind), planks);
    table.receive();
    assert_eq!(table.client.world.get(behind), Some(scree_blocks::StateId::AIR));
}

#[test]
fn only_a_creative_player_can_conjure_items() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    let item = Some(Registry::builtin().known_item("diamond"));
    for (mode, expected) in [(GameMode::Survival, None), (GameMode::Creative, Some(64))] {
        let wild = [Request::Conjure { slot: 99, item }, Request::SwapSlots(0, 99)];
        table.order(Order::SetMode(mode));
        for request in [Request::Conjure { slot: 0, item }].into_iter().chain(wild) {
            table.server.send(Command::Request(request)).unwrap();
        }
        table.play(1, Controls::default());
        assert_eq!(table.client.player.slots[0].map(|stack| stack.count), expected);
    }
}

#[test]
fn the_view_distance_can_change_while_the_world_is_paused() {
    let save = Save::new(Preset::Flat);
    let mut table = save.play();
    let far = HOME.offset(8, 0);
    table.server.send(Command::SetViewDistance(8)).unwrap();
    table.wait_until(|client| client.world.column(far).is_some());
    table.server.send(Command::SetViewDistance(2)).unwrap();
    table.wait_until(|client| client.world.column(far).is_none());
    assert!(table.client.world.column(HOME).is_some());
}
