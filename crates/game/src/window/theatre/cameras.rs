//! The three ways to watch a playback.

use std::time::Duration;

use glam::{DVec2, DVec3};
use scree_physics::{Aabb, Keys, look_direction};
use scree_practice::{Playback, Reel};
use scree_render::Camera;
use scree_settings::Settings;
use scree_world::Region;

use crate::window::figure::draw_back;
use crate::window::input::ControlState;

/// In blocks a second. Sprinting trebles it.
const FLYING_SPEED: f64 = 8.0;
const BOOMS: std::ops::RangeInclusive<f64> = 1.5..=200.0;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// Circles the player, or else the middle of the scene.
    Following,
    FirstPerson,
    Free {
        eye: DVec3,
    },
}

pub(super) struct Cameras {
    mode: Mode,
    /// Its yaw and pitch are those of a camera that follows or is free.
    head: ControlState,
    /// How far a following camera stands back, in blocks.
    boom: f64,
    middle: DVec3,
    is_flying: bool,
}

impl Cameras {
    pub(super) fn on(reel: &Reel, built: Option<Region>) -> Self {
        let drops = reel.drops(1.0).map(|drop| Aabb::new(drop.position, drop.position));
        let around = drops.reduce(|a, b| Aabb::new(a.min.min(b.min), a.max.max(b.max)));
        let scene = around.or(built.map(Region::bounds)).unwrap_or(Aabb::UNIT);
        let boom = if reel.player().is_some() { 6.0 } else { 4.0 + scene.min.distance(scene.max) };
        Self {
            mode: Mode::Following,
            head: ControlState::arriving([reel.look(1.0)[0] + 40.0, 25.0], 0),
            boom: boom.clamp(6.0, 80.0),
            middle: scene.centre(),
            is_flying: false,
        }
    }

    pub(super) fn title(&self) -> &'static str {
        match self.mode {
            Mode::Following => "following",
            Mode::FirstPerson => "first person",
            Mode::Free { .. } => "free",
        }
    }

    pub(super) fn is_first_person(&self) -> bool {
        self.mode == Mode::FirstPerson
    }

    pub(super) fn is_flying(&self) -> bool {
        self.is_flying
    }

    /// How far must be seen for the subject to be clear of the fog, in columns.
    pub(super) fn least_distance(&self) -> u8 {
        (self.boom / 8.0) as u8
    }

    /// Its field of view is left to the caller.
    pub(super) fn camera(&self, playback: &Playback) -> Camera {
        let (reel, progress) = (playback.reel(), playback.progress());
        let at = |eye, [yaw, pitch]: [f32; 2]| Camera { eye, yaw, pitch, ..Camera::default() };
        let look @ [yaw, pitch] = [self.head.yaw, self.head.pitch];
        match (self.mode, reel.viewpoint(progress)) {
            (Mode::Free { eye }, _) => at(eye, look),
            (Mode::FirstPerson, Some(view)) => at(view.eye, reel.look(progress)),
            (_, Some(view)) => draw_back(
                at(view.feet.lerp(view.eye, 0.7), look),
                self.boom,
                &playback.world().terrain(),
            ),
            (_, None) => at(self.middle - look_direction(yaw, pitch) * self.boom, look),
        }
    }

    pub(super) fn switch(&mut self, playback: &Playback) {
        match self.mode {
            Mode::Following if playback.reel().player().is_some() => self.mode = Mode::FirstPerson,
            Mode::Free { .. } => self.mode = Mode::Following,
            _ => {
                // It starts from outside the body.
                self.mode = Mode::Following;
                self.set_free(playback);
            }
        }
    }

    /// `drag` is in pixels, and `scroll` in notches towards the subject.
    pub(super) fn steer(
        &mut self,
        drag: DVec2,
        scroll: f64,
        settings: &Settings,
        playback: &Playback,
    ) {
        match &mut self.mode {
            Mode::FirstPerson if drag != DVec2::ZERO => {
                [self.head.yaw, self.head.pitch] = playback.reel().look(1.0);
                self.mode = Mode::Following;
            }
            Mode::FirstPerson => {}
            Mode::Following => {
                self.boom = (self.boom * 0.85_f64.powf(scroll)).clamp(*BOOMS.start(), *BOOMS.end());
            }
            Mode::Free { eye } => *eye += look_direction(self.head.yaw, self.head.pitch) * scroll,
        }
        // A drag, unlike a held mouse, ends at the edge of the window.
        self.head.turn(drag * 2.0, settings);
    }

    /// Any key for walking sets the camera free.
    pub(super) fn fly(&mut self, keys: Keys, elapsed: Duration, playback: &Playback) {
        let held = |key| f64::from(u8::from(keys.contains(key)));
        let (ahead, right) =
            (held(Keys::FORWARD) - held(Keys::BACK), held(Keys::RIGHT) - held(Keys::LEFT));
        self.is_flying = (ahead, right) != (0.0, 0.0);
        if self.is_flying {
            let eye = self.set_free(playback);
            let (yaw, pitch) = (self.head.yaw, self.head.pitch);
            let way = look_direction(yaw, pitch) * ahead + look_direction(yaw + 90.0, 0.0) * right;
            let speed = FLYING_SPEED * (1.0 + 2.0 * held(Keys::SPRINT));
            self.mode = Mode::Free { eye: eye + way.normalize() * speed * elapsed.as_secs_f64() };
        }
    }

    /// Leaves the view as it is, and gives where that is from.
    fn set_free(&mut self, playback: &Playback) -> DVec3 {
        let Camera { eye, yaw, pitch, .. } = self.camera(playback);
        (self.mode, self.head.yaw, self.head.pitch) = (Mode::Free { eye }, yaw, pitch);
        eye
    }
}
