//! What is heard when nothing happens: wind, birds, crickets, caves, water and fire.

use std::f64::consts::TAU;

use fastrand::Rng;
use glam::{DVec3, FloatExt};
use scree_blocks::Registry;
use scree_client::Client;
use scree_protocol::DAY_TICKS;

use super::surroundings::{Source, Sources, Surroundings};
use crate::{Play, Sound};

/// The seconds between two looks round. Half of every swell is a whole number of these.
const BEAT: f64 = 1.0;

/// The breeze gives way to a gale between these heights.
const GALE_HEIGHTS: [f64; 2] = [85.0, 170.0];

/// The chance of each in a beat, where there is most of it.
const BIRD_CHANCE: f32 = 0.14;
const DRIP_CHANCE: f32 = 0.16;

/// A swell that is fainter is left out.
const FAINTEST: f32 = 0.05;

pub(super) struct Ambience {
    sources: Sources,
    around: Surroundings,
    beats: u64,
    next_beat: f64,
    dice: Rng,
}

impl Ambience {
    pub(super) fn new(registry: &Registry, seed: u64) -> Self {
        let (sources, around) = (Sources::new(registry), Surroundings::default());
        Self { sources, around, beats: 0, next_beat: 0.0, dice: Rng::with_seed(seed) }
    }

    pub(super) fn echo(&self) -> f32 {
        self.around.depth
    }

    pub(super) fn stir(&mut self, client: &Client, ear: DVec3, now: f64, plays: &mut Vec<Play>) {
        if now < self.next_beat {
            return;
        }
        self.next_beat = (self.next_beat + BEAT).max(now + BEAT / 2.0);
        self.around = self.sources.survey(&client.world, ear);
        let is_under_water = client.walker().is_eye_in_water();
        let open_air = if is_under_water { 0.0 } else { self.around.openness };
        let (day, depth) = (daylight(client.time), self.around.depth);
        let height = f64::inverse_lerp(GALE_HEIGHTS[0], GALE_HEIGHTS[1], ear.y).clamp(0.0, 1.0);
        let (height, wind) = (height as f32, open_air * gust(now));

        for (sound, gain) in [
            (Sound::Breeze, wind * (1.0 - 0.6 * height) * (0.7 + 0.3 * day)),
            (Sound::Gale, wind * height),
            (Sound::Crickets, open_air * (1.0 - day) * (1.0 - height) * self.plenty(Source::Turf)),
            (Sound::Cave, depth),
            (Sound::Depths, is_under_water.into()),
        ] {
            if gain > FAINTEST && self.is_due(sound) {
                plays.push(Play::beside(sound, self.dice.f32() - 0.5).with_gain(gain));
            }
        }
        for (sound, source) in [
            (Sound::Stream, Source::Stream),
            (Sound::Lava, Source::Lava),
            (Sound::Fire, Source::Fire),
        ] {
            let patch = self.around.patch(source).filter(|_| self.is_due(sound));
            let gain = 0.6 + 0.4 * self.plenty(source);
            plays.extend(patch.map(|patch| Play::at(sound, patch.nearest).with_gain(gain)));
        }
        if self.dice.f32() < BIRD_CHANCE * open_air.sqrt() * day * self.plenty(Source::Leaves) {
            let perch = self.somewhere_round(ear + DVec3::Y * 5.0, [7.0, 20.0]);
            plays.push(Play::at(Sound::Bird, perch).with_gain(open_air.sqrt()));
        }
        if self.dice.f32() < DRIP_CHANCE * depth {
            plays.push(Play::at(Sound::Drip, self.somewhere_round(ear, [3.0, 12.0])));
        }
        self.beats += 1;
    }

    /// Whether the last of this swell is half done.
    fn is_due(&self, sound: Sound) -> bool {
        let beats = sound.swell().map(|length| (f64::from(length) / 2.0 / BEAT) as u64);
        beats.is_some_and(|beats| self.beats.is_multiple_of(beats))
    }

    /// From 0 to 1, which is as much as makes a difference.
    fn plenty(&self, source: Source) -> f32 {
        self.around.patch(source).map_or(0.0, |patch| (patch.blocks as f32 / 40.0).min(1.0))
    }

    fn somewhere_round(&mut self, centre: DVec3, [nearest, furthest]: [f64; 2]) -> DVec3 {
        let (x, z) = (TAU * self.dice.f64()).sin_cos();
        centre + DVec3::new(x, 0.0, z) * nearest.lerp(furthest, self.dice.f64())
    }
}

/// The wind rises and drops between 0.2 and 1, by two waves that seldom fall into step.
fn gust(seconds: f64) -> f32 {
    (0.6 + 0.22 * (seconds * 0.47).sin() + 0.18 * (seconds * 0.173).sin()) as f32
}

/// 1 by day and 0 by night, with a short twilight. Sunrise is at time 0.
fn daylight(time: u64) -> f32 {
    let sun_height = (TAU * (time % DAY_TICKS) as f64 / DAY_TICKS as f64).sin();
    (1.0 + 5.0 * sun_height).clamp(0.0, 1.0) as f32
}
