//! `scree open`.

use anyhow::Result;

use crate::cli::OpenOptions;
use crate::meter::with_bar;
use crate::packs::GivenPack;
use crate::tour::Tour;
use crate::window::{self, Launch, Start};

/// The file is read first, so that a bad one is refused before any window opens.
pub(crate) fn open(options: &OpenOptions, pack: GivenPack) -> Result<()> {
    let tour = with_bar("Reading", |progress| Tour::open(&options.file, progress))?;
    window::run(Launch { start: Start::Tour(tour), view_distance: options.distance, pack })
}
