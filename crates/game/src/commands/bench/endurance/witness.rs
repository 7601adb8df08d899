//! What the server saw happen, as against what the script meant to do.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use glam::DVec3;
use scree_server::Observer;
use scree_sim::{Ledger, Sim};
use scree_world::ColumnPos;

use super::TICKS_A_MINUTE;

/// In blocks. A longer move in one tick is a respawn.
const LONGEST_STEP: f64 = 2.0;
/// After this long away, a column counts as an old place.
const LONG_ABSENCE: u64 = 3 * TICKS_A_MINUTE;

#[derive(Clone, Default)]
pub(super) struct Testimony {
    pub ticks: u64,
    /// Since the world was last opened.
    pub ledger: Ledger,
    /// The ids of the falling blocks and lit TNT, as of the last tick.
    pub bodies: Vec<u64>,
    pub blocks_travelled: f64,
    /// From where the player began, in blocks.
    pub furthest: f64,
    pub old_columns_revisited: u64,
    /// By cause.
    pub deaths: BTreeMap<String, u64>,
    /// How often the player came back to what they had left by dying.
    pub spills_reached: u64,
    start: Option<DVec3>,
    last_visits: BTreeMap<ColumnPos, u64>,
    was_dead: bool,
    spills: usize,
}

#[derive(Clone, Default)]
pub(super) struct Witness(Arc<Mutex<Testimony>>);

impl Witness {
    pub(super) fn observer(&self) -> Observer {
        let witness = self.clone();
        Box::new(move |sim| witness.testimony().watch(sim))
    }

    pub(super) fn testimony(&self) -> MutexGuard<'_, Testimony> {
        self.0.lock().expect("watching does not panic")
    }
}

impl Testimony {
    fn watch(&mut self, sim: &Sim) {
        (self.ticks, self.ledger) = (sim.ticks(), sim.level.ledger().clone());
        self.bodies = sim.level.bodies().map(|body| body.id).collect();
        let Some(player) = sim.players().first() else { return };

        let step = (player.walker.position - player.stride.walker.position).with_y(0.0).length();
        self.blocks_travelled += if step <= LONGEST_STEP { step } else { 0.0 };
        let start = *self.start.get_or_insert(player.walker.position);
        self.furthest = self.furthest.max((player.walker.position - start).with_y(0.0).length());
        let here = ColumnPos::containing(player.walker.position);
        let last_visit = self.last_visits.insert(here, self.ticks);
        self.old_columns_revisited +=
            u64::from(last_visit.is_some_and(|tick| self.ticks - tick > LONG_ABSENCE));

        if let Some(death) = player.plight.death().filter(|_| !self.was_dead) {
            *self.deaths.entry(format!("{:?}", death.harm).to_lowercase()).or_default() += 1;
        }
        let spills = player.state(&sim.level).spills.len();
        self.spills_reached += self.spills.saturating_sub(spills) as u64;
        (self.was_dead, self.spills) = (player.is_dead(), spills);
    }
}
