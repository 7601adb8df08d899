//! A backup of a running server: its world, and the files beside it.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use scree_protocol::{Message, Tone};
use scree_server::{DedicatedServer, Instruction};
use scree_storage::Store;

use super::KEY_FILE;

/// A world that is not in the library has no name.
const SIDE_FILES: [&str; 2] = [KEY_FILE, "name.txt"];

/// Afterwards `to` can be served in place of `from`, and players will know it for the same server.
pub(super) fn back_up(server: &DedicatedServer, from: &Path, to: &Path) -> Result<Message> {
    ensure!(
        !Store::exists(to) && SIDE_FILES.iter().all(|name| !to.join(name).exists()),
        "there is a world or a key in {}, and a backup never replaces one; name a new folder",
        to.display()
    );
    let answer = server.instruct(Instruction::BackUp(to.to_owned()))?;
    if answer.tone == Tone::Answer {
        for name in SIDE_FILES.into_iter().filter(|name| from.join(name).exists()) {
            copy_to_disk(&from.join(name), &to.join(name))
                .with_context(|| format!("the world is in {}, but not its {name}", to.display()))?;
        }
    }
    Ok(answer)
}

/// The copy is as private as the original.
fn copy_to_disk(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    // Only Windows needs the right to write for this, which a key may not give.
    File::options().read(true).write(cfg!(windows)).open(to)?.sync_all()
}
