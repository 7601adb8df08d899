//! A server that talks nonsense.

use fastrand::Rng;
use glam::{DVec3, IVec3};
use scree_blocks::{Stack, StateId, Station};
use scree_physics::{DropId, Keys};
use scree_protocol::{Controls, Cue, DropState, Event, Figure, PlayerId, PlayerState, Sights};
use scree_world::{BlockPos, ColumnPos, Region, World};

use crate::clicks::any_request;
use crate::table::{figure, looking_down, newcomer, report, stack, state};

fn any_point(dice: &mut Rng) -> DVec3 {
    let numbers = [0.5, 0.5, 3.0, -7.0, 1e9, -1e300, f64::INFINITY, f64::NAN];
    DVec3::from_array([(); 3].map(|()| dice.choice(numbers).unwrap()))
}

fn any_cell(dice: &mut Rng) -> BlockPos {
    let numbers = [0, 1, -3, 29_000_000, i32::MIN, i32::MAX];
    BlockPos(IVec3::from_array([(); 3].map(|()| dice.choice(numbers).unwrap())))
}

fn any_player(mut player: PlayerState, dice: &mut Rng) -> PlayerState {
    let stations = [Station::Table, Station::Furnace, Station::Chest, Station::Bed];
    (player.walker.position, player.walker.velocity) = (any_point(dice), any_point(dice));
    player.menu.block = dice.choice(stations).filter(|_| dice.bool()).map(|it| (it, StateId::AIR));
    player.menu.slots.resize(dice.choice([0, 1, 3, 4, 9, 27, 54, 99]).unwrap(), None);
    for slot in player.slots.iter_mut().chain(&mut player.menu.slots).chain([&mut player.cursor]) {
        let count = dice.choice([0, 1, 64, 255]).unwrap();
        *slot = dice.bool().then_some(Stack { wear: dice.u16(..2), ..stack("oak_log", count) });
    }
    player
}

fn any_event(player: &PlayerState, dice: &mut Rng) -> Event {
    let (id, at, position) = (PlayerId(dice.u32(..3)), any_cell(dice), any_point(dice));
    let column = ColumnPos { x: at.0.x, z: at.0.z };
    match dice.u8(..8) {
        0 => Event::ColumnLoaded { at: column, column: Box::default() },
        1 => Event::ColumnUnloaded(column),
        2 => Event::BlocksSet {
            region: Region { min: at, max: any_cell(dice) },
            state: state("dirt"),
        },
        3 => Event::Cue(Cue::Explosion, position),
        4 => Event::PlayerChanged(Box::new(any_player(player.clone(), dice))),
        _ => {
            let look = [position.x as f32, position.y as f32];
            let figures = vec![Figure {
                look,
                turns: dice.u8(..),
                bed: Some(at),
                ..figure(id, any_point(dice))
            }];
            let drop = DropState { id: DropId(1), stack: stack("dirt", 0), position, escape: None };
            let mut sights = Sights { figures, ..Sights::default() };
            (sights.drops.resting, sights.drops.moving) = (vec![drop], vec![drop]);
            let mut report = report(any_player(player.clone(), dice), sights);
            report.acknowledged = dice.choice([0, 5, u64::MAX]).unwrap();
            Event::Tick(Box::new(report))
        }
    }
}

#[test]
fn nonsense_leaves_everything_somewhere_that_can_be_drawn() {
    let (mut client, mut dice) = (newcomer(), Rng::with_seed(1));
    client.go_remote();
    for _ in 0..1000 {
        client.apply(any_event(&client.player, &mut dice));
        client.request(any_request(&mut dice));
        if client.may_tick() {
            let (attack, use_item) = (dice.bool(), dice.bool());
            client.tick(Controls { attack, use_item, ..looking_down(Keys::FORWARD, 60.0) });
        }
        client.take_changes();
        assert!(client.viewpoint(0.5).eye.is_finite());
        assert!(client.drops.moving(0.5).all(|drop| drop.position.is_finite()));
        assert!(
            client.company.figures(0.5).all(|it| it.feet.is_finite() && it.gait.yaw.is_finite())
        );
    }
}

#[test]
fn a_flood_is_kept_within_bounds() {
    let mut client = newcomer();
    // Lighting so many columns would only make the test slow.
    client.world = World::new(client.world.registry().clone());
    for index in 0..10_000 {
        let at = ColumnPos { x: index, z: 0 };
        client.apply(Event::ColumnLoaded { at, column: Box::default() });
        client.apply(Event::Joined { id: PlayerId(index as u32), name: "Ada".to_owned() });
        client.apply(Event::Cue(Cue::Fizz, DVec3::ZERO));
    }
    let figures = (0..10_000).map(|id| figure(PlayerId(id), DVec3::ZERO)).collect();
    let report = report(client.player.clone(), Sights { figures, ..Sights::default() });
    client.apply(Event::Tick(Box::new(report)));
    let (company, columns) = (&client.company, client.world.columns().len());
    let smoke = client.bodies.smoke(0.0).count();
    let kept = [columns, company.names().len(), smoke, company.figures(0.0).count()];
    assert_eq!(kept, [6400, 4096, 4096, 256]);
}
