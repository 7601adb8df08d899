//! Drops and other players, as they are played back.

use glam::{DVec3, dvec3};
use scree_client::{Change, Client};
use scree_physics::{DropId, Keys};
use scree_protocol::{DropState, DropUpdates, Event, Figure, Sights};
use scree_world::ColumnPos;

use crate::table::{Line, OTHER, OWN, figure, holding, newcomer, report, stack};

/// In blocks a tick.
const PACE: f64 = 0.25;

fn show(client: &mut Client, sights: Sights) {
    client.apply(Event::Tick(Box::new(report(client.player.clone(), sights))));
}

fn seeing(figure: Figure) -> Sights {
    Sights { figures: vec![figure], ..Sights::default() }
}

/// For each tick, how many ticks late one who walks steadily is drawn. Their line to the server is
/// as bad as the client's, on which nothing is delivered while `is_stalled`.
fn lateness(seed: u64, ticks: u64, is_stalled: impl Fn(u64) -> bool) -> Vec<f64> {
    let (mut client, mut up, mut down) =
        (newcomer(), Line::new(1..=2, seed), Line::new(1..=2, !seed));
    client.go_remote();
    let mut turns = 0;
    let tick = |now| {
        up.send(now, ());
        turns += std::iter::from_fn(|| up.receive(now)).take(4).count();
        let feet = DVec3::X * PACE * turns as f64;
        down.send(now, seeing(Figure { turns: turns as u8, ..figure(OTHER, feet) }));
        while let Some(sights) = (!is_stalled(now)).then(|| down.receive(now)).flatten() {
            show(&mut client, sights);
        }
        if client.may_tick() {
            client.tick(holding(Keys::NONE));
        }
        now as f64 - client.company.figure(OTHER, 1.0).map_or(0.0, |seen| seen.feet.x) / PACE
    };
    (0..ticks).map(tick).collect()
}

#[test]
fn another_player_walks_evenly_through_jitter_and_loss() {
    for seed in 0..8 {
        let lateness = lateness(seed, 2200, |_| false);
        let settled = &lateness[200..];
        let uneven = settled.windows(2).filter(|pair| (pair[1] - pair[0]).abs() > 0.01).count();
        assert!(uneven <= 60, "seed {seed}: the pace was off in {uneven} of 2000 ticks");
        assert!(settled.iter().all(|&ticks| ticks <= 14.0), "seed {seed}");
    }
}

#[test]
fn a_stall_is_caught_up_with() {
    let lateness = lateness(1, 600, |now| (100..160).contains(&now));
    assert!(lateness[159] > 55.0);
    assert!(lateness[170] < 15.0, "{}", lateness[170]);
    assert!(lateness[599] <= 14.0, "{}", lateness[599]);
}

#[test]
fn a_steady_line_costs_no_delay_and_an_unused_delay_is_given_back() {
    let mut client = newcomer();
    client.go_remote();
    let mut sent = 0.0;
    let mut tick = |reports| {
        for _ in 0..reports {
            sent += 1.0;
            let moving = vec![drop_at(1, sent)];
            update(&mut client, DropUpdates { moving, ..DropUpdates::default() });
        }
        client.tick(holding(Keys::NONE));
        sent - client.drops.moving(1.0).next().unwrap().position.x
    };
    assert_eq!([1; 5].map(&mut tick)[4], 0.0);
    assert_eq!([0, 0, 0, 0, 0, 6, 1, 1, 1].map(&mut tick)[8], 5.0);
    assert_eq!([1; 300].map(&mut tick)[299], 1.0);
}

#[test]
fn a_figure_bears_its_name_swings_once_and_is_not_dragged_through_a_teleport() {
    let (mut client, still) = (newcomer(), figure(OTHER, DVec3::ZERO));
    client.apply(Event::Joined { id: OTHER, name: "Ada".to_owned() });
    show(&mut client, seeing(still));
    let swings: Vec<_> = (1..9)
        .map(|tick| {
            show(&mut client, seeing(Figure { turns: tick, swings: tick == 1, ..still }));
            client.company.figure(OTHER, 0.5).unwrap().swing
        })
        .collect();
    assert!(swings[..6].is_sorted() && swings[0] > 0.0 && swings[6..] == [0.0; 2], "{swings:?}");

    show(&mut client, seeing(Figure { turns: 9, ..figure(OTHER, DVec3::X * 99.0) }));
    let seen = client.company.figure(OTHER, 0.0).unwrap();
    assert_eq!((seen.name, seen.feet.x), ("Ada", 99.0));
    client.apply(Event::Left(OTHER));
    show(&mut client, Sights::default());
    assert_eq!((client.company.figures(0.0).count(), client.company.names().len()), (0, 0));
}

fn drop_at(id: u64, x: f64) -> DropState {
    DropState {
        id: DropId(id),
        stack: stack("dirt", 1),
        position: dvec3(x, 0.0, 1.0),
        escape: None,
    }
}

fn update(client: &mut Client, drops: DropUpdates) {
    show(client, Sights { drops, ..Sights::default() });
}

#[test]
fn a_drop_stays_as_it_was_until_it_is_told_of() {
    let (mut client, home) = (newcomer(), ColumnPos { x: 0, z: 0 });
    let seen = |client: &Client| {
        let moving = client.drops.moving(0.5).map(|drop| drop.position.x);
        (client.drops.resting_in(home).count(), moving.collect::<Vec<_>>())
    };
    let resting = vec![drop_at(1, 1.0), drop_at(2, 2.0), drop_at(3, 3.0)];
    update(&mut client, DropUpdates { resting, ..DropUpdates::default() });
    let (gone, moving) = (vec![DropId(1), DropId(99)], vec![drop_at(2, 4.0)]);
    update(&mut client, DropUpdates { gone, moving, ..DropUpdates::default() });
    assert_eq!(seen(&client), (1, vec![3.0]));
    update(&mut client, DropUpdates::default());
    assert_eq!(seen(&client), (1, vec![4.0]));

    client.take_changes();
    update(&mut client, DropUpdates { cleared: vec![home], ..DropUpdates::default() });
    assert_eq!(seen(&client), (0, vec![]));
    assert_eq!(client.take_changes(), [Change::RestingDrops(home)]);
}

#[test]
fn a_drop_flies_to_whoever_picked_it_up() {
    let mut client = newcomer();
    let collected = vec![(drop_at(1, 0.0), OWN), (drop_at(2, 0.0), OTHER)];
    update(&mut client, DropUpdates { collected, ..DropUpdates::default() });
    let place_of = |player| Some(DVec3::X * if player == OWN { -16.0 } else { 16.0 });
    let places: Vec<_> = client.drops.flying(1.0, place_of).map(|drop| drop.position.x).collect();
    assert_eq!(places, [-1.0, 1.0]);
}
