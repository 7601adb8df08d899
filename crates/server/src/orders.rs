//! Carries out what is typed at the console, and words the answer.

use glam::DVec3;
use scree_blocks::{ItemId, StateId};
use scree_protocol::{
    DAY_TICKS, GameMode, MOST_FILLED, MOST_GIVEN, Message, Order, PlayerId, Tone,
};
use scree_sim::{Neighbours, Player, Sim};
use scree_world::{BORDER, ColumnPos, MAX_Y, MIN_Y, Region};

use crate::guest::{Guest, History};

pub(crate) const FOR_PLAYERS: &str = "Only a player can do that";

/// What was done, or why it was not.
pub(crate) type Answer = Result<String, String>;

/// Of the orders that concern only the sim. `by` is `None` for the server's own console.
pub(crate) fn carry_out(order: Order, by: Option<&mut Guest>, sim: &mut Sim) -> Answer {
    match (order, by) {
        (Order::SetTime(time), _) => {
            Ok(set_time(sim, (sim.time() / DAY_TICKS * DAY_TICKS).saturating_add(time)))
        }
        (Order::AddTime(ticks), _) => Ok(set_time(sim, sim.time().saturating_add(ticks))),
        (Order::TellTime, _) => Ok(time_in_words(sim.time())),
        (Order::Teleport { feet }, Some(by)) => teleport(player(sim, by.id)?, feet),
        (Order::Give { item, count }, Some(by)) => give(sim, by.id, item, count),
        (Order::SetMode(mode), Some(by)) => Ok(set_mode(player(sim, by.id)?, mode)),
        (Order::Fill { region, state }, Some(by)) => fill(sim, &mut by.history, region, state),
        _ => Err(FOR_PLAYERS.to_owned()),
    }
}

pub(crate) fn message(answer: Answer) -> Message {
    match answer {
        Ok(text) => Message { text, tone: Tone::Answer },
        Err(text) => Message { text, tone: Tone::Refusal },
    }
}

pub(crate) fn player(sim: &mut Sim, id: PlayerId) -> Result<&mut Player, String> {
    sim.player_mut(id).ok_or_else(|| FOR_PLAYERS.to_owned())
}

pub(crate) fn teleport(player: &mut Player, feet: DVec3) -> Answer {
    if !feet.is_finite() || !ColumnPos::containing(feet).is_in_world() {
        return Err(format!("That is beyond the world's border, at {BORDER}"));
    }
    player.walker.teleport(feet);
    let DVec3 { x, y, z } = player.walker.position;
    Ok(format!("Teleported to {x:.1}, {y:.1}, {z:.1}"))
}

fn give(sim: &mut Sim, to: PlayerId, item: ItemId, count: u32) -> Answer {
    if !(1..=MOST_GIVEN).contains(&count) {
        return Err(format!("The count must be from 1 to {MOST_GIVEN}"));
    }
    player(sim, to)?;
    sim.give(to, item, count);
    Ok(format!("Gave you {count} {}", sim.level.world().registry().item(item).title()))
}

pub(crate) fn set_mode(player: &mut Player, mode: GameMode) -> String {
    player.set_mode(mode);
    format!("You are in {} mode", mode.name())
}

fn set_time(sim: &mut Sim, time: u64) -> String {
    sim.set_time(time);
    time_in_words(time)
}

fn time_in_words(time: u64) -> String {
    format!("The time is {}, on day {}", time % DAY_TICKS, time / DAY_TICKS + 1)
}

/// For the log, to follow a name.
pub(crate) fn place_in_words(Region { min, max }: Region) -> String {
    format!(", from {} to {}", min.0, max.0)
}

pub(crate) fn check_fits(region: Region, most_cells: u64) -> Result<(), String> {
    if !region.min.is_in_world() || !region.max.is_in_world() {
        return Err(format!("Blocks stand only from y = {MIN_Y} to {MAX_Y}, inside the border"));
    }
    let volume = region.volume();
    if volume > most_cells {
        return Err(format!("That is {volume} blocks, and the limit is {most_cells}"));
    }
    Ok(())
}

fn fill(sim: &mut Sim, history: &mut History, region: Region, state: StateId) -> Answer {
    let region = Region::between(region.min, region.max);
    check_fits(region, MOST_FILLED)?;
    if region.columns().any(|at| sim.level.world().column(at).is_none()) {
        return Err("That land is not loaded; go nearer to it".to_owned());
    }
    // What is fixed to the region goes with it, and must come back with it.
    let before = sim.level.world().clone();
    sim.level.fill(&[(region, state)], Neighbours::Answer);
    let undo = sim.level.world().patch_back_to(&before);
    if undo.bounds().is_some() {
        history.note(None, undo);
    }
    let name = sim.level.world().registry().state(state).block.name();
    let [x, y, z] = region.min.0.to_array();
    Ok(match region.volume() {
        1 => format!("Set {x}, {y}, {z} to {name}"),
        volume => format!("Filled {volume} blocks with {name}"),
    })
}
