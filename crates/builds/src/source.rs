//! Tells files apart by what is in them, and reads them.

use std::path::Path;

use crate::{Build, BuildError, Fault, JavaWorld};

/// Hears, now and then, what share of the work is done, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f32);

pub enum Source {
    Build(Build),
    World(JavaWorld),
}

/// Whether `path` is one for [`open`], if only to say what is wrong with it. Text, such as a
/// scenario, is not, and nor is a Scree world. This reads a few bytes at most.
pub fn is_build(path: &Path) -> bool {
    let _ = path;
    false
}

/// Reads a schematic whole, or finds the regions of a world. Nothing is ever written to `path`.
pub fn open(path: &Path, progress: Progress<'_>) -> Result<Source, BuildError> {
    progress(0.0);
    Err(Fault::NotABuild("not read yet").at(path))
}
