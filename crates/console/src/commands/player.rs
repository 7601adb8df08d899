//! `/tp`, `/give` and `/gamemode`.

use scree_protocol::{GameMode, MOST_GIVEN, Measure, Order, Ruling};

use super::Outcome;
use crate::arguments::{Arguments, one_of};
use crate::refusal::refuse;
use crate::{Effect, Situation, coordinates};

pub(crate) const MODES: [(&str, GameMode); 2] =
    [("creative", GameMode::Creative), ("survival", GameMode::Survival)];

pub(super) fn teleport(arguments: &mut Arguments<'_>, situation: &Situation<'_>) -> Outcome {
    arguments.player()?;
    if let Some(player) = arguments.last_name() {
        return Ok(vec![Effect::Rule(Ruling { player, measure: Measure::Visit })]);
    }
    let feet = coordinates::point(arguments, situation)?;
    let mut effects = vec![Effect::Order(Order::Teleport { feet })];
    if !arguments.is_empty() {
        effects.push(Effect::Turn(coordinates::look(arguments, situation.look)?));
    }
    Ok(effects)
}

pub(super) fn give(arguments: &mut Arguments<'_>, situation: &Situation<'_>) -> Outcome {
    arguments.player()?;
    let item = situation.registry.parse_item(arguments.required("item")?)?;
    let word = arguments.optional().unwrap_or("1");
    let Some(count) = word.parse().ok().filter(|count| (1..=MOST_GIVEN).contains(count)) else {
        refuse!("the count cannot be `{word}`; write a whole number from 1 to {MOST_GIVEN}");
    };
    Ok(vec![Effect::Order(Order::Give { item, count })])
}

pub(super) fn game_mode(arguments: &mut Arguments<'_>, _: &Situation<'_>) -> Outcome {
    let mode = match arguments.required("mode")? {
        "s" | "0" => GameMode::Survival,
        "c" | "1" => GameMode::Creative,
        word => one_of("game mode", word, &MODES)?,
    };
    arguments.player()?;
    Ok(vec![match arguments.last_name() {
        Some(player) => Effect::Rule(Ruling { player, measure: Measure::SetMode(mode) }),
        None => Effect::Order(Order::SetMode(mode)),
    }])
}
