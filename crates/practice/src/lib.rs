//! Internal to Scree: checkpoints, the figures of a jump, replays, their playback, and the course.
//!
//! All of it follows the server's ticks, and none of it knows of a window or a clock.

mod attempt;
mod boxes;
mod checkpoint;
mod course;
mod jump;
mod motion;
mod playback;
mod replay;

pub use attempt::{Attempt, Milestone};
pub use checkpoint::Checkpoint;
pub use course::{STAGES, Stage, course};
pub use jump::{Jump, Landing, Margin, Meter, Side};
pub use motion::Motion;
pub use playback::{Playback, Reel, Transport, Waypoint};
pub use replay::{RECORDED_TICKS, Recorder, Recording};
