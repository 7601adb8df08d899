//! The folder in which a player keeps packs.

use std::path::{Path, PathBuf};
use std::{env, fs};

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub folder: PathBuf,
}

impl Shelf {
    /// The zips and folders on it, in alphabetical order. None of them is opened.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut names: Vec<_> = entries
            .filter(|entry| could_be_pack(&entry.path()))
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| !name.starts_with('.'))
            .collect();
        names.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
        names
    }

    /// Where `choice` leads. It is a path from this folder, from the root or from `~`. A name on
    /// the shelf may lack its capitals and its `.zip`.
    pub fn find(&self, choice: &str) -> PathBuf {
        let from_home = Path::new(choice).strip_prefix("~").ok().zip(env::home_dir());
        let path = from_home.map_or(self.folder.join(choice), |(rest, home)| home.join(rest));
        if path.exists() {
            return path;
        }
        let wanted = choice.trim().to_lowercase();
        let is_meant = |name: &String| {
            name.to_lowercase().strip_prefix(&wanted).is_some_and(|end| matches!(end, "" | ".zip"))
        };
        self.names().into_iter().find(is_meant).map_or(path, |name| self.folder.join(name))
    }

    /// The choice that leads to `path`, whichever folder the game is later started in.
    pub fn choice_of(&self, path: &Path) -> String {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        path.strip_prefix(&self.folder).unwrap_or(&path).display().to_string()
    }
}

/// A Bedrock pack is listed too, so that choosing it can say what is wrong.
fn could_be_pack(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    path.is_dir() || ending == "zip" || ending == "mcpack"
}
