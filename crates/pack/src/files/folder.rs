//! Lists as much of a folder as could matter, so that naming a home folder costs little.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::plain;
use crate::Fault;
use crate::layout::leads_to_textures;
use crate::limits::FILES;

pub(super) fn list(top: &Path) -> Result<BTreeMap<String, PathBuf>, Fault> {
    let (mut places, mut seen) = (BTreeMap::new(), 0);
    let mut folders = vec![(String::new(), top.to_owned())];
    while let Some((prefix, folder)) = folders.pop() {
        let entries = match fs::read_dir(folder) {
            Ok(entries) => entries,
            Err(error) if prefix.is_empty() => return Err(error.into()),
            Err(_) => continue,
        };
        for entry in entries.flatten() {
            seen += 1;
            if seen > FILES {
                return Err(Fault::TooManyFiles);
            }
            let name = prefix.clone() + &plain(&entry.file_name().to_string_lossy());
            let path = entry.path();
            // What is neither, such as a pipe, might never end.
            if path.is_file() {
                places.insert(name, path);
            } else if path.is_dir() {
                let name = name + "/";
                if is_worth_entering(&name) {
                    folders.push((name.clone(), path.clone()));
                }
                places.insert(name, path);
            }
        }
    }
    Ok(places)
}

/// The pack may be one folder down.
fn is_worth_entering(name: &str) -> bool {
    leads_to_textures(name) || name.split_once('/').is_some_and(|(_, rest)| leads_to_textures(rest))
}
