//! Makes sounds from noise and ringing modes. Times are in seconds, and pitches in hertz.

mod air;
mod body;
mod clip;
mod envelope;
mod filter;
mod fire;
mod hinges;
mod layers;
mod mastering;
mod materials;
mod water;

use self::clip::Clip;
pub(crate) use self::mastering::dull;
pub use self::mastering::loudness;
use crate::Sound;

/// In samples a second.
pub const SYNTH_RATE: u32 = 32_000;
const RATE: f32 = SYNTH_RATE as f32;

/// One take of `sound`, in mono. Each seed gives another, and all are equally loud.
pub fn synthesise(sound: Sound, seed: u64) -> Vec<f32> {
    let mut take = Clip::new(seed);
    let (clip, length) = (&mut take, sound.swell().unwrap_or_default());
    match sound {
        Sound::Step(material) => materials::step(clip, material),
        Sound::Land(material) => materials::land(clip, material),
        Sound::Dig(material) => materials::dig(clip, material),
        Sound::Break(material) => materials::crumble(clip, material),
        Sound::Place(material) => materials::place(clip, material),
        Sound::Open(hinge) => hinges::open(clip, hinge),
        Sound::Shut(hinge) => hinges::shut(clip, hinge),
        Sound::Scoop(liquid) => water::scoop(clip, liquid),
        Sound::Pour(liquid) => water::pour(clip, liquid),
        Sound::Splash => water::splash(clip),
        Sound::Stroke => water::stroke(clip),
        Sound::Bubbles => water::bubbles(clip),
        Sound::Drip => water::drip(clip),
        Sound::Stream => water::stream(clip, length),
        Sound::Depths => water::depths(clip, length),
        Sound::Pickup => body::pickup(clip),
        Sound::Hurt => body::hurt(clip),
        Sound::Bite => body::bite(clip),
        Sound::ToolBreak => body::tool_break(clip),
        Sound::Click => body::click(clip),
        Sound::Flint => fire::flint(clip),
        Sound::Fuse => fire::fuse(clip),
        Sound::Fizz => fire::fizz(clip),
        Sound::Explosion => fire::explosion(clip),
        Sound::Lava => fire::lava(clip, length),
        Sound::Fire => fire::flames(clip, length),
        Sound::Bird => air::bird(clip),
        Sound::Breeze => air::breeze(clip, length),
        Sound::Gale => air::gale(clip, length),
        Sound::Crickets => air::crickets(clip, length),
        Sound::Cave => air::cave(clip, length),
    }
    mastering::master(take.samples, sound)
}

fn samples_in(seconds: f32) -> usize {
    (seconds * RATE) as usize
}
