//! `scree play`, and plain `scree`.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use scree_scenario::write_trace_line;
use scree_server::Observer;
use scree_world::BlockPos;

use crate::cli::PlayOptions;
use crate::failure::tell;
use crate::packs::GivenPack;
use crate::window::{self, Launch, Start, Visit};
use crate::worlds;

pub(crate) fn title(pack: GivenPack) -> Result<()> {
    window::run(Launch { pack, ..Launch::default() })
}

pub(crate) fn play(options: PlayOptions, pack: GivenPack) -> Result<()> {
    let world = worlds::choose(&options)?;
    let observer = options.trace.map(|path| tracer(&path, options.at)).transpose()?;
    let visit = Visit { world, mode: options.mode.map(Into::into), observer };
    window::run(Launch { start: Start::World(visit), view_distance: options.distance, pack })
}

/// Writes a line for each tick at once, so that the file can be followed as it grows.
fn tracer(path: &Path, cells: Vec<BlockPos>) -> Result<Observer> {
    let fault = format!("cannot write the trace to {}", path.display());
    // Opened now, so that a bad path is refused, but emptied only once the game has started.
    let opened = File::options().append(true).create(true).open(path).context(fault.clone())?;
    let (mut file, mut has_started) = (Some(BufWriter::new(opened)), false);
    Ok(Box::new(move |sim| {
        let Some(out) = &mut file else { return };
        if !std::mem::replace(&mut has_started, true) {
            // A pipe cannot be emptied, and need not be.
            let _ = out.get_ref().set_len(0);
        }
        if let Err(error) = write_trace_line(&mut *out, sim, &cells).and_then(|()| out.flush()) {
            tell(format_args!("{fault}: {error}; playing on without it"));
            file = None;
        }
    }))
}
