//! `scree inspect`.

mod build;
mod report;
mod summary;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use scree_blocks::Registry;
use scree_storage::Store;

use self::report::Report;
use crate::cli::InspectOptions;
use crate::failure::{bad_input, tell};
use crate::{arguments, worlds};

pub(crate) fn inspect(options: &InspectOptions) -> Result<()> {
    let (path, mut out) = (&options.path, BufWriter::new(io::stdout().lock()));
    let is_file = path.exists() && !path.is_dir() && !path.ends_with("world.redb");
    match worlds::locate(path).filter(|_| !is_file) {
        Some(folder) => inspect_world(&folder, options, &mut out)?,
        None if is_file || scree_builds::is_build(path) => build::inspect(options, &mut out)?,
        None => return Err(worlds::no_such_world(path)),
    }
    Ok(out.flush()?)
}

fn inspect_world(folder: &Path, options: &InspectOptions, out: &mut impl Write) -> Result<()> {
    let cells: Result<Vec<_>, _> = options.at.iter().copied().map(arguments::in_world).collect();
    let cells = cells.map_err(|limits| bad_input(format_args!("in --at, {limits}")))?;
    let registry = Registry::builtin();
    let report = Report::new(&Store::open_to_read(folder)?, &cells, &registry)?;
    if options.json {
        serde_json::to_writer(&mut *out, &report).map_err(io::Error::from)?;
        writeln!(out)?;
        if !report.damaged.is_empty() {
            tell("this world has damaged columns; `damaged` lists them");
        }
    } else {
        summary::write(out, &report, folder, &cells)?;
    }
    Ok(())
}
