//! Every kind of sound, with how loud it is, how far it carries and how often it may come.

use scree_blocks::Material;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Step(Material),
    /// The end of a long fall.
    Land(Material),
    /// One blow of mining.
    Dig(Material),
    Break(Material),
    Place(Material),
    Open(Hinge),
    Shut(Hinge),
    Scoop(Liquid),
    Pour(Liquid),
    Pickup,
    Splash,
    /// One of swimming, or a step in the shallows.
    Stroke,
    /// Breath lost under water.
    Bubbles,
    Hurt,
    Bite,
    ToolBreak,
    Flint,
    Fuse,
    Fizz,
    Explosion,
    /// A button of the interface.
    Click,
    Bird,
    Drip,
    // The rest are swells. Each begins as the last is at its height, so that they sound as one.
    Breeze,
    Gale,
    Crickets,
    Cave,
    Depths,
    Stream,
    Lava,
    Fire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hinge {
    Door,
    Gate,
    Trapdoor,
    Chest,
    Iron,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Liquid {
    Water,
    Lava,
}

impl Sound {
    pub const MATERIALS: [Material; 10] = {
        use Material::*;
        [Stone, Wood, Earth, Foliage, Sand, Snow, Glass, Metal, Wool, Slime]
    };

    pub fn all() -> impl Iterator<Item = Self> {
        use Sound::*;
        let hinges = [Hinge::Door, Hinge::Gate, Hinge::Trapdoor, Hinge::Chest, Hinge::Iron];
        let struck = [Step, Land, Dig, Break, Place].map(|action| Self::MATERIALS.map(action));
        let swung = [Open, Shut].map(|action| hinges.map(action));
        let carried = [Scoop, Pour].map(|action| [Liquid::Water, Liquid::Lava].map(action));
        let single = [
            Pickup, Splash, Stroke, Bubbles, Hurt, Bite, ToolBreak, Flint, Fuse, Fizz, Explosion,
            Click, Bird, Drip, Breeze, Gale, Crickets, Cave, Depths, Stream, Lava, Fire,
        ];
        let kinds = [struck.as_flattened(), swung.as_flattened(), carried.as_flattened(), &single];
        kinds.concat().into_iter()
    }

    /// What every take of it is brought to, in the decibels of [`loudness`](crate::loudness).
    pub fn level(self) -> f32 {
        match self {
            Self::Explosion => -13.0,
            Self::Hurt => -21.0,
            Self::Splash | Self::ToolBreak | Self::Break(_) => -23.0,
            Self::Land(_) | Self::Shut(_) => -24.0,
            Self::Place(_) | Self::Pickup | Self::Fuse => -25.0,
            Self::Open(_) | Self::Scoop(_) | Self::Pour(_) => -26.0,
            Self::Bite | Self::Bubbles | Self::Flint | Self::Fizz | Self::Dig(_) => -28.0,
            Self::Step(_) | Self::Stroke | Self::Click | Self::Bird => -32.0,
            Self::Stream | Self::Lava => -34.0,
            Self::Gale | Self::Fire => -36.0,
            Self::Drip | Self::Depths => -39.0,
            Self::Breeze => -45.0,
            Self::Crickets | Self::Cave => -47.0,
        }
    }

    /// The distance at which it has died away, in blocks.
    pub fn reach(self) -> f64 {
        match self {
            Self::Explosion => 96.0,
            Self::Bird => 40.0,
            Self::Fuse | Self::Drip => 28.0,
            Self::Stream | Self::Lava => 14.0,
            Self::Fire => 10.0,
            _ => 20.0,
        }
    }

    /// The least time between two of it, in seconds. Any nearer, and they only sound louder.
    pub(crate) fn least_gap(self) -> f64 {
        match self {
            Self::Fuse => 0.25,
            Self::Fizz | Self::Splash => 0.2,
            Self::Explosion => 0.12,
            _ => 0.07,
        }
    }

    /// How long it lasts, in seconds, if it is a swell.
    pub fn swell(self) -> Option<f32> {
        match self {
            Self::Breeze | Self::Gale | Self::Crickets | Self::Cave => Some(4.0),
            Self::Depths | Self::Stream | Self::Lava | Self::Fire => Some(2.0),
            _ => None,
        }
    }
}
