//! Gaining and losing speed on land, in the air and on ladders.

use glam::{DVec3, IVec3};

use super::flight::FLIGHT_SPEED;
use super::swimming::SHALLOW;
use super::{Keys, Tick, Wall};
use crate::footing::FLOOR_DEPTH;
use crate::terrain::{block, cell_of};
use crate::{Aabb, Climbable, Surface, Terrain, Traction};

/// The share of sideways speed that the air leaves each tick. The floor's slip multiplies it.
const AIR_DRAG: f32 = 0.91;
pub(super) const FALL_DRAG: f64 = 0.98_f32 as f64;
const LADDER_SPEED: f64 = 0.15_f32 as f64;

impl<T: Terrain> Tick<'_, T> {
    pub(super) fn cut_off_small_speeds(&mut self) {
        let velocity = &mut self.body.velocity;
        if velocity.x * velocity.x + velocity.z * velocity.z < 9e-6 {
            (velocity.x, velocity.z) = (0.0, 0.0);
        }
        if velocity.y.abs() < 0.003 {
            velocity.y = 0.0;
        }
    }

    pub(super) fn jump(&mut self) {
        self.body.jump_cooldown = self.body.jump_cooldown.saturating_sub(1);
        if !self.holds(Keys::JUMP) || self.body.flying {
            self.body.jump_cooldown = 0;
            return;
        }
        let is_afloat = |depth: f64| depth > if self.body.on_ground { SHALLOW } else { 0.0 };
        if [self.body.water_depth, self.body.lava_depth].into_iter().flatten().any(is_afloat) {
            self.body.velocity.y += 0.04_f32 as f64;
        } else if self.body.on_ground && self.body.jump_cooldown == 0 {
            self.leap();
            self.body.jump_cooldown = 10;
        }
    }

    pub(super) fn leap(&mut self) {
        let speed = self.tuning.jump_speed * self.body.footing().jump_factor(self.terrain);
        self.body.velocity.y = self.body.velocity.y.max(f64::from(speed));
        if self.body.sprinting {
            self.body.velocity += self.yaw.turn(0.0, 0.2);
        }
        self.outcome.jumped = true;
    }

    pub(super) fn travel(&mut self) {
        if self.body.swimming {
            self.steer_swimmer();
        }
        if self.body.flying {
            self.travel_in_flight();
        } else if self.body.is_in_water() {
            self.travel_in_water();
        } else if self.body.is_in_lava() {
            self.travel_in_lava();
        } else {
            self.travel_on_land_or_in_air();
        }
    }

    pub(super) fn travel_on_land_or_in_air(&mut self) {
        let drag = match (self.body.on_ground, self.tuning.traction) {
            (false, _) => self.push_on_air(),
            (true, Traction::Friction) => self.push_on_floor(),
            (true, Traction::Glide { acceleration, kept }) => self.glide(acceleration, kept),
        };
        if self.is_on_ladder() {
            self.hold_ladder();
        }
        self.make_move();
        if (self.body.wall != Wall::Missed || self.holds(Keys::JUMP)) && self.is_on_ladder() {
            self.body.velocity.y = 0.2;
        }
        self.body.velocity.y -= self.tuning.gravity;
        self.body.velocity *= DVec3::new(drag, FALL_DRAG, drag);
    }

    /// Like the two ways of pushing below, returns the drag that follows the move.
    fn push_on_air(&mut self) -> f64 {
        self.accelerate(match (self.body.flying, self.body.sprinting) {
            (false, false) => 0.02,
            (false, true) => 0.025_999_999,
            (true, false) => FLIGHT_SPEED,
            (true, true) => FLIGHT_SPEED * 2.0,
        });
        f64::from(AIR_DRAG)
    }

    fn push_on_floor(&mut self) -> f64 {
        let slip = self.body.footing().block_at_depth(self.terrain, FLOOR_DEPTH).surface.slip;
        self.accelerate(self.gait_speed() * (0.216_000_02 / (slip * slip * slip)));
        f64::from(slip * AIR_DRAG)
    }

    fn glide(&mut self, acceleration: f64, kept: f64) -> f64 {
        let Some(heading) = self.heading().try_normalize() else { return kept };
        // Java's top speed with one key held. Two keys give no more here.
        let one_key =
            self.thrust.length().min(if self.thrust.length() < 0.5 { 0.294 } else { 0.98 });
        let top = f64::from(self.gait_speed() * one_key / (1.0 - Surface::PLAIN.slip * AIR_DRAG));
        let sideways = self.body.velocity.with_y(0.0);
        // Speed over the top, as after a sprint, glides away and is not cut off.
        let limit = top.max(sideways.length() * kept);
        let pushed = sideways + heading * acceleration;
        let scale = (limit / pushed.length()).min(1.0);
        self.body.velocity = (pushed * scale).with_y(self.body.velocity.y);
        1.0
    }

    fn gait_speed(&self) -> f32 {
        let boost = if self.body.sprinting { 1.0 + 0.3_f32 as f64 } else { 1.0 };
        (f64::from(self.tuning.walk_speed) * boost) as f32
    }

    /// The push of the keys, as a level vector in the world.
    pub(super) fn heading(&self) -> DVec3 {
        self.yaw.turn(f64::from(self.thrust.x), f64::from(self.thrust.y))
    }

    pub(super) fn accelerate(&mut self, rate: f32) {
        let mut thrust = self.thrust.as_dvec2();
        if thrust.length_squared() > 1.0 {
            thrust /= thrust.length();
        }
        thrust *= f64::from(rate);
        self.body.velocity += self.yaw.turn(thrust.x, thrust.y);
    }

    #[inline]
    pub(super) fn is_on_ladder(&self) -> bool {
        let point = Aabb::new(self.body.position, self.body.position);
        let feet = cell_of(self.body.position);
        !self.body.flying
            && !self.survey.rules_out_contact(&point)
            && block(self.terrain, feet).climbable.is_some_and(|climbable| match climbable {
                Climbable::Hatch(facing) => {
                    block(self.terrain, feet - IVec3::Y).climbable
                        == Some(Climbable::Ladder(facing))
                }
                Climbable::Ladder(_) | Climbable::Vine => true,
            })
    }

    fn hold_ladder(&mut self) {
        let slowest_descent = if self.holds(Keys::SNEAK) { 0.0 } else { -LADDER_SPEED };
        let velocity = &mut self.body.velocity;
        velocity.x = velocity.x.clamp(-LADDER_SPEED, LADDER_SPEED);
        velocity.z = velocity.z.clamp(-LADDER_SPEED, LADDER_SPEED);
        velocity.y = velocity.y.max(slowest_descent);
        self.body.fall_distance = 0.0;
    }
}
