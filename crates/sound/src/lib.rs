//! Internal to Scree: sound, in four parts that each know only what the one before hands on.
//!
//! [`Hearing`] watches a client and decides what is heard. [`synthesise`] makes each sound afresh,
//! so that no two are alike and none is stored. The [`Mixer`] places them round the ear, and
//! [`Speakers`] runs it on a thread of its own, if there is a device.

mod hearing;
mod mixer;
mod moment;
mod output;
mod sound;
mod synth;

pub use hearing::Hearing;
pub use mixer::Mixer;
pub use moment::{Ear, Moment, Place, Play, Report};
pub use output::{OUTPUT_RATE, Speakers, Tape};
pub use sound::{Hinge, Liquid, Sound};
pub use synth::{SYNTH_RATE, loudness, synthesise};
