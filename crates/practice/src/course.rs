//! Our own course: its stages, and one player's way through them.

use glam::{DVec3, dvec3};
use scree_protocol::Spot;
use scree_scenario::Scenario;

use crate::{Checkpoint, Motion};

/// From the middle of a pad to where a body's box leaves it.
const PAD_REACH: f64 = 2.8;
/// This far below both ends of a stage, a player has fallen.
const FALL: f64 = 7.0;
/// Enough to see the first jump, in degrees.
const PITCH: f32 = 12.0;

/// The blocks, and steps that finish it.
pub fn course() -> Scenario {
    let text = include_bytes!("../../../scenarios/course.json");
    Scenario::parse("course.json", text).expect("a test runs the course")
}

pub struct Stage {
    pub name: &'static str,
    pub advice: &'static str,
    /// The middle of the top of the pad that it starts from.
    pad: DVec3,
    yaw: f32,
}

pub const STAGES: [Stage; 8] = [
    Stage {
        name: "First hops",
        advice: "Walk and jump. No sprint is needed yet",
        pad: dvec3(0.5, 64.0, 0.5),
        yaw: 0.0,
    },
    Stage {
        name: "Slabs and stairs",
        advice: "Sprint from here on",
        pad: dvec3(0.5, 65.0, 21.5),
        yaw: 0.0,
    },
    Stage {
        name: "Posts and panes",
        advice: "Turn left. Let go of forward in the air to land on a post",
        pad: dvec3(0.5, 67.0, 47.5),
        yaw: -90.0,
    },
    Stage {
        name: "Ladders",
        advice: "Jump at a ladder and keep walking into it",
        pad: dvec3(25.5, 68.0, 47.5),
        yaw: -90.0,
    },
    Stage {
        name: "Slime",
        advice: "Turn left, jump down on to the slime, and ride the bounce",
        pad: dvec3(46.5, 75.0, 47.5),
        yaw: 180.0,
    },
    Stage {
        name: "Ice",
        advice: "It is slow to start and slow to stop, so keep going",
        pad: dvec3(46.5, 69.0, 23.5),
        yaw: 180.0,
    },
    Stage {
        name: "Head-hitters",
        advice: "Turn left. A low roof cuts a jump short, so jump late",
        pad: dvec3(46.5, 69.0, -3.5),
        yaw: 90.0,
    },
    Stage {
        name: "The long jump",
        advice: "Turn left. The last gap is four blocks: jump at the very edge",
        pad: dvec3(21.5, 69.0, -3.5),
        yaw: 0.0,
    },
];
const FINISH: DVec3 = dvec3(21.5, 69.0, 20.5);

impl Stage {
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { spot: Spot { feet: self.pad, flying: false }, look: [self.yaw, PITCH] }
    }
}

/// Something that has happened on the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// They have come to the pad of this one of the [`STAGES`].
    Reached(usize),
    Fell,
    /// The attempt is over, and the next begins at the first pad.
    Finished {
        ticks: u32,
        falls: u32,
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
}

impl Attempt {
    pub fn follow(&mut self, motion: &Motion) -> Option<Milestone> {
        let (feet, start) = (motion.after.position, STAGES[0].pad);
        let stands_on =
            |pad: DVec3| motion.after.on_ground && feet.y == pad.y && is_over(pad, feet);
        if stands_on(start) && (self.stage == 0 || self.is_over) {
            *self = Self::default();
        } else if !self.is_over && (self.ticks > 0 || !is_over(start, feet)) {
            self.ticks += 1;
        }

        let next = STAGES.get(self.stage + 1).map_or(FINISH, |stage| stage.pad);
        let depth = STAGES[self.stage].pad.y.min(next.y) - FALL;
        if feet.y < depth && (motion.before.position.y >= depth || motion.is_teleport) {
            self.falls += u32::from(!self.is_over);
            Some(Milestone::Fell)
        } else if self.is_over || !stands_on(next) {
            None
        } else if self.stage + 1 < STAGES.len() {
            self.stage += 1;
            Some(Milestone::Reached(self.stage))
        } else {
            self.is_over = true;
            Some(Milestone::Finished { ticks: self.ticks, falls: self.falls })
        }
    }
}

fn is_over(pad: DVec3, feet: DVec3) -> bool {
    (feet - pad).with_y(0.0).abs().max_element() < PAD_REACH
}
