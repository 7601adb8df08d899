//! Speaking to the other players, and keeping order among them.

use scree_protocol::{Measure, Order, Ruling, check_name};

use super::Command;
use super::Parameter::Name;
use super::Reader::Anyone;
use crate::Directive;
use crate::arguments::Arguments;
use crate::refusal::{Refusal, refuse};

pub(super) static COMMANDS: [Command; 8] = [
    Command {
        name: "say",
        form: " <text>",
        purpose: "speaks to everyone",
        is_for_operators: false,
        parameters: &[],
        read: Anyone(say),
    },
    Command {
        name: "list",
        form: "",
        purpose: "tells who is playing",
        is_for_operators: false,
        parameters: &[],
        read: Anyone(|_| Ok(Directive::Order(Order::TellPlayers))),
    },
    Command {
        name: "kick",
        form: " <name> [reason]",
        purpose: "disconnects a player",
        is_for_operators: true,
        parameters: &[Name],
        read: Anyone(|arguments| rule(arguments, |rest| Measure::Kick(rest.text()))),
    },
    Command {
        name: "ban",
        form: " <name> [reason]",
        purpose: "disconnects a player and keeps them out",
        is_for_operators: true,
        parameters: &[Name],
        read: Anyone(|arguments| rule(arguments, |rest| Measure::Ban(rest.text()))),
    },
    Command {
        name: "pardon",
        form: " <name>",
        purpose: "lifts a ban",
        is_for_operators: true,
        parameters: &[Name],
        read: Anyone(|arguments| rule(arguments, |_| Measure::Pardon)),
    },
    Command {
        name: "op",
        form: " <name>",
        purpose: "lets a player use every command",
        is_for_operators: true,
        parameters: &[Name],
        read: Anyone(|arguments| rule(arguments, |_| Measure::Op)),
    },
    Command {
        name: "deop",
        form: " <name>",
        purpose: "makes an operator an ordinary player",
        is_for_operators: true,
        parameters: &[Name],
        read: Anyone(|arguments| rule(arguments, |_| Measure::Deop)),
    },
    Command {
        name: "release",
        form: " <name>",
        purpose: "gives a name and its things to whoever next joins under it",
        is_for_operators: true,
        parameters: &[Name],
        read: Anyone(|arguments| rule(arguments, |_| Measure::Release)),
    },
];

fn say(arguments: &mut Arguments<'_>) -> Result<Directive, Refusal> {
    match arguments.text() {
        text if text.is_empty() => refuse!("<text> is missing"),
        text => Ok(Directive::Say(text)),
    }
}

/// `measure` is given what follows the name.
fn rule(
    arguments: &mut Arguments<'_>,
    measure: fn(&mut Arguments<'_>) -> Measure,
) -> Result<Directive, Refusal> {
    let player = arguments.required_as_typed("name")?.to_owned();
    if let Err(advice) = check_name(&player) {
        refuse!("`{player}` is not a player's name. {advice}");
    }
    Ok(Directive::Rule(Ruling { player, measure: measure(arguments) }))
}
