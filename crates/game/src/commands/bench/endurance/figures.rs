//! What a run comes to, as JSON and as a table.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use scree_sim::Cause;
use scree_worldgen::Seed;
use serde::Serialize;

use super::game::{Outcome, VIEW_DISTANCE};

#[derive(Serialize)]
pub(super) struct Figures {
    seed: i64,
    view_distance: u8,
    ticks: u64,
    real_seconds: u64,
    blocks_travelled: u64,
    furthest_from_start: u64,
    old_chunks_revisited: u64,
    blocks_mined: u64,
    blocks_placed: u64,
    crafts: u64,
    items_smelted: u64,
    tools_worn_out: u64,
    explosions: u64,
    drops_destroyed: u64,
    deaths: BTreeMap<String, u64>,
    spills_reached: u64,
    reloads: u64,
    saves_audited_with: BTreeMap<&'static str, u64>,
    items_entered: u64,
    items_left: u64,
    items_saved: u64,
    kinds_of_item: usize,
    drops_saved: usize,
    chunks_saved: usize,
    rss_mb_each_ten_minutes: Vec<Option<u64>>,
}

impl Figures {
    pub(super) fn new(seed: Seed, outcome: Outcome, took: Duration) -> Self {
        let Outcome { testimony, audit, memory } = outcome;
        let (ledger, megabytes) = (&audit.ledger, |bytes: f64| (bytes / 1e6).round() as u64);
        Self {
            seed: seed.0,
            view_distance: VIEW_DISTANCE,
            ticks: testimony.ticks,
            real_seconds: took.as_secs(),
            blocks_travelled: testimony.blocks_travelled as u64,
            furthest_from_start: testimony.furthest as u64,
            old_chunks_revisited: testimony.old_columns_revisited,
            blocks_mined: ledger.times(Cause::Mining),
            blocks_placed: ledger.times(Cause::Placing),
            crafts: ledger.times(Cause::Crafting),
            items_smelted: ledger.times(Cause::Smelting),
            tools_worn_out: ledger.times(Cause::Wear),
            explosions: ledger.times(Cause::Explosion),
            drops_destroyed: ledger.times(Cause::Destruction),
            deaths: testimony.deaths,
            spills_reached: testimony.spills_reached,
            // The last audit is of a world that was not opened again.
            reloads: audit.times - 1,
            items_entered: ledger.flows().values().map(|flow| flow.entered).sum(),
            items_left: ledger.flows().values().map(|flow| flow.left).sum(),
            items_saved: audit.last.items.values().sum(),
            kinds_of_item: ledger.flows().len(),
            drops_saved: audit.last.drops,
            chunks_saved: audit.last.columns,
            saves_audited_with: audit.saves_with,
            rss_mb_each_ten_minutes: memory.into_iter().map(|it| it.map(megabytes)).collect(),
        }
    }

    pub(super) fn table(&self) -> String {
        let readings = self.rss_mb_each_ten_minutes.iter();
        let memory = list(readings.map(|it| it.map_or("unknown".to_owned(), |it| it.to_string())));
        let deaths = list(self.deaths.iter().map(|(cause, times)| format!("{cause} {times}")));
        let hazards =
            list(self.saves_audited_with.iter().map(|(what, times)| format!("{what} {times}")));
        let rows: [(&str, &dyn Display); 24] = [
            ("seed", &self.seed),
            ("ticks", &self.ticks),
            ("real seconds", &self.real_seconds),
            ("blocks travelled", &self.blocks_travelled),
            ("furthest from the start", &self.furthest_from_start),
            ("old chunks revisited", &self.old_chunks_revisited),
            ("blocks mined", &self.blocks_mined),
            ("blocks placed", &self.blocks_placed),
            ("crafts", &self.crafts),
            ("items smelted", &self.items_smelted),
            ("tools worn out", &self.tools_worn_out),
            ("explosions", &self.explosions),
            ("drops destroyed", &self.drops_destroyed),
            ("deaths", &deaths),
            ("spills reached", &self.spills_reached),
            ("reloads", &self.reloads),
            ("saves audited with", &hazards),
            ("items that entered", &self.items_entered),
            ("items that left", &self.items_left),
            ("items in the save", &self.items_saved),
            ("kinds of item, all balanced", &self.kinds_of_item),
            ("drops in the save", &self.drops_saved),
            ("chunks in the save", &self.chunks_saved),
            ("MB after each ten minutes", &memory),
        ];
        rows.map(|(label, figure)| format!("{label:<30}{figure}")).join("\n")
    }
}

fn list(parts: impl Iterator<Item = String>) -> String {
    parts.reduce(|all, part| format!("{all}, {part}")).unwrap_or_else(|| "none".to_owned())
}
