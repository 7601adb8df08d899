//! The prediction of movement, over a line with delay, jitter and loss.

use fastrand::Rng;
use glam::{DVec3, dvec3};
use scree_physics::{Input, Keys};
use scree_protocol::{Controls, Event, GameMode, LONGEST_LEAD, Request, Spot};
use scree_world::ColumnPos;

use crate::table::{START, Table, holding, looking_down, newcomer};

#[test]
fn one_who_runs_mines_and_builds_at_random_is_never_corrected() {
    for seed in 0..6 {
        let mode = if seed % 2 == 0 { GameMode::Survival } else { GameMode::Creative };
        let (mut table, mut dice) = (Table::new(mode, seed), Rng::with_seed(seed));
        table.give(0, "oak_planks", 64);
        table.give(1, "diamond_pickaxe", 1);
        for _ in 0..50 {
            let keys = Keys::from_bits(dice.u32(..));
            let movement = Input::new(keys, dice.f32() * 360.0, dice.f32() * 90.0);
            let (slot, acts) = (dice.usize(..2), dice.bool());
            let (use_item, attack) = (acts && slot == 0, acts && slot == 1);
            let controls = Controls { movement, use_item, attack, slot, ..Controls::default() };
            table.play(dice.u32(1..14), controls);
        }
        table.settle();
        assert_eq!(table.client.corrections(), 0, "seed {seed}");
        assert_eq!(*table.client.walker(), table.truth().walker);
        assert!(table.client.walker().position.distance(START) > 1.0);
    }
}

#[test]
fn a_meal_slows_the_player_without_a_correction() {
    let mut table = Table::new(GameMode::Survival, 1);
    table.player().hunger.food = 4;
    table.give(0, "bread", 1);
    let running = holding(Keys::FORWARD | Keys::SPRINT);
    table.play(25, Controls { use_item: true, ..running });
    assert!(table.client.walker().occupied && table.client.walker().winded);
    table.play(40, Controls { use_item: true, ..running });
    table.play(10, running);
    assert!(table.client.walker().is_sprinting());
    assert_eq!(table.client.corrections(), 0);
}

/// Where the feet are drawn in four frames of each of `ticks` ticks.
fn frames(table: &mut Table, ticks: u32) -> Vec<DVec3> {
    let tick = |_| {
        table.play(1, holding(Keys::NONE));
        [0.0, 0.25, 0.5, 0.75].map(|progress| table.client.viewpoint(progress).feet)
    };
    (0..ticks).flat_map(tick).collect()
}

fn longest_step(frames: &[DVec3]) -> f64 {
    frames.windows(2).map(|pair| pair[0].distance(pair[1])).fold(0.0, f64::max)
}

#[test]
fn a_shove_is_corrected_once_and_the_view_glides_there() {
    let mut table = Table::new(GameMode::Survival, 2);
    frames(&mut table, 20);
    table.player().walker.velocity.x = 0.5;
    let frames = frames(&mut table, 50);
    let feet = table.truth().walker.position;
    assert!(feet.x > 1.5 && frames.last().unwrap().distance(feet) < 1e-3);
    assert!(longest_step(&frames) < 0.11, "{}", longest_step(&frames));
    assert_eq!(table.client.corrections(), 1);
}

#[test]
fn even_a_short_teleport_snaps() {
    let mut table = Table::new(GameMode::Survival, 3);
    frames(&mut table, 20);
    table.player().walker.teleport(START + DVec3::X * 2.0);
    let frames = frames(&mut table, 20);
    assert!(frames.iter().all(|feet| feet.x == 0.5 || feet.x == 2.5));
    assert_eq!(longest_step(&frames), 2.0);
}

#[test]
fn a_jump_that_is_replayed_does_not_hit_the_block_placed_beneath_it() {
    for nudged_at in 0..12 {
        let mut table = Table::new(GameMode::Survival, 4);
        table.give(0, "oak_planks", 64);
        let pillaring = Controls { use_item: true, ..looking_down(Keys::JUMP, 90.0) };
        table.play(20 + nudged_at, pillaring);
        table.player().walker.velocity.x = 0.01;
        table.play(40, pillaring);
        table.settle();
        assert!(table.client.walker().position.y >= 4.0);
        assert_eq!(table.client.corrections(), 1, "nudged at {nudged_at}");
    }
}

#[test]
fn a_recall_shows_at_once_if_it_is_allowed() {
    let recall = Request::Recall(Spot { feet: dvec3(9.5, 0.0, 0.5), flying: false });
    let mut table = Table::new(GameMode::Creative, 5);
    for _ in 0..8 {
        table.play(3, holding(Keys::FORWARD | Keys::JUMP));
        table.request(recall);
        assert_eq!(table.client.viewpoint(0.5).feet, dvec3(9.5, 0.0, 0.5));
    }
    table.settle();
    assert_eq!((table.client.corrections(), *table.client.walker()), (0, table.truth().walker));

    let mut guest = newcomer();
    guest.request(recall);
    assert_eq!(guest.walker().position, START);
    guest.apply(Event::Operator(true));
    guest.request(recall);
    assert_eq!(guest.walker().position.x, 9.5);
}

#[test]
fn a_remote_client_waits_for_land_a_while_and_for_a_silent_server_for_ever() {
    let mut client = newcomer();
    assert!(client.may_tick());
    client.go_remote();
    client.apply(Event::ColumnLoaded { at: ColumnPos { x: 0, z: 0 }, column: Box::default() });
    let mut ticks_in = |due: usize| {
        let tick = |_| client.may_tick().then(|| client.tick(holding(Keys::NONE)));
        ((0..due).filter_map(tick).count(), client.is_waiting_for_server())
    };
    assert_eq!(ticks_in(60), (0, false));
    assert_eq!(ticks_in(500), (LONGEST_LEAD, true));
}
