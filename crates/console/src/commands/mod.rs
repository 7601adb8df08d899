//! The commands: how each is written, and what it does.

mod building;
mod company;
mod drafting;
mod player;
mod table;
mod time;

use scree_blocks::NameError;
use scree_protocol::{Message, Tone};

pub(crate) use self::drafting::TURNS;
pub(crate) use self::player::MODES;
pub(crate) use self::time::{QUERIES, TIMES_OF_DAY, VERBS};
use crate::arguments::Arguments;
use crate::refusal::Refusal;
use crate::words::unprefixed;
use crate::{Directive, Effect, Situation};

const FOOTNOTE: &str = "* is for operators, though anyone may use /time query";

pub(crate) struct Command {
    pub name: &'static str,
    /// What follows the name.
    form: &'static str,
    purpose: &'static str,
    /// Only so that `/help` can say so. It is the server that refuses.
    is_for_operators: bool,
    /// What to suggest for each argument, not counting a selector.
    pub parameters: &'static [Parameter],
    pub read: Reader,
}

/// Who may type a command, and what takes its arguments.
#[derive(Clone, Copy)]
pub(crate) enum Reader {
    Player(fn(&mut Arguments<'_>, &Situation<'_>) -> Outcome),
    /// A server's own console too, which is nowhere in the world.
    Anyone(fn(&mut Arguments<'_>) -> Result<Directive, Refusal>),
}

pub(crate) type Outcome = Result<Vec<Effect>, Refusal>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Parameter {
    /// One axis of a block's place.
    Cell(usize),
    /// One axis of a place to stand.
    Footing(usize),
    Block,
    Item,
    Count,
    Mode,
    TimeVerb,
    Time,
    Build,
    Angle,
    Command,
    Name,
}

impl Command {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> + Clone {
        table::COMMANDS.iter().chain(&company::COMMANDS)
    }

    pub(crate) fn find(name: &str) -> Option<&'static Self> {
        let name = unprefixed(name).to_lowercase();
        let name = if name == "teleport" { "tp" } else { &name };
        Self::all().find(|command| command.name == name)
    }

    pub(crate) fn named(name: &str) -> Result<&'static Self, Refusal> {
        Self::find(name).ok_or_else(|| {
            let known = Self::all().map(|command| command.name);
            let unknown = NameError::unknown("command", unprefixed(name), known);
            Refusal(format!("{unknown}\n/help lists the commands"))
        })
    }

    pub(crate) fn usage(&self) -> String {
        format!("/{}{}", self.name, self.form)
    }

    pub(crate) fn summary(&self) -> String {
        format!("{} · {}", self.usage(), self.purpose)
    }
}

fn help(arguments: &mut Arguments<'_>, situation: &Situation<'_>) -> Outcome {
    let commands = match arguments.optional() {
        Some(name) => vec![Command::named(name.trim_start_matches('/'))?],
        None if situation.is_shared => Command::all().collect(),
        None => table::COMMANDS.iter().collect(),
    };
    // Alone, a player may use them all.
    let is_marked = |command: &&Command| situation.is_shared && command.is_for_operators;
    let line = |command| [if is_marked(command) { "* " } else { "" }, &command.summary()].concat();
    let footnote = commands.iter().any(is_marked).then(|| FOOTNOTE.to_owned());
    let text = Vec::from_iter(commands.iter().map(line).chain(footnote)).join("\n");
    Ok(vec![Effect::Say(Message { text, tone: Tone::Answer })])
}
