//! One move: from the velocity to a new position, and what the walker ran into.

use glam::DVec3;

use super::{Keys, Tick, Wall};
use crate::Terrain;
use crate::footing::{Footing, LANDING_DEPTH, WEB_DRAG};
use crate::limits::{sane_position, sane_velocity};
use crate::sweep::{EPSILON, clip, step_up};

impl<T: Terrain> Tick<'_, T> {
    pub(super) fn make_move(&mut self) {
        let mut wanted = sane_velocity(self.body.velocity);
        if std::mem::take(&mut self.body.webbed) {
            wanted *= WEB_DRAG;
            self.body.velocity = DVec3::ZERO;
        }
        let wanted = self.keep_off_edges(wanted);
        let moved = self.clip_or_step_up(wanted);
        self.shift(wanted, moved);
        self.note_collisions(wanted, moved);
        self.fall(moved.y);
        self.stop(wanted, moved);
    }

    fn clip_or_step_up(&mut self, wanted: DVec3) -> DVec3 {
        let bounds = self.bounds();
        let clipped = clip(self.survey, bounds, wanted);
        let is_footed = self.body.on_ground || (clipped.y != wanted.y && wanted.y < 0.0);
        if !is_footed || (clipped.x == wanted.x && clipped.z == wanted.z) {
            return clipped;
        }
        let stepped = step_up(self.terrain, bounds, wanted, clipped, self.tuning.step_height);
        let moved = stepped.unwrap_or(clipped);
        self.outcome.stepped_up = (moved.y - clipped.y).max(0.0);
        moved
    }

    /// Java Edition ignores the tiny remainder of a move that was all but stopped.
    fn shift(&mut self, wanted: DVec3, moved: DVec3) {
        let length = moved.length_squared();
        if length > EPSILON || wanted.length_squared() - length < EPSILON {
            self.path.1 = moved;
            self.body.position = sane_position(self.body.position + moved);
        }
    }

    fn note_collisions(&mut self, wanted: DVec3, moved: DVec3) {
        self.body.wall = if !is_cut(wanted.x, moved.x) && !is_cut(wanted.z, moved.z) {
            Wall::Missed
        } else if is_nearly_along(self.heading(), moved.with_y(0.0)) {
            Wall::Grazed
        } else {
            Wall::Hit
        };
        self.body.on_ground = moved.y != wanted.y && wanted.y < 0.0;
        self.body.support = if self.body.on_ground {
            Footing::landed(self.survey, self.body.position, self.bounds(), moved).support
        } else {
            None
        };
    }

    fn fall(&mut self, rise: f64) {
        const SAFE_FALL: f64 = 3.0;
        if !self.body.is_in_water() {
            self.measure_fluids();
        }
        let body = &mut *self.body;
        if !body.is_in_water() && rise < 0.0 {
            body.fall_distance -= f64::from(rise as f32);
        }
        if body.on_ground && body.fall_distance > 0.0 {
            self.outcome.fell = std::mem::take(&mut body.fall_distance);
            let surface = body.footing().block_at_depth(self.terrain, LANDING_DEPTH).surface;
            let height = self.outcome.fell * f64::from(surface.fall_height_factor);
            let damage = (height + 1e-6 - SAFE_FALL) * f64::from(surface.fall_damage_factor);
            self.outcome.fall_damage = if body.can_fly { 0 } else { damage as u32 };
        }
    }

    fn stop(&mut self, wanted: DVec3, moved: DVec3) {
        let (footing, sneaking) = (self.body.footing(), self.holds(Keys::SNEAK));
        let velocity = &mut self.body.velocity;
        if is_cut(wanted.x, moved.x) {
            velocity.x = 0.0;
        }
        if is_cut(wanted.z, moved.z) {
            velocity.z = 0.0;
        }
        if moved.y != wanted.y {
            let bounce = footing.block_at_depth(self.terrain, LANDING_DEPTH).surface.bounce;
            let bounces = bounce > 0.0 && velocity.y < 0.0 && !sneaking;
            velocity.y = if bounces { -velocity.y * f64::from(bounce) } else { 0.0 };
        }
        if !self.body.flying {
            let factor = footing.speed_factor(self.terrain);
            *velocity *= DVec3::new(factor, 1.0, factor);
        }
    }
}

fn is_cut(wanted: f64, moved: f64) -> bool {
    (wanted - moved).abs() >= 1e-5_f32 as f64
}

/// Whether two level vectors are within 8° of each other.
fn is_nearly_along(a: DVec3, b: DVec3) -> bool {
    /// The cosine of 0.13962634f radians.
    const COSINE: f64 = 0.990_268_068_892_099_5;
    let lengths = [a, b].map(DVec3::length_squared);
    lengths.iter().all(|&length| length >= 1e-5_f32 as f64)
        && a.dot(b) / (lengths[0] * lengths[1]).sqrt() > COSINE
}
