//! Our own course: its blocks and its stages.

use glam::{DVec3, dvec3};
use scree_protocol::Spot;
use scree_scenario::Scenario;

use crate::Checkpoint;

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

/// The start of this stage or, after the last, the finish.
pub(crate) fn pad(index: usize) -> DVec3 {
    STAGES.get(index).map_or(FINISH, |stage| stage.pad)
}
