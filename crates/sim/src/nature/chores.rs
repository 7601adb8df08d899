//! Books a chore for each block that a change has disturbed, and does those that are due.
//!
//! Loading books nothing, so a generated sea or an overhang of sand is free until it is touched.

use scree_blocks::Habit;
use scree_physics::{Direction, FluidKind};
use scree_world::{BlockPos, Region};

use super::budget::cost;
use super::fire::FIRE_DELAY;
use super::{Appointment, Chore};
use crate::Level;

/// In ticks, as in Java Edition.
const WATER_DELAY: u64 = 5;
const LAVA_DELAY: u64 = 30;
pub(super) const FALL_DELAY: u64 = 2;

/// No chore looks further than this, to the side.
const REACH: i32 = 6;

impl Level {
    /// How many chores are booked, apart from those that wait for land to load.
    pub fn chores_booked(&self) -> usize {
        self.nature.agenda.len()
    }

    /// Call once `region` has been filled. Its inside is all alike, so only its skin can be out of
    /// balance.
    pub(crate) fn disturb(&mut self, region: Region) {
        if !self.is_live {
            return;
        }
        self.nature.work.add(cost::WRITE);
        if region.min == region.max {
            self.book_if_restless(region.min);
            Direction::ALL.iter().for_each(|&side| self.book_if_restless(region.min.beside(side)));
            return;
        }
        for side in Direction::ALL {
            for at in face(region, side).cells() {
                self.book_if_restless(at);
                self.book_if_restless(at.beside(side));
            }
        }
    }

    fn book_if_restless(&mut self, at: BlockPos) {
        let traits = self.traits(at);
        match traits.liquid {
            Some(liquid) if liquid.kind == FluidKind::Lava && self.is_quenched(at) => {
                self.book(at, Chore::Lava, 0);
            }
            Some(liquid) if liquid.is_source() && !self.has_outlet(at, liquid.kind) => {}
            Some(liquid) if liquid.kind == FluidKind::Lava => {
                self.book(at, Chore::Lava, LAVA_DELAY);
            }
            Some(_) => self.book(at, Chore::Water, WATER_DELAY),
            None if traits.habit == Some(Habit::Falls) && self.is_undermined(at) => {
                self.book(at, Chore::Fall, FALL_DELAY);
            }
            None if traits.habit == Some(Habit::Fire) => self.book(at, Chore::Fire, FIRE_DELAY),
            None => {}
        }
    }

    pub(super) fn book(&mut self, at: BlockPos, chore: Chore, delay: u64) {
        if self.nature.agenda.book(Appointment { at, chore, due: self.nature.now + delay }) {
            self.journal.mark_unsaved([at.corner()]);
        }
    }

    pub(super) fn run_chores(&mut self) {
        let budget = self.nature.work.budget();
        while self.nature.work.is_within(budget)
            && let Some(appointment) = self.nature.agenda.next_due(self.nature.now)
        {
            let Appointment { at, chore, .. } = appointment;
            if !self.is_loaded_around(at, REACH) {
                continue;
            }
            self.nature.agenda.strike_off(appointment);
            self.journal.mark_unsaved([at.corner()]);
            self.nature.work.add(cost::CHORE);
            match chore {
                Chore::Water => self.flow(at, FluidKind::Water),
                Chore::Lava => self.flow(at, FluidKind::Lava),
                Chore::Fall => self.fall(at),
                Chore::Fire => self.flicker(at),
            }
        }
    }
}

/// The layer of `region` that lies furthest toward `side`.
fn face(mut region: Region, side: Direction) -> Region {
    let axis = side.axis();
    if side.offset()[axis] > 0 {
        region.min.0[axis] = region.max.0[axis];
    } else {
        region.max.0[axis] = region.min.0[axis];
    }
    region
}
