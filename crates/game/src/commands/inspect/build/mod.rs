//! `scree inspect` of a schematic or a Java Edition world.

mod report;
mod summary;

use std::io::{self, Write};

use anyhow::Result;
use scree_builds::Source;

use self::report::Report;
use crate::cli::InspectOptions;
use crate::failure::{of_build, tell};
use crate::headway::with_bar;

pub(super) fn inspect(options: &InspectOptions, out: &mut impl Write) -> Result<()> {
    let report =
        with_bar("reading", |progress| match scree_builds::open(&options.path, progress)? {
            Source::Build(build) => Ok(Report::of_build(&build, &options.at)),
            Source::World(world) => Report::of_world(&world, &options.at, progress),
        });
    let report = report.map_err(of_build)?;
    if options.json {
        serde_json::to_writer(&mut *out, &report).map_err(io::Error::from)?;
        writeln!(out)?;
        if report.world.is_some_and(|world| !world.damaged.is_empty()) {
            tell("some of this world cannot be read; `damaged` lists it");
        }
    } else {
        summary::write(out, &report, &options.at)?;
    }
    Ok(())
}
