//! Saves a build.

mod draft;
mod litematic;
mod loss;
mod sponge;
mod structure;

use std::io::{self, Write};
use std::path::Path;

use self::draft::Draft;
pub use self::loss::Loss;
use crate::{Build, BuildError, Fault, Output, Progress};

/// Writes a whole file, compressed, and says what it could not hold.
pub fn write(
    build: &Build,
    format: Output,
    out: &mut dyn Write,
    progress: Progress<'_>,
) -> Result<Vec<Loss>, Fault> {
    let draft = Draft::new(build, format);
    out.write_all(&match format {
        Output::Schem => sponge::write(&draft, progress)?,
        Output::Litematic => litematic::write(&draft, progress)?,
        Output::Structure => structure::write(&draft, progress)?,
    })?;
    Ok(Loss::all(&draft))
}

/// Like [`write()`], to a file that appears whole or not at all. It replaces any that is there.
pub fn save(
    build: &Build,
    format: Output,
    path: &Path,
    progress: Progress<'_>,
) -> Result<Vec<Loss>, BuildError> {
    // The slow part comes first, so that an interruption leaves no temporary file.
    let mut bytes = Vec::new();
    let losses = write(build, format, &mut bytes, progress).map_err(|fault| fault.at(path))?;
    replace(path, &bytes).map_err(|error| Fault::from(error).at(path))?;
    Ok(losses)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut builder = tempfile::Builder::new();
    // Temporary files are private, but a build is for sharing. The umask still applies.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let folder = std::path::absolute(path)?.with_file_name("");
    let file = builder.prefix(".scree-").tempfile_in(folder)?;
    file.as_file().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
