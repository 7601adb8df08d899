//! Internal to Scree: a client's replica of the world, with prediction and interpolation.
//!
//! It takes events in and gives commands out, and knows nothing of how they travel or are drawn.

mod bodies;
mod camera;
mod client;
mod clock;
mod drops;
mod edits;
mod prediction;

pub use bodies::{BodyReplica, MovingBody};
pub use camera::{CameraRig, Viewpoint};
pub use client::{Change, Client};
pub use clock::{TICK, TickClock};
pub use drops::DropReplica;
