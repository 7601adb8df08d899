//! Turns reports into what kira plays.
//!
//! The world's sounds share a track that echoes, is muffled and pauses. It joins the interface's
//! clicks on the main track, where a limiter and the volume come last.

mod limiter;
mod voices;
mod world;

use std::time::Duration;

use fastrand::Rng;
use kira::backend::Backend;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use self::limiter::Limiter;
use self::world::WorldTrack;
use crate::{Report, Sound, synthesise};

pub struct Mixer<B: Backend> {
    pub(crate) manager: AudioManager<B>,
    world: WorldTrack,
    volume: Option<u32>,
    dice: Rng,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    /// `seed` chooses the takes. It fails if the backend has no device.
    pub fn new(seed: u64) -> Result<Self, B::Error> {
        let main_track_builder = MainTrackBuilder::new()
            .volume(Decibels::SILENCE)
            // One click at a time, or dragging a slider would buzz.
            .sound_capacity(1)
            .with_built_effect(Box::new(Limiter::default()));
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::new(settings)?;
        let world = WorldTrack::new(&mut manager);
        Ok(Self { manager, world, volume: None, dice: Rng::with_seed(seed) })
    }

    pub fn follow(&mut self, report: &Report) {
        let before = self.volume.replace(report.volume);
        if before != Some(report.volume) {
            self.manager.main_track().set_volume(volume_level(report.volume), over(15));
        }
        // A click tells how loud the new volume is, since the world is paused while it is set.
        let is_changed = before.is_some_and(|before| before != report.volume);
        if report.volume > 0 && (report.clicked || is_changed) {
            let take = synthesise(Sound::Click, self.dice.u64(..));
            let _ = self.manager.play(voices::playable(&take));
        }
        match &report.world {
            Some(moment) if report.volume > 0 => self.world.follow(moment, &mut self.dice),
            _ => self.world.fall_silent(),
        }
    }

    /// How many of the world's sounds are playing.
    pub fn voices(&self) -> usize {
        self.world.voices.len()
    }
}

/// Half way is about half as loud to the ear, and only 0 is silent.
fn volume_level(percent: u32) -> Decibels {
    Decibels((28.0 * (percent.min(100) as f32 / 100.0).log10()).max(Decibels::SILENCE.0))
}

fn over(milliseconds: u64) -> Tween {
    Tween { duration: Duration::from_millis(milliseconds), ..Tween::default() }
}
