//! The commands: how each is written, and what it does.

mod building;
mod drafting;
mod player;
mod time;

use scree_blocks::NameError;
use scree_protocol::{Message, Order, Tone};

pub(crate) use self::drafting::TURNS;
pub(crate) use self::player::MODES;
pub(crate) use self::time::{QUERIES, TIMES_OF_DAY, VERBS};
use crate::arguments::Arguments;
use crate::refusal::{Refusal, refuse};
use crate::words::{split, unprefixed};
use crate::{Drafting, Effect, LONGEST_LINE, Situation};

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
    Build,
    Angle,
    Command,
}

pub(crate) static COMMANDS: [Command; 18] = {
    use Parameter::{Angle, Block, Build, Cell, Count, Footing, Item, Mode, Time, TimeVerb};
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
        Command {
            name: "pos1",
            form: " [x y z]",
            purpose: "selects a corner, where you stand",
            parameters: &[Cell(0), Cell(1), Cell(2)],
            read: drafting::corner::<0>,
        },
        Command {
            name: "pos2",
            form: " [x y z]",
            purpose: "selects the opposite corner",
            parameters: &[Cell(0), Cell(1), Cell(2)],
            read: drafting::corner::<1>,
        },
        Command {
            name: "deselect",
            form: "",
            purpose: "clears the selection",
            parameters: &[],
            read: |_, _| drafting::just(Drafting::Deselect),
        },
        Command {
            name: "export",
            form: " <file>",
            purpose: "saves the selection as .schem, .litematic or .nbt",
            parameters: &[],
            read: drafting::export,
        },
        Command {
            name: "copy",
            form: "",
            purpose: "copies the selection",
            parameters: &[],
            read: |_, _| drafting::just(Drafting::Copy),
        },
        Command {
            name: "paste",
            form: " [file]",
            purpose: "takes a build or the copy in hand, to place it",
            parameters: &[Build],
            read: drafting::paste,
        },
        Command {
            name: "rotate",
            form: " [90|180|270]",
            purpose: "turns what you are pasting",
            parameters: &[Angle],
            read: drafting::rotate,
        },
        Command {
            name: "flip",
            form: "",
            purpose: "swaps left and right in what you are pasting",
            parameters: &[],
            read: |_, _| drafting::just(Drafting::Mirror),
        },
        Command {
            name: "undo",
            form: "",
            purpose: "takes back a fill or a paste",
            parameters: &[],
            read: |_, _| Ok(vec![Effect::Order(Order::Undo)]),
        },
        Command {
            name: "redo",
            form: "",
            purpose: "brings back what was undone",
            parameters: &[],
            read: |_, _| Ok(vec![Effect::Order(Order::Redo)]),
        },
    ]
};

impl Command {
    pub(crate) fn named(name: &str) -> Result<&'static Self, Refusal> {
        let name = unprefixed(name).to_lowercase();
        let name = if name == "teleport" { "tp" } else { &name };
        let known = COMMANDS.iter().map(|command| command.name);
        let found = COMMANDS.iter().find(|command| command.name == name);
        let unknown = || NameError::unknown("command", name, known);
        found.ok_or_else(|| Refusal(format!("{}\n/help lists the commands", unknown())))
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
    let typed = line.replace(char::is_control, " ");
    let after_name = split(&typed).get(1).map_or("", |word| &typed[word.start..]);
    let line = typed.to_lowercase();
    let mut words = split(&line).into_iter().map(|word| word.text).filter(|text| !text.is_empty());
    let Some(name) = words.next() else { return Ok(Vec::new()) };
    let command = Command::named(name)?;
    let mut arguments = Arguments::new(words.collect(), after_name);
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
