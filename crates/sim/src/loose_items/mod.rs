//! The items that lie in the world: how drops are born, move and end.

mod contents;
mod leavings;
mod pickup;
mod saving;

use std::sync::Arc;

use fastrand::Rng;
use glam::{DVec3, dvec3};
use scree_blocks::{Registry, Stack};
use scree_physics::{
    Aabb, DROP_SIZE, DropBody, DropEvent, DropId, Dropped, Drops, Tuning, look_direction,
};
use scree_protocol::{DropCounts, DropState};
use scree_world::{BlockPos, Region, World};

pub use self::contents::{DroppedStack, drop_state};
use self::leavings::Leavings;
use crate::journal::Journal;
use crate::{Notice, Rules};

/// The ticks before a drop can be picked up.
const MINED_DELAY: u32 = 10;
const THROWN_DELAY: u32 = 40;

#[derive(Clone)]
pub struct LooseItems {
    registry: Arc<Registry>,
    drops: Drops<DroppedStack>,
    /// It also rolls for loot.
    pub(crate) random: Rng,
    now: u64,
    lifetime: Option<u64>,
    /// No drop was born before this, so none need be looked at until its lifetime is over.
    earliest_birth: u64,
    /// The boxes of the drops that fell asleep in the last tick.
    newly_asleep: Vec<Aabb>,
    leavings: Leavings,
}

impl LooseItems {
    pub(crate) fn new(registry: Arc<Registry>, rules: &Rules) -> Self {
        Self {
            registry,
            drops: if rules.drops_sleep { Drops::new() } else { Drops::without_sleep() },
            random: Rng::with_seed(rules.seed),
            now: 0,
            lifetime: rules.drop_lifetime,
            earliest_birth: 0,
            newly_asleep: Vec::new(),
            leavings: Leavings::default(),
        }
    }

    pub fn drops(&self) -> &Drops<DroppedStack> {
        &self.drops
    }

    pub fn counts(&self) -> DropCounts {
        let awake = self.drops.awake().len();
        DropCounts { awake, asleep: self.drops.len() - awake }
    }

    /// The boxes of the drops that may have appeared or moved since the tick before.
    pub(crate) fn stirring(&self) -> impl Iterator<Item = Aabb> {
        self.drops.awake().map(|drop| drop.body.bounds()).chain(self.newly_asleep.iter().copied())
    }

    /// Adds a drop that can be picked up after `delay` ticks.
    pub fn spawn(&mut self, stack: Stack, body: DropBody, delay: u32) -> DropId {
        self.drops.spawn(body, DroppedStack::new(stack, self.now, delay, &self.registry))
    }

    /// Drops the loot of the block that stood at `at`.
    pub(crate) fn pop_out(&mut self, stack: Stack, at: BlockPos) {
        let scatter = dvec3(self.spread(0.25), self.spread(0.25), self.spread(0.25));
        let position = at.corner() + dvec3(0.5, 0.5 - DROP_SIZE / 2.0, 0.5) + scatter;
        let velocity = dvec3(self.spread(0.1), 0.2, self.spread(0.1));
        self.spawn(stack, DropBody::new(position, velocity), MINED_DELAY);
    }

    /// Lets fall what a player carried as they died. It scatters by up to `speed` blocks a tick.
    pub(crate) fn spill(&mut self, stack: Stack, at: DVec3, speed: f64) {
        let velocity = dvec3(self.spread(speed), 0.2, self.spread(speed));
        // Within the box of whoever could stand there.
        let at = at + dvec3(self.spread(0.17), 0.0, self.spread(0.17));
        let contents = DroppedStack::new(stack, self.now, THROWN_DELAY, &self.registry);
        self.drops.spawn(DropBody::new(at, velocity), contents.spilled_if(true));
    }

    /// A throw starts inside the thrower's own box, and so on their side of any wall.
    pub(crate) fn throw(&mut self, stack: Stack, eye: DVec3, look: DVec3) {
        let wobble = look_direction(self.random.f32() * 360.0, 0.0) * 0.02 * self.random.f64();
        let lift = 0.1 + 0.1 * (self.random.f64() - self.random.f64());
        let velocity = look * 0.3 + wobble + DVec3::Y * lift;
        self.spawn(stack, DropBody::new(eye - DVec3::Y * 0.3, velocity), THROWN_DELAY);
    }

    /// Gives each drop within `radius` of `centre` the velocity that `thrown` makes of its middle
    /// and its present one.
    pub(crate) fn fling(
        &mut self,
        centre: DVec3,
        radius: f64,
        mut thrown: impl FnMut(DVec3, DVec3) -> DVec3,
    ) {
        let region = Aabb::new(centre - radius, centre + radius);
        let is_near = |drop: &Dropped<DroppedStack>| drop.body.centre().distance(centre) < radius;
        self.drops.edit_within(region, is_near, |_, body, _| {
            body.push(thrown(body.centre(), body.velocity()) - body.velocity());
        });
    }

    pub(crate) fn terrain_changed(&mut self, region: Region) {
        self.drops.terrain_changed(region.bounds());
        self.leavings.forget_near(region.bounds());
    }

    /// Returns the spilled stacks that would have been destroyed, each with where. They must be put back.
    #[must_use]
    pub(crate) fn tick(
        &mut self,
        tuning: &Tuning,
        world: &World,
        journal: &mut Journal,
    ) -> Vec<(Stack, DVec3)> {
        let mut rescued = Vec::new();
        self.now += 1;
        self.newly_asleep = Vec::new();
        // A drop may be about to leave the column that it was saved in.
        self.mark_awake(journal);
        self.drops.tick(tuning, &world.terrain(), |event| match event {
            DropEvent::FellAsleep(drop) => {
                self.newly_asleep.push(drop.body.bounds());
                self.leavings.forget_near(drop.body.bounds());
                journal.push(Notice::DropFellAsleep(drop_state(&drop)));
            }
            DropEvent::Destroyed(drop) if drop.contents.is_spilled => {
                rescued.push((drop.contents.stack, drop.body.position()));
                journal.push(notice_of_going(&drop));
            }
            DropEvent::Destroyed(drop) => journal.push(Notice::DropDestroyed(drop_state(&drop))),
            DropEvent::Merged { gone, .. } => journal.push(notice_of_going(&gone)),
            _ => {}
        });
        self.expire(journal);
        rescued
    }

    /// Removes the drops that have outlived the world's lifetime. It looks once a second at most.
    fn expire(&mut self, journal: &mut Journal) {
        let Some(last_birth) = self.lifetime.and_then(|age| self.now.checked_sub(age)) else {
            return;
        };
        if last_birth < self.earliest_birth || !last_birth.is_multiple_of(20) {
            return;
        }
        self.earliest_birth = self.now;
        let is_expired = |drop: &Dropped<DroppedStack>| {
            let born = drop.contents.born;
            if born > last_birth {
                self.earliest_birth = self.earliest_birth.min(born);
            }
            born <= last_birth
        };
        let everywhere = Aabb::new(DVec3::NEG_INFINITY, DVec3::INFINITY);
        self.drops.edit_within(everywhere, is_expired, |id, body, contents| {
            let drop =
                DropState { id, stack: contents.stack, position: body.position(), escape: None };
            journal.push(Notice::DropDestroyed(drop));
            contents.stack.count = 0;
        });
    }

    /// A number from −`radius` to `radius`.
    fn spread(&mut self, radius: f64) -> f64 {
        (self.random.f64() * 2.0 - 1.0) * radius
    }
}

fn notice_of_going(drop: &Dropped<DroppedStack>) -> Notice {
    Notice::DropGone { id: drop.id, position: drop.body.position() }
}
