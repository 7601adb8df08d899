//! `scree convert`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use glam::IVec3;
use scree_builds::{Build, Output, Source, WholeWorld};

use crate::cli::ConvertOptions;
use crate::failure::{bad_input, of_build, tell};
use crate::headway::with_bar;

/// The damaged chunks that are named. The rest are only counted.
const NAMED_CHUNKS: usize = 5;

pub(crate) fn convert(ConvertOptions { input, output }: &ConvertOptions) -> Result<()> {
    let format = check_output(input, output)?;
    let mut build = read(input)?;
    if format == Output::Litematic && build.name.is_none() {
        build.name = output.file_stem().map(|stem| stem.to_string_lossy().into_owned());
    }
    let save = with_bar("writing", |progress| scree_builds::save(&build, format, output, progress));
    save.map_err(of_build)?.iter().for_each(tell);

    let counted = build.palette().iter().zip(build.census());
    let blocks: u64 = counted.filter(|(state, _)| !state.is_air()).map(|(_, count)| count).sum();
    let IVec3 { x, y, z } = build.size();
    let (block_entities, entities) = (build.block_entities().len(), build.entities.len());
    Ok(writeln!(
        io::stdout(),
        "wrote {}: size {x} x {y} x {z}, blocks {blocks}, block entities {block_entities}, \
         entities {entities}",
        output.display()
    )?)
}

/// Refuses what can be seen to be wrong before any slow work.
fn check_output(input: &Path, output: &Path) -> Result<Output> {
    let format = Output::of(output).ok_or_else(|| {
        bad_input(format_args!(
            "OUT must end in .schem, .litematic or .nbt, and {output:?} does not"
        ))
    })?;
    let real = |path| fs::canonicalize(path).ok();
    let folder = output.parent().filter(|folder| !folder.as_os_str().is_empty());
    let objection = if real(output).is_some_and(|output| Some(output) == real(input)) {
        "is the file to convert, which is never changed; choose another name"
    } else if output.exists() && !output.is_file() {
        "is there already, and is not a file; choose another name"
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        "would be in a folder that does not exist; make that first"
    } else {
        return Ok(format);
    };
    Err(bad_input(format_args!("{output:?} {objection}")))
}

fn read(input: &Path) -> Result<Build> {
    if scree_storage::Store::exists(input) {
        return Err(bad_input(format_args!(
            "{input:?} is a Scree world, not a build; play it, select two corners and use /export"
        )));
    }
    let source = with_bar("reading", |progress| scree_builds::open(input, progress));
    let world = match source.map_err(of_build)? {
        Source::Build(build) => return Ok(build),
        Source::World(world) => world,
    };
    let whole = with_bar("reading", |progress| world.read_whole(progress));
    let WholeWorld { build, corner: IVec3 { x, y, z }, skipped } = whole.map_err(of_build)?;
    world.unreadable().iter().chain(skipped.iter().take(NAMED_CHUNKS)).for_each(tell);
    if !skipped.is_empty() {
        tell(format_args!("chunks that could not be read, and are left as air: {}", skipped.len()));
    }
    tell(format_args!("the build's lowest corner was at {x},{y},{z} in the world"));
    Ok(build)
}
