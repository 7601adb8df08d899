//! All that the world does by itself: it flows, falls, explodes and grows.
//!
//! Nothing here recurses, and each part stops for the tick once it has used its budget.
//! `docs/nature.md` gives the rules.

mod agenda;
mod bodies;
mod budget;
mod chores;
mod counters;
mod fire;
mod fluids;
mod growth;
mod traits;

use glam::DVec3;
use scree_physics::{Aabb, Tuning};
use scree_world::{BlockPos, ColumnPos, Region};

use self::agenda::Agenda;
pub use self::agenda::{Appointment, Chore};
use self::bodies::Bodies;
pub use self::bodies::Body;
use self::budget::Work;
use self::growth::Seedbeds;
use self::traits::Traits;
use crate::vicinity::is_loaded_around;
use crate::{ColumnRecord, Level, SimRecord};

/// What an explosion does to one of the bodies that were given.
pub(crate) struct Blow {
    /// Its place among them.
    pub body: usize,
    /// In half-hearts.
    pub damage: f32,
    pub push: DVec3,
}

#[derive(Clone, Default)]
pub(crate) struct Nature {
    seed: u64,
    /// The ticks that have run. Unlike the world's clock, it never jumps.
    now: u64,
    agenda: Agenda,
    bodies: Bodies,
    seedbeds: Seedbeds,
    work: Work,
}

impl Nature {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub(crate) fn resume(&mut self, record: &SimRecord) {
        (self.now, self.bodies.next_id) = (record.ticks, record.next_body);
    }

    pub(crate) fn next_body(&self) -> u64 {
        self.bodies.next_id
    }

    /// Writes down what is going on in a column.
    pub(crate) fn describe(&self, at: ColumnPos, record: &mut ColumnRecord) {
        (record.appointments, record.bodies) =
            (self.agenda.in_column(at), self.bodies.in_column(at));
    }

    pub(crate) fn unload(&mut self, at: ColumnPos) {
        self.agenda.unload(at);
        self.bodies.unload(at);
        self.seedbeds.forget(at);
    }

    pub(crate) fn load(&mut self, at: ColumnPos, appointments: &[Appointment], bodies: &[Body]) {
        self.agenda.load(at, appointments);
        self.bodies.load(at, bodies);
        self.seedbeds.forget(at);
    }

    pub(crate) fn limit_growth(&mut self, range: f64) {
        self.seedbeds.limit(range);
    }

    pub(crate) fn terrain_changed(&mut self, region: Region) {
        region.columns().for_each(|at| self.seedbeds.forget(at));
    }
}

impl Level {
    /// One tick of all that the world does by itself. `players` are their boxes.
    pub(crate) fn run_nature(&mut self, players: &[Aabb], tuning: &Tuning) -> Vec<Blow> {
        self.nature.now += 1;
        self.run_chores();
        self.run_random_ticks(players);
        self.move_bodies(tuning);
        self.run_explosions(players)
    }

    /// Where no block can stand, it is as if a wall did.
    fn traits(&self, at: BlockPos) -> &'static Traits {
        self.world.get(at).map_or(&Traits::WALL, Traits::of)
    }

    /// Whether all is known within `reach` of `at`. If not, nature waits.
    fn is_loaded_around(&self, at: BlockPos, reach: i32) -> bool {
        is_loaded_around(&self.world, at, reach)
    }
}
