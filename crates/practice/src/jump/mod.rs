//! Measures jumps against the collision boxes that they leave and land on.

mod flight;
mod ledge;

use glam::{DVec2, DVec3};
use scree_physics::{Terrain, Tuning};

use self::flight::Flight;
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
    /// They came down with no edge to make.
    Plain,
    Ladder,
    /// In water or lava.
    Splash,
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
    last_jump: Option<Jump>,
}

impl Meter {
    /// The last one whose outcome is known. A miss is known before the fall has ended.
    pub fn jump(&self) -> Option<Jump> {
        self.flight.as_ref().and_then(Flight::miss_so_far).or(self.last_jump)
    }

    /// How many ticks the jump that is under way has lasted.
    pub fn air_ticks(&self) -> Option<u32> {
        self.flight.as_ref().map(Flight::ticks)
    }

    /// `terrain` is as the tick left it.
    pub(crate) fn follow(&mut self, motion: Motion, tuning: &Tuning, terrain: &impl Terrain) {
        self.motion = motion;
        if motion.is_teleport || motion.after.flying {
            self.last_jump = self.jump();
            self.flight = None;
        }
        self.flight = self.flight.take().or_else(|| Flight::beginning(&motion, tuning, terrain));
        if let Some(jump) = self.flight.as_mut().and_then(|it| it.follow(&motion, tuning, terrain))
        {
            (self.flight, self.last_jump) = (None, Some(jump));
        }
    }
}
