//! `scree open`.

use anyhow::Result;

use crate::cli::OpenOptions;
use crate::headway::with_bar;
use crate::packs::GivenPack;
use crate::tour::Tour;
use crate::window::{self, Launch, Showing, Start};

/// The file is read first, so that a bad one is refused before any window opens.
pub(crate) fn open(options: &OpenOptions, pack: GivenPack) -> Result<()> {
    let start = match Showing::read(&options.file)? {
        Some(showing) => Start::Playback(Box::new(showing)),
        None => Start::Tour(with_bar("Reading", |progress| Tour::open(&options.file, progress))?),
    };
    window::run(Launch { start, view_distance: options.distance, pack })
}
