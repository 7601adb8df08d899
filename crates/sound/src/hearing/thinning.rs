//! Keeps a flood of happenings down to what an ear could tell apart.

use fastrand::Rng;

use crate::{Ear, Play, Sound};

/// Anything fainter is not worth making.
const FAINTEST: f32 = 0.01;

/// Pickups that come together are heard one after another, this many seconds apart.
const POP_GAP: f64 = 0.065;
const MOST_POPS_OWED: u8 = 4;
/// A pickup within this many seconds of the last is a note higher.
const RUN_GAP: f64 = 0.6;
/// The notes of a run, in semitones. A long run stays among the top three.
const SCALE: [f32; 6] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0];

pub(super) struct Thinning {
    /// Each sound that has only just started, with when the next may and how much of it arrived.
    recent: Vec<(Sound, f64, f32)>,
    /// The pickup that is still to be heard, and how many times.
    owed: Option<(Play, u8)>,
    /// When the last was heard, and its place in the scale.
    last_pop: Option<(f64, usize)>,
    dice: Rng,
}

impl Thinning {
    pub(super) fn new(seed: u64) -> Self {
        Self { recent: Vec::new(), owed: None, last_pop: None, dice: Rng::with_seed(seed) }
    }

    /// Keeps the loudest of each sound, unless one about as loud has only just started.
    pub(super) fn thin(&mut self, plays: Vec<Play>, ear: Ear, now: f64) -> Vec<Play> {
        let mut loudest: Vec<(Play, f32)> = Vec::new();
        for play in plays {
            let gain = ear.gain(&play);
            match loudest.iter_mut().find(|(known, _)| known.sound == play.sound) {
                _ if gain < FAINTEST => {}
                _ if play.sound == Sound::Pickup => {
                    let owed = self.owed.map_or(0, |(_, count)| count);
                    self.owed = Some((play, MOST_POPS_OWED.min(owed + 1)));
                }
                Some(known) if gain > known.1 => *known = (play, gain),
                Some(_) => {}
                None => loudest.push((play, gain)),
            }
        }

        self.recent.retain(|&(_, next, _)| now < next);
        loudest.retain(|&(play, gain)| {
            !self.recent.iter().any(|&(sound, _, heard)| sound == play.sound && gain < 2.0 * heard)
        });
        for &(Play { sound, .. }, gain) in &loudest {
            // With even gaps, a chain of explosions would beat like an engine.
            self.recent.push((sound, now + sound.least_gap() * (1.0 + self.dice.f64()), gain));
        }
        loudest.into_iter().map(|(play, _)| play).chain(self.pop(now)).collect()
    }

    fn pop(&mut self, now: f64) -> Option<Play> {
        let (play, count) = self.owed?;
        let note = match self.last_pop {
            Some((then, _)) if now - then < POP_GAP => return None,
            Some((then, note)) if now - then < RUN_GAP && note + 1 < SCALE.len() => note + 1,
            Some((then, _)) if now - then < RUN_GAP => SCALE.len() - 3,
            _ => 0,
        };
        self.owed = (count > 1).then_some((play, count - 1));
        self.last_pop = Some((now, note));
        Some(play.with_pitch((SCALE[note] / 12.0).exp2()))
    }
}
