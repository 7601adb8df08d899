//! Internal to Scree: chat and typed commands, in the forms that Java Edition's players know.
//!
//! A [`Prompt`] takes keystrokes, and on Enter gives [`Effect`]s. Nothing here draws, and only the
//! server changes the world.

mod arguments;
mod commands;
mod complete;
mod coordinates;
mod history;
mod interpret;
mod line;
mod prompt;
mod refusal;
mod words;

use glam::DVec3;
use scree_blocks::Registry;
use scree_protocol::{LONGEST_CHAT, Message, Order, Ruling};
use scree_world::BlockPos;

pub use complete::{Completion, complete, usage};
pub use interpret::{directive_summaries, interpret, read_directive};
pub use line::{Line, Reach};
pub use prompt::{Prompt, Stroke};

/// In characters.
pub const LONGEST_LINE: usize = LONGEST_CHAT;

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
    /// The names of those who are playing.
    pub players: &'a [String],
    /// Whether the world is one that others can join.
    pub is_shared: bool,
}

impl Situation<'_> {
    /// Where nobody could hear it, a line is a command even without its slash.
    pub fn is_chat(&self, line: &str) -> bool {
        self.is_shared && !line.trim_start().starts_with('/')
    }
}

/// One thing that a line asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Order(Order),
    /// Face this yaw and pitch, which are the client's to decide.
    Turn([f32; 2]),
    /// For the one who typed, and nobody else.
    Say(Message),
    Draft(Drafting),
    Chat(String),
    Rule(Ruling),
}

/// What can be asked for from nowhere in the world, as at a server's own console.
#[derive(Clone, Debug, PartialEq)]
pub enum Directive {
    Rule(Ruling),
    Say(String),
    Order(Order),
}

impl From<Directive> for Effect {
    fn from(directive: Directive) -> Self {
        match directive {
            Directive::Rule(ruling) => Self::Rule(ruling),
            Directive::Say(text) => Self::Chat(text),
            Directive::Order(order) => Self::Order(order),
        }
    }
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
