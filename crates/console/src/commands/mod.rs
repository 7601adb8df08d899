//! The commands: how each is written, and what it does.

mod building;
mod player;
mod time;

use scree_blocks::NameError;
use scree_protocol::{Message, Order, Tone};

pub(crate) use self::player::MODES;
pub(crate) use self::time::{QUERIES, TIMES_OF_DAY, VERBS};
use crate::arguments::Arguments;
use crate::refusal::{Refusal, refuse};
use crate::words::{split, unprefixed};
use crate::{Effect, LONGEST_LINE, Situation};

pub(crate) struct Command {
    pub name: &'static str,
    /// What follows the name.
    form: &'static str,
    purpose: &'static str,
    /// What to suggest for each argument, not counting a selector.
    pub parameters: &'static [Parameter],
    read: fn(&mut Arguments<'_>, &Situation<'_>) -> Outcome,
}

type Outcome = Result<Vec<Effect>, Refusal>;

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
    Command,
}

pub(crate) static COMMANDS: [Command; 8] = {
    use Parameter::{Block, Cell, Count, Footing, Item, Mode, Time, TimeVerb};
    [
        Command {
            name: "fill",
            form: " <x1> <y1> <z1> <x2> <y2> <z2> <block>",
            purpose: "fills a box with a block",
            parameters: &[Cell(0), Cell(1), Cell(2), Cell(0), Cell(1), Cell(2), Block],
            read: building::fill,
        },
        Command {
            name: "gamemode",
            form: " survival|creative",
            purpose: "changes how you play",
            parameters: &[Mode],
            read: player::game_mode,
        },
        Command {
            name: "give",
            form: " <item> [count]",
            purpose: "gives you items",
            parameters: &[Item, Count],
            read: player::give,
        },
        Command {
            name: "help",
            form: " [command]",
            purpose: "lists the commands",
            parameters: &[Parameter::Command],
            read: help,
        },
        Command {
            name: "seed",
            form: "",
            purpose: "tells the world's seed",
            parameters: &[],
            read: |_, _| Ok(vec![Effect::Order(Order::TellSeed)]),
        },
        Command {
            name: "setblock",
            form: " <x> <y> <z> <block>",
            purpose: "places one block",
            parameters: &[Cell(0), Cell(1), Cell(2), Block],
            read: building::set_block,
        },
        Command {
            name: "time",
            form: " set|add <time>, or /time query",
            purpose: "changes or tells the time",
            parameters: &[TimeVerb, Time],
            read: time::time,
        },
        Command {
            name: "tp",
            form: " <x> <y> <z> [yaw pitch]",
            purpose: "moves you; ~ is where you are",
            parameters: &[Footing(0), Footing(1), Footing(2)],
            read: player::teleport,
        },
    ]
};

impl Command {
    pub(crate) fn named(name: &str) -> Result<&'static Self, Refusal> {
        let name = unprefixed(name).to_lowercase();
        let name = if name == "teleport" { "tp" } else { &name };
        let known = COMMANDS.iter().map(|command| command.name);
        let found = COMMANDS.iter().find(|command| command.name == name);
        found.ok_or_else(|| NameError::unknown("command", name, known).into())
    }

    fn usage(&self) -> String {
        format!("/{}{}", self.name, self.form)
    }

    pub(crate) fn summary(&self) -> String {
        format!("{} · {}", self.usage(), self.purpose)
    }
}

/// What a typed line asks for. One that cannot be read comes to a message that says why.
pub fn interpret(line: &str, situation: &Situation<'_>) -> Vec<Effect> {
    read(line, situation).unwrap_or_else(|Refusal(mut text)| {
        text[..1].make_ascii_uppercase();
        vec![Effect::Say(Message { text, tone: Tone::Refusal })]
    })
}

fn read(line: &str, situation: &Situation<'_>) -> Outcome {
    if line.chars().nth(LONGEST_LINE).is_some() {
        refuse!("a line may have at most {LONGEST_LINE} characters");
    }
    let line = line.to_lowercase().replace(char::is_control, " ");
    let mut words = split(&line).into_iter().map(|word| word.text).filter(|text| !text.is_empty());
    let Some(name) = words.next() else { return Ok(Vec::new()) };
    let command = Command::named(name)?;
    let mut arguments = Arguments::new(words.collect());
    (command.read)(&mut arguments, situation)
        .and_then(|effects| arguments.finish().map(|()| effects))
        .map_err(|cause| Refusal(format!("{cause}\nUsage: {}", command.usage())))
}

fn help(arguments: &mut Arguments<'_>, _: &Situation<'_>) -> Outcome {
    let text = match arguments.optional() {
        Some(name) => Command::named(name.trim_start_matches('/'))?.summary(),
        None => COMMANDS.each_ref().map(Command::summary).join("\n"),
    };
    Ok(vec![Effect::Say(Message { text, tone: Tone::Answer })])
}
