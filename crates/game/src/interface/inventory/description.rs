//! What a tooltip says of a stack, beneath its name.

use scree_blocks::{Registry, Stack, Station};

/// How long a furnace takes over one item.
const SMELTING_TICKS: f32 = 200.0;

/// Nearly all wood burns, so that is told only at a furnace.
pub(super) fn facts(stack: Stack, station: Option<Station>, registry: &Registry) -> Vec<String> {
    let item = registry.item(stack.item);
    let furnace = station.filter(|station| station.smelts());
    let uses = |most: u16| format!("{} of {most} uses left", most.saturating_sub(stack.wear));
    let smelted = registry.smelted(stack.item, furnace.unwrap_or(Station::Furnace));
    let smelted = smelted.filter(|_| furnace.is_some() || item.durability.is_none());
    let fuel = item.fuel_ticks.filter(|_| furnace.is_some());
    let facts = [
        item.durability.map(uses),
        item.food.map(|food| format!("Food: fills {} of 10", halves(food.nutrition.into()))),
        smelted.map(|made| format!("Smelts into {}", registry.item(made).title())),
        fuel.map(|ticks| format!("Fuel: each smelts {}", f32::from(ticks) / SMELTING_TICKS)),
    ];
    facts.into_iter().flatten().collect()
}

fn halves(count: u16) -> String {
    match (count / 2, count % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}
