//! `scree inspect`.

mod report;
mod summary;

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use scree_blocks::Registry;
use scree_storage::Store;

use self::report::Report;
use crate::cli::InspectOptions;
use crate::failure::tell;
use crate::worlds;

pub(crate) fn inspect(options: &InspectOptions) -> Result<()> {
    let folder =
        worlds::locate(&options.path).ok_or_else(|| worlds::no_such_world(&options.path))?;
    let registry = Registry::builtin();
    let report = Report::new(&Store::open_to_read(&folder)?, &options.at, &registry)?;

    let mut out = BufWriter::new(io::stdout().lock());
    if options.json {
        serde_json::to_writer(&mut out, &report).map_err(io::Error::from)?;
        writeln!(out)?;
        if !report.damaged.is_empty() {
            tell("this world has damaged columns; `damaged` lists them");
        }
    } else {
        summary::write(&mut out, &report, &folder, &options.at)?;
    }
    Ok(out.flush()?)
}
