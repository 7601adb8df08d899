//! One drop's state, and the choice between its kinds of motion.

use std::cell::Cell as Flag;

use glam::{DVec3, IVec3};

use super::shortcuts::OpenAir;
use crate::limits::{sane_position, sane_velocity};
use crate::obstacles::Obstacles;
use crate::sweep::EPSILON;
use crate::{Aabb, Cell, DropTuning, Terrain};

/// The length of each side of a drop's box.
pub const DROP_SIZE: f64 = 0.25;

/// Where a drop is and how it is moving.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DropBody {
    pub(super) position: DVec3,
    pub(super) motion: Motion,
    pub(super) condition: Condition,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub(super) enum Motion {
    Free {
        velocity: DVec3,
    },
    /// Sliding to `spot`. `buried` turns false for the last of the way, once it is clear of blocks.
    Escaping {
        spot: DVec3,
        buried: bool,
    },
    /// Buried, with no spot near.
    Rising,
}

/// What a drop keeps even while it sleeps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Condition {
    pub health: u8,
    pub webbed: bool,
}

/// How a buried drop is getting out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Escape {
    /// It slides straight to this position.
    To(DVec3),
    /// It has found no room near it, so it rises.
    Upward,
}

/// What a tick did to a drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Moving,
    /// Nothing about it changed, so nothing will until the terrain does.
    Resting,
    Destroyed,
}

impl DropBody {
    /// A drop whose bottom face is centred on `position`. `velocity` is in blocks a tick.
    pub fn new(position: DVec3, velocity: DVec3) -> Self {
        Self {
            position: sane_position(position),
            motion: Motion::Free { velocity: sane_velocity(velocity) },
            condition: Condition { health: 5, webbed: false },
        }
    }

    /// The centre of the bottom face of its box.
    #[inline]
    pub fn position(&self) -> DVec3 {
        self.position
    }

    /// In blocks a tick, as carried into the next tick. A buried drop has none.
    #[inline]
    pub fn velocity(&self) -> DVec3 {
        match self.motion {
            Motion::Free { velocity } => velocity,
            Motion::Escaping { .. } | Motion::Rising => DVec3::ZERO,
        }
    }

    /// Its box.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        bounds_at(self.position)
    }

    /// The middle of its box.
    #[inline]
    pub fn centre(&self) -> DVec3 {
        self.position + DVec3::Y * (DROP_SIZE / 2.0)
    }

    /// Its way out, if it is buried.
    #[inline]
    pub fn escape(&self) -> Option<Escape> {
        match self.motion {
            Motion::Free { .. } => None,
            Motion::Escaping { spot, .. } => Some(Escape::To(spot)),
            Motion::Rising => Some(Escape::Upward),
        }
    }

    /// Adds to its velocity, as an explosion would. A buried drop takes no notice.
    pub fn push(&mut self, impulse: DVec3) {
        if let Motion::Free { velocity } = &mut self.motion {
            *velocity = sane_velocity(*velocity + sane_velocity(impulse));
        }
    }

    /// A body that was read from a file may hold any numbers.
    pub(super) fn sanitised(self) -> Self {
        let motion = match self.motion {
            Motion::Free { velocity } => Motion::Free { velocity: sane_velocity(velocity) },
            Motion::Escaping { spot, buried } => {
                Motion::Escaping { spot: sane_position(spot), buried }
            }
            Motion::Rising => Motion::Rising,
        };
        Self { position: sane_position(self.position), motion, ..self }
    }

    #[inline(always)]
    pub(super) fn step(
        &mut self,
        air: &mut OpenAir,
        tuning: &DropTuning,
        terrain: &impl Terrain,
    ) -> Fate {
        let is_falling = self.fall_through_open_air(air, tuning, terrain);
        let fate = if is_falling { Fate::Moving } else { self.step_near_blocks(tuning, terrain) };
        if self.position.y < tuning.void_below { Fate::Destroyed } else { fate }
    }

    /// Not inlined, so that the loop over falling drops stays small enough for the registers.
    #[inline(never)]
    fn step_near_blocks(&mut self, tuning: &DropTuning, terrain: &impl Terrain) -> Fate {
        let before = *self;
        let stepped =
            self.slide_on_plain_floor(tuning, terrain) || self.step_in_full(tuning, terrain);
        if self.condition.health == 0 {
            Fate::Destroyed
        } else if stepped && before.motion == Motion::STILL && *self == before {
            Fate::Resting
        } else {
            Fate::Moving
        }
    }

    /// The step that holds in every case. If it comes to depend on terrain that is not loaded, it
    /// is thrown away and gives `false`: the drop waits as it is.
    #[inline(never)]
    pub(super) fn step_in_full(&mut self, tuning: &DropTuning, terrain: &impl Terrain) -> bool {
        let terrain = Watched { terrain, met_unloaded: Flag::new(false) };
        let mut next = *self;
        let buried = is_buried_at(&terrain, self.position);
        if !next.escape_if_buried(buried, tuning, &terrain) {
            next.move_freely(tuning, &terrain);
        }
        if !terrain.met_unloaded.get() {
            *self = next;
        }
        !terrain.met_unloaded.get()
    }
}

impl Motion {
    pub(super) const STILL: Self = Self::Free { velocity: DVec3::ZERO };
}

#[inline]
pub(super) fn bounds_at(position: DVec3) -> Aabb {
    Aabb::standing_at(position, DROP_SIZE, DROP_SIZE)
}

#[inline]
pub(super) fn is_buried_at(terrain: &impl Terrain, position: DVec3) -> bool {
    terrain.obstruct(&bounds_at(position).shrunk(EPSILON))
}

/// A terrain that notes whether it was asked for a cell that is not loaded.
struct Watched<'a, T> {
    terrain: &'a T,
    met_unloaded: Flag<bool>,
}

impl<T: Terrain> Terrain for Watched<'_, T> {
    #[inline(always)]
    fn cell(&self, at: IVec3) -> Option<&Cell> {
        let cell = self.terrain.cell(at);
        if cell.is_none() {
            self.met_unloaded.set(true);
        }
        cell
    }
}
