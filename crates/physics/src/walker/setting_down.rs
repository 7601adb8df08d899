//! Putting a walker somewhere, as if it had long been there.

use glam::DVec3;

use super::survey::Survey;
use super::travel::FALL_DRAG;
use super::{Input, Tick, Walker};
use crate::footing::Footing;
use crate::limits::sane_velocity;
use crate::sweep::clip;
use crate::{Terrain, Tuning};

impl Walker {
    /// A [`teleport`](Self::teleport) that also finds the pose that fits and any ground right under
    /// the feet, so that the very next tick can be a jump.
    pub fn set_down(&mut self, position: DVec3, tuning: &Tuning, terrain: &impl Terrain) {
        self.teleport(position);
        let input = Input::new(self.last_keys, 0.0, 0.0);
        let survey = Survey::of_nothing(terrain);
        let mut tick = Tick::new(self, input, tuning.walker.sanitised(), &survey);
        tick.choose_pose();
        let bounds = tick.bounds();
        let weight = sane_velocity(DVec3::ZERO.with_y(-tick.tuning.gravity * FALL_DRAG));
        if !self.flying && weight.y < 0.0 && clip(terrain, bounds, weight).y == 0.0 {
            self.support = Footing::landed(terrain, self.position, bounds, DVec3::ZERO).support;
            (self.on_ground, self.velocity.y) = (true, weight.y);
        }
    }
}
