//! The sounds that are playing: how many there may be, and where each lies as the head turns.

use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::TrackHandle;
use kira::{Decibels, Frame, Panning};

use super::over;
use crate::synth::dull;
use crate::{Ear, Place, Play, SYNTH_RATE, synthesise};

pub(super) const MOST_VOICES: usize = 24;
const MOST_OF_ONE_SOUND: usize = 4;

#[derive(Default)]
pub(super) struct Voices {
    playing: Vec<Voice>,
    ear: Ear,
}

struct Voice {
    play: Play,
    handle: StaticSoundHandle,
    seconds: f64,
}

impl Voices {
    pub(super) fn len(&self) -> usize {
        self.playing.len()
    }

    pub(super) fn follow(&mut self, ear: Ear) {
        self.playing.retain(|voice| voice.handle.state() != PlaybackState::Stopped);
        if std::mem::replace(&mut self.ear, ear) == ear {
            return;
        }
        for Voice { play, handle, .. } in &mut self.playing {
            if let Place::At(_) = play.place {
                handle.set_volume(decibels(ear.gain(play)), over(30));
                handle.set_panning(Panning(ear.pan(play)), over(30));
            }
        }
    }

    pub(super) fn start(&mut self, play: Play, seed: u64, track: &mut TrackHandle) {
        let gain = self.ear.gain(&play);
        if gain <= 0.0 || track.num_sounds() == track.sound_capacity() || !self.make_room(&play) {
            return;
        }
        let mut take = synthesise(play.sound, seed);
        dull(&mut take, self.ear.remoteness(&play));
        let data = playable(&take)
            .volume(decibels(gain))
            .panning(Panning(self.ear.pan(&play)))
            .playback_rate(f64::from(play.pitch));
        let seconds = data.duration().as_secs_f64();
        self.playing.extend(track.play(data).ok().map(|handle| Voice { play, handle, seconds }));
    }

    pub(super) fn stop(&mut self) {
        self.playing.drain(..).for_each(|mut voice| voice.handle.stop(over(10)));
    }

    /// Cuts short the faintest of its rivals if there are too many, unless `play` is fainter still.
    fn make_room(&mut self, play: &Play) -> bool {
        let is_alike = |voice: &Voice| voice.play.sound == play.sound;
        let is_common = self.playing.iter().filter(|it| is_alike(it)).count() >= MOST_OF_ONE_SOUND;
        if !is_common && self.playing.len() < MOST_VOICES {
            return true;
        }
        let level = |play: &Play| play.sound.level() + decibels(self.ear.gain(play)).0;
        // Most sounds die away as they go.
        let level_now = |voice: &Voice| {
            level(&voice.play) - 40.0 * (voice.handle.position() / voice.seconds) as f32
        };
        let rivals = self.playing.iter().enumerate().filter(|(_, it)| !is_common || is_alike(it));
        let levels = rivals.map(|(index, voice)| (index, level_now(voice)));
        let faintest = levels.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|it| it.1 < level(play));
        faintest.map(|(index, _)| self.playing.swap_remove(index).handle.stop(over(250))).is_some()
    }
}

pub(super) fn playable(take: &[f32]) -> StaticSoundData {
    StaticSoundData {
        sample_rate: SYNTH_RATE,
        frames: take.iter().copied().map(Frame::from_mono).collect(),
        settings: Default::default(),
        slice: None,
    }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}
