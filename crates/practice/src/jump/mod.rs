//! Measures jumps against the collision boxes that they leave and land on.

mod flight;
mod ledge;
mod walk_off;

use glam::{DVec2, DVec3};
use scree_physics::{Terrain, Tuning};

use self::flight::Flight;
use self::walk_off::{WalkOff, is_adrift};
use crate::Motion;

/// Lengths are in blocks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jump {
    /// Where the feet were as the tick of the jump began.
    pub take_off: DVec3,
    pub yaw: f32,
    /// Over the ground in that tick, in blocks a tick.
    pub speed: f64,
    /// How much further they could have gone and still had ground underfoot, if an edge is near. It
    /// is below 0 for a jump on the tick after the edge.
    pub edge: Option<f64>,
    /// Where they came down, or where their feet passed what they missed, at its height.
    pub end: DVec3,
    /// From the tick of the jump to the tick of its `end`, with both.
    pub air_ticks: u32,
    pub landing: Landing,
}

impl Jump {
    /// As it stands before `motion`, its first tick.
    fn opening(motion: &Motion, landing: Landing) -> Self {
        let (start, yaw, speed) = (motion.before.position, motion.input.yaw, motion.speed());
        Self { take_off: start, yaw, speed, edge: None, end: start, air_ticks: 0, landing }
    }

    /// Over the ground.
    pub fn length(&self) -> f64 {
        (self.end - self.take_off).with_y(0.0).length()
    }

    pub fn rise(&self) -> f64 {
        self.end.y - self.take_off.y
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landing {
    /// They crossed an edge and stayed on.
    Made(Margin),
    Missed(Margin),
    /// They were stopped by the side of a ledge that they then rose above, and slid back down it.
    HitSide,
    /// They came down with no edge to make.
    Plain,
    Ladder,
    /// In water or lava.
    Splash,
    /// They are below the take-off and still in the air, and have passed no ledge.
    Falling,
    /// A teleport or flight has ended such a fall.
    Fell,
    /// One has ended the jump before that.
    CutShort,
    /// They went over an edge without jumping. The take-off is where they left it.
    NoJump,
}

/// How near a landing came to going the other way.
///
/// A tick moves a body down before it moves it sideways, so what counts is where the body was as
/// the tick of the landing began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margin {
    /// The least shift of the whole jump, in x and z, that changes the outcome.
    pub shift: DVec2,
    /// How far the body's box overlapped the ledge in x and in z, or was clear of it if below 0.
    /// `None` where no edge is near.
    pub overlap: [Option<f64>; 2],
    /// The edge that it was decided at.
    pub side: Side,
    /// Where the feet were, at the ledge's height.
    pub feet: DVec3,
}

impl Margin {
    pub fn distance(&self) -> f64 {
        self.shift.length()
    }
}

/// An edge of a ledge, as the player who jumps at it sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Near,
    Far,
    Left,
    Right,
}

/// Follows a player tick by tick.
#[derive(Clone, Default)]
pub struct Meter {
    /// The last tick.
    pub motion: Motion,
    flight: Option<Flight>,
    walk_off: Option<WalkOff>,
    last_jump: Option<Jump>,
}

impl Meter {
    /// The last one whose outcome is known. A miss or a fall is known before it has ended.
    pub fn jump(&self) -> Option<Jump> {
        self.flight.as_ref().and_then(Flight::outcome_so_far).or(self.last_jump)
    }

    /// How many ticks the jump that is under way has lasted.
    pub fn air_ticks(&self) -> Option<u32> {
        self.flight.as_ref().map(Flight::ticks)
    }

    /// `terrain` is as the tick left it.
    pub(crate) fn follow(&mut self, motion: Motion, tuning: &Tuning, terrain: &impl Terrain) {
        self.motion = motion;
        if motion.is_teleport || motion.after.flying {
            self.last_jump = self.flight.take().map(Flight::cut_short).or(self.last_jump);
            self.walk_off = None;
        }
        self.flight = self.flight.take().or_else(|| Flight::beginning(&motion, tuning, terrain));
        let Some(flight) = &mut self.flight else { return self.follow_walk_off(tuning, terrain) };
        if let Some(jump) = flight.follow(&motion, tuning, terrain) {
            (self.flight, self.last_jump) = (None, Some(jump));
        }
    }

    fn follow_walk_off(&mut self, tuning: &Tuning, terrain: &impl Terrain) {
        let motion = &self.motion;
        let walk_off = self.walk_off.take().or_else(|| WalkOff::beginning(motion, tuning, terrain));
        let Some(mut walk_off) = walk_off else { return };
        self.last_jump = walk_off.follow(motion, tuning).or(self.last_jump);
        self.walk_off = is_adrift(&motion.after, tuning, terrain).then_some(walk_off);
    }
}
