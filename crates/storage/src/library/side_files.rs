//! The small files beside a world's own. It opens just as well without them.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::LONGEST_NAME;

const NAME: &str = "name.txt";

/// `None` if the file is missing, or is cut off before the newline that ends it.
pub(super) fn read_name(folder: &Path) -> Option<String> {
    let mut text = String::new();
    let most_bytes = 4 * LONGEST_NAME as u64 + 1;
    File::open(folder.join(NAME)).ok()?.take(most_bytes).read_to_string(&mut text).ok()?;
    text.strip_suffix('\n').map(str::to_owned)
}

pub(super) fn write_name(folder: &Path, name: &str) -> io::Result<()> {
    replace(&folder.join(NAME), format!("{name}\n").as_bytes())
}

/// Where the picture that stands for a world in the list is, if it has one.
pub fn thumbnail_in(folder: &Path) -> PathBuf {
    folder.join("thumbnail.png")
}

/// If that fails, the old one stays.
pub fn save_thumbnail(folder: &Path, png: &[u8]) {
    let _ = replace(&thumbnail_in(folder), png);
}

/// Leaves the old file or the new one, whatever happens.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_added_extension("new");
    File::create(&draft)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_data()))
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}
