//! One player's way through the course.

use glam::DVec3;
use scree_physics::Walker;

use crate::course::pad;
use crate::{Checkpoint, Motion, STAGES};

/// From the middle of a pad to where a body's box leaves it.
const PAD_REACH: f64 = 2.8;
/// This far below both ends of a stage, a player has fallen.
const FALL: f64 = 7.0;

/// Something that has happened on the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// They have come to the pad of this one of the [`STAGES`].
    Reached(usize),
    /// They have come to a later pad without standing on this one.
    Skipped(usize),
    Fell,
    /// They are back on the first pad, and a new attempt begins.
    Restarted,
    Finished {
        ticks: u32,
        falls: u32,
        is_practice: bool,
    },
}

/// A run at the course. Its clock starts as the player leaves the first pad.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attempt {
    /// Which of the [`STAGES`] they are on.
    pub stage: usize,
    pub ticks: u32,
    pub falls: u32,
    /// From the finish until they are back at the start.
    pub is_over: bool,
    /// Whether they have had help, so that the time is no record.
    pub is_practice: bool,
    /// The one place to which a teleport is fair.
    last_return: Option<DVec3>,
}

impl Attempt {
    /// Where a player who asks for `checkpoint` is to go: to the start, once the run is over.
    pub fn return_to(&mut self, checkpoint: Checkpoint) -> Checkpoint {
        let checkpoint = if self.is_over { STAGES[0].checkpoint() } else { checkpoint };
        self.last_return = Some(checkpoint.spot.feet);
        checkpoint
    }

    /// The checkpoint for a new attempt. One that is off the first pad would be a head start.
    pub fn first_checkpoint(last: Option<Checkpoint>) -> Checkpoint {
        last.filter(|it| is_over(pad(0), it.spot.feet)).unwrap_or(STAGES[0].checkpoint())
    }

    pub fn follow(&mut self, motion: &Motion) -> Option<Milestone> {
        let Motion { before, after, is_teleport, .. } = motion;
        // The first tick after a return may be a jump.
        if stands_on(after, 0) || (*is_teleport && stands_on(before, 0)) {
            let old = std::mem::take(self);
            self.is_practice = after.can_fly;
            return (old.ticks > 0).then_some(Milestone::Restarted);
        }
        if !self.is_over {
            let is_carried = *is_teleport && self.last_return != Some(before.position);
            self.is_practice |= is_carried || after.can_fly;
            self.ticks += u32::from(self.ticks > 0 || !is_over(pad(0), after.position));
        }

        let depth = pad(self.stage).y.min(pad(self.stage + 1).y) - FALL;
        if after.position.y < depth && (before.position.y >= depth || *is_teleport) {
            self.falls += u32::from(!self.is_over);
            return Some(Milestone::Fell);
        }
        if self.is_over { None } else { self.come_to_a_pad(motion) }
    }

    fn come_to_a_pad(&mut self, motion: &Motion) -> Option<Milestone> {
        let next = self.stage + 1;
        let reached = (next..=STAGES.len()).find(|&index| stands_on(&motion.after, index))?;
        if reached > next {
            let is_new = motion.is_teleport || !stands_on(&motion.before, reached);
            is_new.then_some(Milestone::Skipped(next))
        } else if next < STAGES.len() {
            self.stage = next;
            Some(Milestone::Reached(next))
        } else {
            self.is_over = true;
            let Self { ticks, falls, is_practice, .. } = *self;
            Some(Milestone::Finished { ticks, falls, is_practice })
        }
    }
}

fn stands_on(walker: &Walker, index: usize) -> bool {
    walker.on_ground && walker.position.y == pad(index).y && is_over(pad(index), walker.position)
}

fn is_over(pad: DVec3, feet: DVec3) -> bool {
    (feet - pad).with_y(0.0).abs().max_element() < PAD_REACH
}
