//! A build's report, for people.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use glam::IVec3;

use super::report::{Damage, Report, World};

/// The lines that a list may take. `--json` gives all.
const LISTED: usize = 10;

pub(super) fn write(out: &mut impl Write, report: &Report, cells: &[IVec3]) -> io::Result<()> {
    let Report { format, size: [x, y, z], blocks, counts, unknown, .. } = report;
    let version = report.data_version.map(|version| format!(" (data version {version})"));
    writeln!(out, "format    {format}{}", version.unwrap_or_default())?;
    for (label, text) in [("name", &report.name), ("author", &report.author)] {
        if let Some(text) = text {
            writeln!(out, "{label:9} {text}")?;
        }
    }
    writeln!(out, "size      {x} x {y} x {z}")?;
    if let Some(world) = &report.world {
        write_world(out, world)?;
    }
    writeln!(out, "blocks    {blocks}, of which {} have block entities", report.block_entities)?;
    write_commonest(out, counts)?;
    match unknown.values().sum::<u64>() {
        0 => writeln!(out, "unknown   none")?,
        cells => {
            writeln!(out, "unknown   {cells}, which Scree keeps, and draws as blocks that it has")?;
        }
    }
    write_commonest(out, unknown)?;
    if let Some(entities) = report.entities {
        writeln!(out, "entities  {entities}")?;
    }
    for (IVec3 { x, y, z }, state) in cells.iter().zip(&report.at) {
        writeln!(out, "at        {x},{y},{z} is {state}")?;
    }
    Ok(())
}

fn write_world(out: &mut impl Write, world: &World) -> io::Result<()> {
    for (label, cell) in [("corner", Some(world.corner)), ("spawn", world.spawn)] {
        if let Some([x, y, z]) = cell {
            writeln!(out, "{label:9} {x},{y},{z}")?;
        }
    }
    writeln!(
        out,
        "chunks    {}, of which {} are unfinished",
        world.chunks, world.unfinished_chunks
    )?;
    for Damage { file, chunk, reason } in world.damaged.iter().take(LISTED) {
        let part = chunk.map(|[x, z]| format!("chunk {x},{z} of ")).unwrap_or_default();
        writeln!(out, "damaged   {part}{file:?}: {reason}")?;
    }
    write_rest(out, world.damaged.len())
}

fn write_commonest(out: &mut impl Write, counts: &BTreeMap<String, u64>) -> io::Result<()> {
    let mut ranked: Vec<_> = counts.iter().collect();
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    let width = ranked.first().map_or(0, |(_, count)| count.to_string().len());
    for (name, count) in ranked.iter().take(LISTED) {
        writeln!(out, "            {count:width$} {name}")?;
    }
    write_rest(out, ranked.len())
}

fn write_rest(out: &mut impl Write, total: usize) -> io::Result<()> {
    match total.saturating_sub(LISTED) {
        0 => Ok(()),
        rest => writeln!(out, "            and {rest} more, which --json lists"),
    }
}
