//! A report, for people.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use scree_world::BlockPos;

use super::report::{Damage, Player, Report};

pub(super) fn write(
    out: &mut impl Write,
    report: &Report<'_>,
    folder: &Path,
    cells: &[BlockPos],
) -> io::Result<()> {
    let Report { format, seed, preset, generator, tick, columns, .. } = report;
    let seconds = tick / 20;
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    writeln!(out, "folder   {}", folder.display())?;
    writeln!(out, "format   {format}")?;
    writeln!(out, "seed     {seed} ({preset}, generator {generator})")?;
    writeln!(out, "played   {hours}:{minutes:02}:{seconds:02} (tick {tick})")?;
    writeln!(out, "columns  {columns}")?;

    let mut dropped = BTreeMap::new();
    for drop in &report.drops {
        *dropped.entry(drop.item).or_default() += u32::from(drop.count);
    }
    writeln!(out, "drops    {}, holding {}", report.drops.len(), counts(&dropped))?;
    let mut stored = BTreeMap::new();
    for (&item, count) in report.containers.iter().flat_map(|held| &held.items) {
        *stored.entry(item).or_default() += count;
    }
    writeln!(out, "stored   {}", counts(&stored))?;
    for Player { name, pos: [x, y, z], mode, inventory, .. } in &report.players {
        writeln!(out, "player   {name:?} at {x:.1},{y:.1},{z:.1} in {mode} mode")?;
        writeln!(out, "         carrying {}", counts(inventory))?;
    }
    for Damage { column: [x, z], reason, .. } in &report.damaged {
        writeln!(out, "damaged  column {x},{z}: {reason}")?;
    }
    for (BlockPos(cell), state) in cells.iter().zip(&report.at) {
        writeln!(out, "at       {},{},{} is {state}", cell.x, cell.y, cell.z)?;
    }
    Ok(())
}

fn counts(items: &BTreeMap<&str, u32>) -> String {
    let parts: Vec<_> = items.iter().map(|(item, count)| format!("{count} {item}")).collect();
    if parts.is_empty() { "nothing".to_owned() } else { parts.join(", ") }
}
