//! What may come next in a line.

use glam::IVec3;
use scree_blocks::{Block, Registry};

use crate::Situation;
use crate::commands::{Command, MODES, Parameter, QUERIES, TIMES_OF_DAY, TURNS, VERBS};
use crate::words::{Word, split, unprefixed};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    /// Each option takes the place of the text from here on.
    pub start: usize,
    /// The likeliest first.
    pub options: Vec<String>,
}

/// The ways to go on from the end of `line`.
pub fn complete(line: &str, situation: &Situation<'_>) -> Completion {
    let line = line.to_ascii_lowercase();
    if situation.is_chat(&line) {
        return mention(&line, situation.players);
    }
    let mut words = split(&line);
    let Word { text, start } = words.pop().expect("there is always a last word");
    let (typed, start) = (unprefixed(text), start + text.len() - unprefixed(text).len());
    let before: Vec<&str> = words.iter().map(|word| word.text).collect();
    let options = match parameter(&before) {
        _ if typed.starts_with('@') => matching(typed, ["@s", "@p"]),
        None => Vec::new(),
        Some(Parameter::Command) => matching(typed, Command::all().map(|command| command.name)),
        Some(Parameter::Cell(axis)) => places(typed, axis, situation.target.map(|at| at.0)),
        Some(Parameter::Footing(axis)) => {
            places(typed, axis, situation.target.map(|at| at.0 + IVec3::Y))
        }
        Some(Parameter::Block) => return block(typed, start, situation.registry),
        Some(Parameter::Item) => {
            sorted_matching(typed, situation.registry.items().iter().map(|item| &*item.name))
        }
        Some(Parameter::Build) => {
            let fits = |name: &&String| name.to_ascii_lowercase().contains(typed);
            situation.builds.iter().filter(fits).cloned().collect()
        }
        Some(Parameter::Name) => names(typed, situation.players),
        Some(Parameter::Angle) => matching(typed, TURNS[..3].iter().map(|&(name, _)| name)),
        Some(Parameter::Count) => matching(typed, ["1", "16", "64"]),
        Some(Parameter::Mode) => matching(typed, MODES.map(|(name, _)| name)),
        Some(Parameter::TimeVerb) => matching(typed, VERBS.map(|(name, _)| name)),
        Some(Parameter::Time) => match before.last() {
            Some(&"set") => matching(typed, TIMES_OF_DAY.map(|(name, _)| name)),
            Some(&"query") => matching(typed, QUERIES.map(|(name, ())| name)),
            _ => Vec::new(),
        },
    };
    Completion { start, options }
}

/// How the command on `line` is written and what it does, once its name is there.
pub fn usage(line: &str) -> Option<String> {
    Command::find(split(line)[0].text).map(Command::summary)
}

fn parameter(before: &[&str]) -> Option<Parameter> {
    let Some((name, arguments)) = before.split_first() else { return Some(Parameter::Command) };
    let given = arguments.iter().filter(|word| !word.starts_with('@')).count();
    Command::find(name)?.parameters.get(given).copied()
}

/// In chat only names are offered, and only for a word that is well begun.
fn mention(line: &str, players: &[String]) -> Completion {
    const LEAST_TYPED: usize = 2;
    let start = line.trim_end_matches(|sign: char| sign.is_alphanumeric() || sign == '_').len();
    let is_begun = line.len() - start >= LEAST_TYPED;
    Completion { start, options: names(&line[start..], if is_begun { players } else { &[] }) }
}

fn names(typed: &str, players: &[String]) -> Vec<String> {
    players.iter().filter(|name| name.to_ascii_lowercase().starts_with(typed)).cloned().collect()
}

/// The rest of the `target`'s coordinates, and of the player's own.
fn places(typed: &str, axis: usize, target: Option<IVec3>) -> Vec<String> {
    let target = target.map(|at| at.to_array().map(|coordinate| coordinate.to_string()));
    let places = target.into_iter().chain([["~"; 3].map(str::to_owned)]);
    places.map(|place| place[axis..].join(" ")).filter(|place| place.starts_with(typed)).collect()
}

fn block(typed: &str, start: usize, registry: &Registry) -> Completion {
    let Some((name, list)) = typed.split_once('[') else {
        let options = sorted_matching(typed, registry.blocks().map(Block::name));
        return Completion { start, options };
    };
    let Some(block) = registry.blocks().find(|block| block.name() == name) else {
        return Completion::default();
    };
    let (given, pair) = list.rsplit_once(',').unwrap_or(("", list));
    let is_given = |name: &str| given.split([',', '=']).step_by(2).any(|key| key.trim() == name);
    let unset: Vec<_> = block.properties().filter(|(name, _)| !is_given(name)).collect();
    let (stem, options) = match pair.split_once('=') {
        None => {
            let names = matching(pair.trim_start(), unset.iter().map(|&(name, _)| name));
            (pair.trim_start(), names.into_iter().map(|name| name + "=").collect())
        }
        Some((key, value)) => {
            let property = unset.iter().find(|(name, _)| *name == key.trim());
            let values = property.into_iter().flat_map(|(_, values)| values.iter());
            let options = matching(value.trim_start(), values.map(String::as_str));
            match &options[..] {
                [only] if only == value.trim_start() => {
                    let endings = ["]"].into_iter().chain((unset.len() > 1).then_some(","));
                    ("", endings.map(str::to_owned).collect())
                }
                _ => (value.trim_start(), options),
            }
        }
    };
    Completion { start: start + typed.len() - stem.len(), options }
}

fn sorted_matching<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut names: Vec<_> = names.collect();
    names.sort_unstable();
    matching(typed, names)
}

/// The names that start with `typed`, and then those with a later word that does.
fn matching<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let later_word = format!("_{typed}");
    let (first, others): (Vec<_>, Vec<_>) = (names.into_iter())
        .filter(|name| name.starts_with(typed) || name.contains(&later_word))
        .partition(|name| name.starts_with(typed));
    first.into_iter().chain(others).map(str::to_owned).collect()
}
