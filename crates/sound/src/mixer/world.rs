//! The track of a world's sounds, and what the listener's surroundings do to it.

use fastrand::Rng;
use kira::backend::Backend;
use kira::effect::Effect;
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::effect::reverb::{ReverbBuilder, ReverbHandle};
use kira::info::Info;
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, Frame, Mix};

use super::over;
use super::voices::{MOST_VOICES, Voices};
use crate::Moment;

/// The share of the power that is echo, deep in a cave.
const DEEPEST_ECHO: f32 = 0.2;

/// Under water, little is heard above this many hertz.
const MUFFLING: f64 = 650.0;

pub(super) struct WorldTrack {
    pub voices: Voices,
    track: TrackHandle,
    reverb: ReverbHandle,
    muffler: FilterHandle,
    // What kira was last told. Telling it again would start the glide afresh.
    echo: f32,
    is_under_water: bool,
    is_paused: bool,
}

impl WorldTrack {
    pub(super) fn new<B: Backend>(manager: &mut AudioManager<B>) -> Self {
        // Voices that have been cut short take room until they have faded.
        let mut builder = TrackBuilder::new().sound_capacity(2 * MOST_VOICES);
        builder.add_built_effect(Box::new(DenormalGuard));
        let reverb = builder.add_effect(ReverbBuilder::new().feedback(0.86).damping(0.4).mix(0.0));
        let muffler = builder.add_effect(FilterBuilder::new().cutoff(MUFFLING).mix(0.0));
        Self {
            voices: Voices::default(),
            track: manager.add_sub_track(builder).expect("a new mixer has room for a track"),
            reverb,
            muffler,
            echo: 0.0,
            is_under_water: false,
            is_paused: false,
        }
    }

    pub(super) fn follow(&mut self, moment: &Moment, dice: &mut Rng) {
        self.set_paused(moment.is_paused);
        if std::mem::replace(&mut self.echo, moment.echo) != moment.echo {
            self.reverb.set_mix(Mix(moment.echo * DEEPEST_ECHO), over(800));
        }
        if self.is_under_water != moment.is_under_water {
            self.is_under_water = moment.is_under_water;
            self.muffler.set_mix(Mix(moment.is_under_water.into()), over(120));
        }
        self.voices.follow(moment.ear);
        for &play in &moment.plays {
            self.voices.start(play, dice.u64(..), &mut self.track);
        }
    }

    /// Nothing that is playing now will be heard again.
    pub(super) fn fall_silent(&mut self) {
        self.voices.stop();
        self.set_paused(true);
    }

    fn set_paused(&mut self, is_paused: bool) {
        match (std::mem::replace(&mut self.is_paused, is_paused), is_paused) {
            (false, true) => self.track.pause(over(300)),
            (true, false) => self.track.resume(over(60)),
            _ => {}
        }
    }
}

/// An echo that is left to die ends in denormal numbers, which are very slow. An offset far below
/// hearing keeps it above them.
struct DenormalGuard;

impl Effect for DenormalGuard {
    fn process(&mut self, frames: &mut [Frame], _step: f64, _info: &Info) {
        frames.iter_mut().for_each(|frame| *frame += Frame::from_mono(1e-15));
    }
}
