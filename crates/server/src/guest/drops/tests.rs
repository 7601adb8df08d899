//! What a feed tells a client is held to what the sim has.

use std::collections::BTreeMap;
use std::time::Duration;

use fastrand::Rng;
use glam::{DVec3, dvec3};
use scree_blocks::{Registry, Stack, StateId};
use scree_physics::{DropBody, DropId, Walker};
use scree_protocol::{Controls, DropState, DropUpdates, GameMode, PlayerId};
use scree_sim::{Neighbours, Player, Rules, Sim, drop_state};
use scree_world::{BlockPos, ColumnPos, Region, World};

use super::DropFeed;
use crate::bulletin::Reporter;
use crate::guest::View;

const HOME: ColumnPos = ColumnPos { x: 0, z: 0 };

struct Watch {
    sim: Sim,
    reporter: Reporter,
    feed: DropFeed,
    view: View,
    known: BTreeMap<DropId, DropState>,
}

impl Watch {
    /// A floor with its top at 0, and a player at the corner of four columns.
    fn new(feed: DropFeed) -> Self {
        let mut sim = Sim::new(World::empty(Registry::builtin()), Rules::default());
        let floor = Region::between(BlockPos::new(-160, -3, -160), BlockPos::new(160, -1, 160));
        sim.level.fill(&[(floor, Registry::builtin().known_state("stone"))], Neighbours::Ignore);
        sim.join(Player::new(PlayerId(0), Walker::new(DVec3::ZERO), GameMode::Survival));
        sim.level.take_notices();
        let view = View::new(HOME, 2);
        Self { sim, reporter: Reporter::default(), feed, view, known: BTreeMap::new() }
    }

    fn toss(&mut self, item: &str, position: DVec3, velocity: DVec3) {
        let stack = Stack::new(Registry::builtin().known_item(item), 1);
        self.sim.level.items_mut().spawn(stack, DropBody::new(position, velocity), 0);
    }

    fn tick(&mut self) -> DropUpdates {
        self.reporter.look_ahead(&self.sim.level);
        self.sim.tick(&[(PlayerId(0), Controls::default())]);
        let news = self.reporter.gather(&mut self.sim, Duration::ZERO).drops;
        let updates = self.feed.updates(&self.view, |_| true, &news, &self.sim.level);
        self.known.retain(|id, drop| {
            !updates.cleared.contains(&ColumnPos::containing(drop.position))
                && !updates.gone.contains(id)
        });
        self.known.extend(updates.resting.iter().chain(&updates.moving).map(|it| (it.id, *it)));
        updates
    }

    /// `count` drops round the edges of columns, a block dug or built among them, and maybe a move.
    fn stir(&mut self, random: &mut Rng, count: usize) {
        let mut spread = |radius: f64| (random.f64() * 2.0 - 1.0) * radius;
        let corner = dvec3(spread(5.0).round(), 0.0, spread(1.0).round()) * 16.0;
        for item in ["dirt", "stick", "iron_axe"].into_iter().cycle().take(count) {
            let position = corner + dvec3(spread(2.0), 1.0, spread(2.0));
            self.toss(item, position, dvec3(spread(0.4), 0.2, spread(0.4)));
        }
        let cell = BlockPos::containing(corner + dvec3(spread(1.0), spread(1.0), spread(1.0)));
        let state = [StateId::AIR, Registry::builtin().known_state("stone")][random.usize(..2)];
        self.sim.level.fill(&[(Region::of_cell(cell), state)], Neighbours::Answer);
        if random.u8(..20) == 0 {
            self.view.refocus(HOME.offset(random.i32(-2..=2), random.i32(-1..=1)), 2);
        }
    }

    fn truth(&self) -> BTreeMap<DropId, DropState> {
        let drops = self.sim.level.items().drops().iter().map(|drop| drop_state(&drop));
        let near = drops.filter(|drop| self.view.wants(ColumnPos::containing(drop.position)));
        near.map(|drop| (drop.id, drop)).collect()
    }
}

fn size(updates: &DropUpdates) -> usize {
    updates.gone.len() + updates.resting.len() + updates.moving.len()
}

#[test]
fn with_no_budget_a_client_knows_every_drop_in_view_after_every_tick() {
    for seed in 0..3 {
        let (mut watch, mut random) = (Watch::new(DropFeed::unlimited()), Rng::with_seed(seed));
        for tick in 0..300 {
            watch.stir(&mut random, 2);
            watch.tick();
            assert_eq!(watch.known, watch.truth(), "seed {seed}, tick {tick}");
        }
        assert!(watch.known.len() > 50);
    }
}

#[test]
fn a_storm_of_drops_keeps_to_the_budget_and_the_client_is_right_once_it_has_passed() {
    let (mut watch, mut random) = (Watch::new(DropFeed::rationed()), Rng::with_seed(1));
    let mut sent = 0;
    for _ in 0..100 {
        watch.stir(&mut random, 40);
        let in_this_tick = size(&watch.tick());
        assert!(in_this_tick <= 128 + 64 + 512, "{in_this_tick}");
        sent += in_this_tick;
    }
    assert!((100 * 100..=100 * (128 + 64) + 512).contains(&sent), "{sent}");
    (0..200).for_each(|_| drop(watch.tick()));
    assert_eq!(watch.known, watch.truth());
    assert!(watch.known.len() > 1000);
    assert_eq!(watch.tick(), DropUpdates::default());
}

#[test]
fn a_drop_that_is_far_or_lies_still_is_not_sent() {
    let mut watch = Watch::new(DropFeed::rationed());
    watch.view = View::new(HOME, 12);
    watch.toss("dirt", dvec3(8.0, 0.0, 8.0), DVec3::ZERO);
    watch.toss("dirt", dvec3(88.0, 30.0, 8.0), DVec3::ZERO);
    let sent: Vec<_> = (0..100).map(|_| size(&watch.tick())).filter(|&size| size > 0).collect();
    assert_eq!(sent, [1, 1], "it is listed, and it falls asleep");
}

#[test]
fn of_a_vast_heap_a_client_knows_a_part_and_hears_of_more_as_it_shrinks() {
    let mut watch = Watch::new(DropFeed::rationed());
    (0..2000).for_each(|_| watch.toss("iron_axe", dvec3(8.0, 0.0, 8.0), DVec3::ZERO));
    (0..60).for_each(|_| drop(watch.tick()));
    assert_eq!(watch.known.len(), 512);
    watch.sim.player_mut(PlayerId(0)).unwrap().walker.teleport(dvec3(8.0, 0.0, 8.0));
    (0..60).for_each(|_| drop(watch.tick()));
    let truth = watch.truth();
    assert_eq!((watch.known.len(), truth.len()), (512, 2000 - 36));
    assert!(watch.known.keys().all(|id| truth.contains_key(id)));
}
