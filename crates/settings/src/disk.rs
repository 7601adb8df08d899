//! Reads the file, and replaces it in one step.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use scree_text::Encoding;
use tempfile::NamedTempFile;

/// Some twenty times the file that the game writes.
const MOST_BYTES: u64 = 64 * 1024;
const MOST_LINKS: usize = 40;

/// `None` if there is no file.
pub(crate) fn load(path: &Path) -> io::Result<Option<(String, Encoding)>> {
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        other => other?,
    };
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(io::Error::other(format!("it is larger than {} KiB", MOST_BYTES / 1024)));
    }
    let encoding = Encoding::of(&bytes);
    let text = encoding.decode(&bytes).filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| io::Error::other("it is not text"))?;
    Ok(Some((text.into_owned(), encoding)))
}

/// After a crash the file is wholly old or wholly new. A link to it stays a link.
pub(crate) fn store(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = behind_links(path);
    let folder = path.parent().unwrap_or(Path::new(""));
    let permissions = fs::metadata(&path).map(|metadata| metadata.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    fs::create_dir_all(folder)?;
    // Its errors would name a file that the player has never seen.
    let mut draft = NamedTempFile::new_in(folder).map_err(|error| error.kind())?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// Unlike `canonicalize`, this follows a link whose target does not exist yet.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}
