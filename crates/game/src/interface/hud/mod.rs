//! What shows how a player is faring, over the world.

mod gauges;
mod overlays;
mod spills;

use scree_protocol::{GameMode, SLEEP_TICKS};

pub(super) use self::gauges::HEIGHT as GAUGES_HEIGHT;
use super::Readings;
use super::pen::Pen;
use super::sprites::Sprites;

const FLINCH_SECONDS: f32 = 0.5;
const FLINCH_DEGREES: f32 = 6.0;
const WAKING_SECONDS: f32 = 0.8;

#[derive(Default)]
pub(crate) struct Hud {
    /// As of the last frame.
    health: Option<f32>,
    health_before_blow: f32,
    /// From 1 at a blow to 0 once it has passed.
    flinch: f32,
    /// How far the player's eyes are shut, from 0 to 1.
    drowse: f32,
    seconds: f32,
}

impl Hud {
    /// How far a blow has knocked the head aside, in degrees.
    pub(crate) fn tilt(&self) -> f32 {
        FLINCH_DEGREES * (self.flinch.powi(3) * std::f32::consts::PI).sin()
    }

    /// From 1 at a blow to 0 once it has passed.
    pub(crate) fn flinch(&self) -> f32 {
        self.flinch
    }

    /// Call once a frame, whatever is shown.
    pub(super) fn note(&mut self, readings: &Readings<'_>) {
        let (vitals, seconds) = (readings.client.player.vitals, readings.frame_time.as_secs_f32());
        self.seconds += seconds;
        self.flinch = (self.flinch - seconds / FLINCH_SECONDS).max(0.0);
        let before = self.health.replace(vitals.health).unwrap_or(0.0);
        if vitals.health < before {
            (self.flinch, self.health_before_blow) = (1.0, before);
        }
        self.drowse = match vitals.sleep {
            Some(sleep) => f32::from(sleep.ticks) / f32::from(SLEEP_TICKS),
            None => (self.drowse - seconds / WAKING_SECONDS).max(0.0),
        };
    }

    /// What the player feels. It lies under every screen, so that none hides a danger.
    pub(super) fn draw_overlays(&self, pen: &Pen, sprites: &mut Sprites, readings: &Readings<'_>) {
        if readings.client.player.vitals.burning > 0 {
            overlays::flames(pen, sprites, self.seconds);
        }
        if self.flinch > 0.0 {
            overlays::pain(pen, self.flinch);
        }
        if self.drowse > 0.0 {
            overlays::eyelids(pen, self.drowse);
        }
    }

    pub(super) fn draw(&self, pen: &Pen, sprites: &mut Sprites, readings: &Readings<'_>) {
        let player = &readings.client.player;
        spills::draw(pen, sprites, readings);
        if player.mode == GameMode::Survival {
            let lost = if self.flinch > 0.0 { self.health_before_blow } else { 0.0 };
            gauges::draw(pen, sprites, player.vitals, lost, self.seconds);
        }
    }
}
