//! Internal to Scree: a client's replica of the world, with prediction and interpolation.
//!
//! It takes events in and gives commands out, and knows nothing of how they travel or are drawn.

mod belongings;
mod bodies;
mod camera;
mod change;
mod client;
mod clock;
mod company;
mod drops;
mod edits;
mod gait;
mod jitter;
mod prediction;
mod restraint;
pub mod vetting;

pub use bodies::{BodyReplica, MovingBody};
pub use camera::{CameraRig, Viewpoint};
pub use change::Change;
pub use client::Client;
pub use clock::TickClock;
pub use company::{Companion, Company};
pub use drops::DropReplica;
pub use gait::Gait;
pub use scree_protocol::TICK;
