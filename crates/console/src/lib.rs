//! Internal to Scree: typed commands, in the forms that Java Edition's players know.
//!
//! A [`Prompt`] takes keystrokes, and on Enter gives [`Effect`]s. Nothing here draws, and only the
//! server changes the world.

mod arguments;
mod commands;
mod complete;
mod coordinates;
mod history;
mod line;
mod prompt;
mod refusal;
mod words;

use glam::DVec3;
use scree_blocks::Registry;
use scree_protocol::{Message, Order};
use scree_world::BlockPos;

pub use commands::interpret;
pub use complete::{Completion, complete, usage};
pub use line::{Line, Reach};
pub use prompt::{Prompt, Stroke};

/// In characters.
pub const LONGEST_LINE: usize = 256;

/// The player who is typing.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub registry: &'a Registry,
    pub feet: DVec3,
    /// Yaw and pitch, in degrees.
    pub look: [f32; 2],
    /// The block under the crosshair.
    pub target: Option<BlockPos>,
    /// The files that can be pasted by name.
    pub builds: &'a [String],
}

/// One thing that a line asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Order(Order),
    /// Face this yaw and pitch, which are the client's to decide.
    Turn([f32; 2]),
    Say(Message),
    Draft(Drafting),
}

/// Work with the selection, or with the build that is about to be pasted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Drafting {
    /// Sets corner 0 or 1 of the selection.
    Corner(usize, BlockPos),
    Deselect,
    Copy,
    /// To the file of this name or path.
    Export(String),
    /// Takes in hand the file of this name or path, or else the last thing copied or pasted.
    Paste(Option<String>),
    /// This many quarter turns clockwise.
    Turn(u8),
    Mirror,
}
