//! A furnace burns fuel to smelt one item at a time.

use scree_blocks::{Registry, Stack, Station};
use scree_inventory::{room, split, transfer};
use scree_protocol::{FURNACE_FUEL, FURNACE_INPUT, FURNACE_OUTPUT};
use scree_world::BlockPos;

use super::Container;
use crate::{Cause, Ledger, Level};

/// The heat that one item takes. A furnace gives 1 a tick.
const SMELTING_HEAT: u16 = 200;
/// What a half-smelted item loses each tick that the fire is out.
const COOLING: u16 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fire {
    /// The heat that the burning fuel has left to give.
    pub fuel_left: u16,
    /// All that it had.
    pub fuel_whole: u16,
    /// The heat that the item has taken.
    pub heat: u16,
}

impl Fire {
    pub(super) fn flame(self) -> f32 {
        f32::from(self.fuel_left) / f32::from(self.fuel_whole.max(1))
    }

    pub(super) fn progress(self) -> f32 {
        f32::from(self.heat) / f32::from(SMELTING_HEAT)
    }
}

impl Level {
    pub(super) fn run_furnace(&mut self, at: BlockPos, furnace: &mut Container) {
        let Some(old) = self.world.get(at) else { return };
        let registry = self.world.registry();
        smelt(furnace, registry, &mut self.journal.ledger);
        let is_lit = if furnace.fire.fuel_left > 0 { "true" } else { "false" };
        let new = registry.state(old).with_text("lit", is_lit).map_or(old, |state| state.id);
        if new != old {
            self.edit(&[(at, new)]);
        }
    }
}

fn smelt(furnace: &mut Container, registry: &Registry, ledger: &mut Ledger) {
    let Container { station, slots, fire, .. } = furnace;
    let pace = if *station == Station::BlastFurnace { 2 } else { 1 };
    let mut product = (slots[FURNACE_INPUT]
        .and_then(|input| registry.smelted(input.item, *station)))
    .map(|item| Stack::new(item, 1))
    .filter(|&product| room(slots[FURNACE_OUTPUT], product, registry) > 0);

    fire.fuel_left = fire.fuel_left.saturating_sub(pace);
    if fire.fuel_left == 0
        && product.is_some()
        && let Some(fuel) = slots[FURNACE_FUEL]
        && let Some(heat) = registry.item(fuel.item).fuel_ticks
    {
        (fire.fuel_left, fire.fuel_whole) = (heat, heat);
        let bucket = registry.remainder(fuel.item).map(|item| Stack::new(item, 1));
        ledger.note(Cause::Stoking, split(&mut slots[FURNACE_FUEL], 1), bucket);
        slots[FURNACE_FUEL] = slots[FURNACE_FUEL].or(bucket);
    }

    fire.heat = match product {
        None => 0,
        Some(_) if fire.fuel_left == 0 => fire.heat.saturating_sub(COOLING),
        Some(_) => fire.heat.saturating_add(pace),
    };
    if fire.heat >= SMELTING_HEAT {
        fire.heat = 0;
        ledger.note(Cause::Smelting, split(&mut slots[FURNACE_INPUT], 1), product);
        transfer(&mut product, &mut slots[FURNACE_OUTPUT], 1, registry);
    }
}
