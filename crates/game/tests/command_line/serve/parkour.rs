//! The practice course, run through a bad network with no correction.

use std::thread;

use scree_blocks::Registry;
use scree_physics::Walker;
use scree_protocol::{Controls, GameMode, PlayerId};
use scree_scenario::Run;
use scree_sim::{Owner, Player, Sim, Snapshot};
use scree_storage::{Setup, Store};
use scree_world::World;
use scree_worldgen::{Preset, Seed};

use super::guest::{Guest, dial};
use super::served::Served;
use super::{asked_rounds, bad_network};
use crate::program::Folder;

/// The whole course takes 43 seconds, so this many players each run a part of it at once.
const RELAY_TEAM: usize = 5;

/// A stretch of the course's own steps, and where they lead with no server.
struct Leg {
    runner: String,
    start: Walker,
    steps: Vec<Controls>,
    finish: Walker,
}

#[test]
fn the_course_is_run_with_no_correction() {
    // With rounds asked for, that many each run the whole way.
    let (legs, teams) = asked_rounds().map_or((RELAY_TEAM, 1), |rounds| (1, rounds.min(20)));
    let legs = Vec::from_iter((0..teams).flat_map(|team| course_in_legs(legs, team)));
    let folder = Folder::with("");
    build_course(&folder, &legs);
    let mut server = Served::start(&mut folder.serving(""));
    let address = server.address;
    thread::scope(|scope| {
        for (seed, leg) in (0..).zip(&legs) {
            scope.spawn(move || {
                let relay = bad_network(address, seed);
                let mut guest = Guest::join(dial(relay.address(), &leg.runner));
                guest.play(leg.steps.iter().copied());
                assert!(guest.link.round_trip().as_millis() >= 300);
                assert_eq!(guest.client.corrections(), 0, "{}", leg.runner);
                assert_eq!(guest.client.player.walker, leg.finish, "{}", leg.runner);
            });
        }
    });
    server.stop();
    let finish = legs.last().unwrap().finish;
    assert!(finish.on_ground && finish.position.distance([21.5, 69.0, 20.5].into()) < 2.5);
}

fn course_in_legs(legs: usize, team: u64) -> impl Iterator<Item = Leg> {
    let length = (scree_practice::course().ticks() as usize).div_ceil(legs);
    let mut run = Run::new(scree_practice::course());
    (0..legs).map(move |leg| {
        let start = run.sim.players()[0].walker;
        let steps = (0..length).map_while(|_| run.advance().then(|| run.controls())).collect();
        let finish = run.sim.players()[0].walker;
        Leg { runner: format!("Team{team}Leg{leg}"), start, steps, finish }
    })
}

fn build_course(folder: &Folder, legs: &[Leg]) {
    let setup = Setup::new(Seed(0), Preset::Void, GameMode::Survival);
    let mut sim = Sim::saved(World::new(Registry::builtin()), setup.rules(), None);
    for (id, leg) in (0..).zip(legs) {
        let mut player = Player::new(PlayerId(id), leg.start, setup.mode);
        (player.name, player.account.owner) = (leg.runner.clone(), Owner::Anyone);
        sim.join(player);
    }
    let course = Run::new(scree_practice::course()).sim;
    let columns = course.level.world().columns().map(|(at, blocks)| (at, blocks.clone().into()));
    let snapshot = Snapshot { columns: columns.collect(), ..sim.snapshot() };
    Store::create(&folder.path("w"), setup).unwrap().commit(&snapshot).unwrap();
}
