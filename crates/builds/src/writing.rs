//! Saves a build.

use std::io::Write;
use std::path::Path;

use crate::{Build, BuildError, Fault, Output, Progress};

/// Something that a file could not hold. Prints as a sentence with no full stop.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Loss {}

/// Writes a whole file, compressed, and says what it could not hold.
pub fn write(
    _build: &Build,
    _format: Output,
    _out: &mut dyn Write,
    _progress: Progress<'_>,
) -> Result<Vec<Loss>, Fault> {
    Err(Fault::NotABuild("not written yet"))
}

/// Like [`write()`], to a file that appears whole or not at all. It replaces any that is there.
pub fn save(
    build: &Build,
    format: Output,
    path: &Path,
    progress: Progress<'_>,
) -> Result<Vec<Loss>, BuildError> {
    write(build, format, &mut Vec::new(), progress).map_err(|fault| fault.at(path))
}
