//! From a whole line to what it asks for.

use scree_blocks::NameError;
use scree_protocol::{Message, Tone, plain_line};

use crate::arguments::Arguments;
use crate::commands::{Command, Outcome, Reader};
use crate::refusal::{Refusal, refuse};
use crate::words::split;
use crate::{Directive, Effect, LONGEST_LINE, Situation};

/// What a typed line asks for. One that cannot be read comes to a message that says why.
pub fn interpret(line: &str, situation: &Situation<'_>) -> Vec<Effect> {
    read(line, situation).unwrap_or_else(|refusal| {
        vec![Effect::Say(Message { text: refusal.into_sentence(), tone: Tone::Refusal })]
    })
}

/// What a line at a server's own console asks for, unless it is blank. `own` names the commands
/// that the caller reads itself, in case one of those was meant.
pub fn read_directive(line: &str, own: &[&str]) -> Result<Option<Directive>, String> {
    read_without_player(line, own).map_err(Refusal::into_sentence)
}

/// How each command that [`read_directive`] takes is written, and what it does.
pub fn directive_summaries() -> Vec<String> {
    directives().map(|command| command.summary().replace('/', "")).collect()
}

fn directives() -> impl Iterator<Item = &'static Command> + Clone {
    Command::all().filter(|command| matches!(command.read, Reader::Anyone(_)))
}

fn read(line: &str, situation: &Situation<'_>) -> Outcome {
    let typed = tidy(line)?;
    if situation.is_chat(&typed) {
        return Ok(Vec::from_iter((!typed.is_empty()).then_some(Effect::Chat(typed))));
    }
    let Some(name) = name_in(&typed) else { return Ok(Vec::new()) };
    let command = Command::named(&name)?;
    with_arguments(command, &typed, |arguments| match command.read {
        Reader::Player(read) => read(arguments, situation),
        Reader::Anyone(read) => Ok(vec![read(arguments)?.into()]),
    })
}

fn read_without_player(line: &str, own: &[&str]) -> Result<Option<Directive>, Refusal> {
    let typed = tidy(line)?;
    let Some(name) = name_in(&typed) else { return Ok(None) };
    let Some(command) = Command::find(&name) else {
        let known = directives().map(|command| command.name).chain(own.iter().copied());
        refuse!("{}\n`help` lists the commands", NameError::unknown("command", &name, known));
    };
    match command.read {
        Reader::Anyone(read) => with_arguments(command, &typed, read).map(Some),
        Reader::Player(_) => refuse!("only a player can use `{name}`; `op` lets one do so"),
    }
}

fn tidy(line: &str) -> Result<String, Refusal> {
    if line.chars().nth(LONGEST_LINE).is_some() {
        refuse!("a line may have at most {LONGEST_LINE} characters");
    }
    Ok(plain_line(line))
}

fn name_in(typed: &str) -> Option<String> {
    split(typed).iter().find(|word| !word.text.is_empty()).map(|word| word.text.to_lowercase())
}

/// Gives `read` all that follows the command's name, of which it must leave nothing over.
fn with_arguments<T>(
    command: &Command,
    typed: &str,
    read: impl FnOnce(&mut Arguments<'_>) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let after_name = split(typed).get(1).map_or("", |word| &typed[word.start..]);
    let lowered = typed.to_lowercase();
    let words = split(&lowered).into_iter().map(|word| word.text).filter(|text| !text.is_empty());
    let mut arguments = Arguments::new(words.skip(1).collect(), after_name);
    read(&mut arguments)
        .and_then(|meaning| arguments.finish().map(|()| meaning))
        .map_err(|cause| Refusal(format!("{cause}\nUsage: {}", command.usage())))
}
