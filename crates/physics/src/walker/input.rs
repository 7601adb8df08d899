//! What a walker is told to do in one tick.

use std::ops::{BitOr, BitOrAssign};

use glam::Vec2;

/// A set of movement keys. Join them with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Keys(u8);

impl Keys {
    /// No key.
    pub const NONE: Self = Self(0);
    /// Walk the way it faces. Pressed twice within seven ticks, it starts a sprint.
    pub const FORWARD: Self = Self(1);
    /// Walk backward.
    pub const BACK: Self = Self(1 << 1);
    /// Step to the left.
    pub const LEFT: Self = Self(1 << 2);
    /// Step to the right.
    pub const RIGHT: Self = Self(1 << 3);
    /// Jump, swim up, climb or fly up. Pressed twice within seven ticks, it starts or ends flight.
    pub const JUMP: Self = Self(1 << 4);
    /// Crouch and keep off edges, hold on to a ladder, dive or fly down.
    pub const SNEAK: Self = Self(1 << 5);
    /// Start a sprint, which lasts until the walker stops or hits a wall.
    pub const SPRINT: Self = Self(1 << 6);

    /// The set as one number, for sending or saving. [`FORWARD`](Self::FORWARD) is the lowest bit,
    /// and then come back, left, right, jump, sneak and sprint.
    pub const fn bits(self) -> u32 {
        self.0 as u32
    }

    /// The set that [`bits`](Self::bits) gave. Unknown bits are ignored.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits as u8 & 0x7f)
    }

    /// Whether all of `keys` are in the set.
    #[inline]
    pub const fn contains(self, keys: Self) -> bool {
        self.0 & keys.0 == keys.0
    }

    /// 1, 0 or −1, from a pair of keys that work against each other.
    #[inline]
    pub(super) fn balance(self, plus: Self, minus: Self) -> f32 {
        f32::from(i8::from(self.contains(plus)) - i8::from(self.contains(minus)))
    }

    pub(super) fn is_going_forward(self) -> bool {
        self.balance(Self::FORWARD, Self::BACK) > 0.0
    }

    /// The (left, forward) push of the keys: 0.98 for one key and 1 for two. It is all in `f32`,
    /// and in this order, since the rounding shows in positions.
    #[inline]
    pub(super) fn thrust(self, slowed: bool, occupied: bool) -> Vec2 {
        let keys = Vec2::new(
            self.balance(Self::LEFT, Self::RIGHT),
            self.balance(Self::FORWARD, Self::BACK),
        );
        if keys == Vec2::ZERO {
            return keys;
        }
        let scaled = keys / keys.length() * 0.98 * if occupied { 0.2 } else { 1.0 };
        let scaled = scaled * if slowed { 0.3 } else { 1.0 };
        let length = scaled.length();
        let unit = scaled * (1.0 / length);
        let slope = unit.abs().min_element() / unit.abs().max_element();
        unit * (length * (1.0 + slope * slope).sqrt()).min(1.0)
    }
}

impl BitOr for Keys {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Keys {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// The keys held and the direction of the look, for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Input {
    /// The keys that are held.
    pub keys: Keys,
    /// In degrees: 0 faces +z and 90 faces −x.
    pub yaw: f32,
    /// In degrees: positive looks down. It steers only a swimmer.
    pub pitch: f32,
}

impl Input {
    /// An angle that is not finite counts as 0.
    pub const fn new(keys: Keys, yaw: f32, pitch: f32) -> Self {
        Self { keys, yaw, pitch }
    }
}
