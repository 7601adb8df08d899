//! What the game tells the mixer, once a frame.

use glam::DVec3;
use scree_physics::look_direction;

use crate::Sound;

/// How far to one side a sound may lie. One that is in a single ear is tiring on headphones.
const WIDEST_PAN: f64 = 0.85;

/// It holds the whole state, so one that is lost costs nothing but its own sounds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// In percent.
    pub volume: u32,
    /// Whether the player pressed something in the interface.
    pub clicked: bool,
    /// `None` outside a world.
    pub world: Option<Moment>,
}

/// One frame of a world, as it is heard.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    pub ear: Ear,
    pub is_paused: bool,
    pub is_under_water: bool,
    /// From 0 in the open to 1 deep in a cave.
    pub echo: f32,
    /// The sounds that start now.
    pub plays: Vec<Play>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ear {
    pub position: DVec3,
    /// In degrees.
    pub yaw: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub sound: Sound,
    pub place: Place,
    /// Multiplies its amplitude.
    pub gain: f32,
    /// Multiplies its speed.
    pub pitch: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    At(DVec3),
    /// It goes with the listener, from -1 at their left to 1 at their right.
    Beside(f32),
}

impl Play {
    pub fn at(sound: Sound, position: DVec3) -> Self {
        Self { sound, place: Place::At(position), gain: 1.0, pitch: 1.0 }
    }

    pub fn beside(sound: Sound, pan: f32) -> Self {
        Self { sound, place: Place::Beside(pan), gain: 1.0, pitch: 1.0 }
    }

    #[must_use]
    pub fn with_gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    #[must_use]
    pub fn with_pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }
}

impl Ear {
    /// The share of a sound's amplitude that arrives.
    pub(crate) fn gain(&self, play: &Play) -> f32 {
        // It is whole within a sixth of its reach, halves as the distance doubles, and tapers to 0.
        let far = self.remoteness(play);
        play.gain * (1.0 / (6.0 * far).max(1.0)) * (1.0 - far * far)
    }

    /// From 0 at the ear to 1 at the end of the sound's reach.
    pub(crate) fn remoteness(&self, play: &Play) -> f32 {
        match play.place {
            Place::At(at) => (at.distance(self.position) / play.sound.reach()).min(1.0) as f32,
            Place::Beside(_) => 0.0,
        }
    }

    pub(crate) fn pan(&self, play: &Play) -> f32 {
        match play.place {
            Place::At(at) => {
                let offset = at - self.position;
                // What is within the body is in both ears, and does not leap from one to the other.
                let direction = offset / offset.length().max(1.5);
                (direction.dot(look_direction(self.yaw + 90.0, 0.0)) * WIDEST_PAN) as f32
            }
            Place::Beside(pan) => pan,
        }
    }
}
