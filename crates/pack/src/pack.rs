//! A whole pack.

use std::collections::BTreeMap;
use std::path::Path;

use scree_art::{Art, Theme};
use scree_text::escaped;

use crate::files::Files;
use crate::reader::Reader;
use crate::{Fault, PackError, layout};

#[derive(Clone, Debug)]
pub struct Pack {
    /// Of its file or folder.
    pub name: String,
    pub theme: Theme,
    /// What was left out or scaled down, a line for each.
    pub notes: Vec<String>,
}

impl Pack {
    /// Reads a zip or a folder.
    pub fn read(path: &Path) -> Result<Self, PackError> {
        read(path).map_err(|fault| PackError { path: path.to_owned(), fault })
    }

    /// Such as "212 textures of up to 32 pixels, 9 animated".
    pub fn summary(&self) -> String {
        let (count, side) = (self.theme.replacements().len(), self.theme.side().unwrap_or(0));
        let plural = if count == 1 { "" } else { "s" };
        let animated = match self.theme.replacements().filter(|texture| texture.moves()).count() {
            0 => String::new(),
            moving => format!(", {moving} animated"),
        };
        format!("{count} texture{plural} of up to {side} pixels{animated}")
    }

    /// The first note, and how many follow it.
    pub fn notes_in_brief(&self) -> Option<String> {
        Some(match self.notes.split_first()? {
            (only, []) => only.clone(),
            (first, rest) => format!("{first}, and {} more", rest.len()),
        })
    }
}

/// Whether `path` is meant as a pack, usable or not, and not as a build or a world. It is quick.
pub fn is_pack(path: &Path) -> bool {
    use Fault::{Missing, NotPack, NotZip, Unreadable};
    !matches!(open(path), Err(Missing | Unreadable(_) | NotZip | NotPack))
}

fn open(path: &Path) -> Result<Reader, Fault> {
    let files = Files::open(path)?;
    let folder = layout::find_textures(&files.names())?;
    Ok(Reader::new(files, folder))
}

fn read(path: &Path) -> Result<Pack, Fault> {
    let mut reader = open(path)?;
    reader.weigh(Art::builtin().iter().map(|(name, _)| name))?;
    let mut replacements = BTreeMap::new();
    for (name, ours) in Art::builtin().iter() {
        if let Some(theirs) = reader.replacement(name, ours)? {
            replacements.insert(name.to_owned(), theirs);
        }
    }
    let notes = reader.into_notes();
    if replacements.is_empty() {
        return Err(notes.into_iter().next().map_or(Fault::NoTextures, Fault::NoGoodTextures));
    }
    let name = escaped(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy());
    Ok(Pack { name, theme: Theme::new(replacements), notes })
}
