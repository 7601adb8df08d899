//! The player's folder of builds, and the names that they type for files.

use std::fs;
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result, bail};
use scree_builds::{Build, Output, Source};

use crate::headway::Headway;

/// The files in the folder, in order.
pub(in crate::window) fn builds_by_name() -> Vec<String> {
    folder().map(|folder| names_in(&folder)).unwrap_or_default()
}

/// Gives the file's name too.
pub(super) fn load(typed: &str, headway: &Headway) -> Result<(String, Build)> {
    let path = find(typed, &folder()?)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    match scree_builds::open(&path, &mut |share| headway.set(share))? {
        Source::Build(build) => Ok((name, build)),
        Source::World(_) => bail!("{name} is a world; open it, and /export a part of it to paste"),
    }
}

/// Says where it went, and what the format could not hold.
pub(super) fn save(mut build: Build, typed: &str, headway: &Headway) -> Result<String> {
    let folder = folder()?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let (path, format) = destination(typed, &folder)?;
    build.name = path.file_stem().map(|stem| stem.to_string_lossy().into_owned());
    let losses = scree_builds::save(&build, format, &path, &mut |share| headway.set(share))?;
    let lines = losses.iter().map(|loss| format!("\n{loss}"));
    Ok(format!("Exported to {}{}", path.display(), lines.collect::<String>()))
}

fn folder() -> Result<PathBuf> {
    Ok(scree_storage::data_folder()?.join("builds"))
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort_by_key(|name| name.to_lowercase());
    names
}

/// A name with a slash is a path, and any other is in `folder`.
fn resolve(typed: &str, folder: &Path) -> PathBuf {
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ if typed.contains(is_separator) => PathBuf::from(typed),
        _ => folder.join(typed),
    }
}

/// In `folder`, letter case and the extension may be left to us. A name that is not there may be in
/// the working directory, as it would be for `scree open`.
fn find(typed: &str, folder: &Path) -> Result<PathBuf> {
    let path = resolve(typed, folder);
    if path.exists() || typed.contains(is_separator) {
        return Ok(path);
    }
    let wanted = typed.to_lowercase();
    let is_meant = |name: &String| {
        let name = name.to_lowercase();
        name == wanted || name.rsplit_once('.').is_some_and(|(stem, _)| stem == wanted)
    };
    let found = names_in(folder).into_iter().find(is_meant).map(|name| folder.join(name));
    found.or_else(|| Some(PathBuf::from(typed)).filter(|path| path.is_file())).with_context(|| {
        let folder = folder.display();
        format!("there is no {typed:?} in {folder}; give a path, or drop the file on the window")
    })
}

/// Never a file that exists.
fn destination(typed: &str, folder: &Path) -> Result<(PathBuf, Output)> {
    let mut path = resolve(typed, folder);
    let extension = path.extension().map(|it| it.to_string_lossy().to_lowercase());
    if typed.ends_with(is_separator) || path.is_dir() {
        bail!("{} is a folder; give a file's name too", path.display());
    } else if matches!(extension.as_deref(), Some("schematic" | "mca" | "mcstructure")) {
        bail!("that format is not written; end the name with .schem, .litematic or .nbt");
    }
    let format = Output::of(&path).unwrap_or_else(|| {
        path.add_extension(Output::Schem.extension());
        Output::Schem
    });
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let numbered = (2..).map(|n| path.with_file_name(format!("{stem}_{n}.{}", format.extension())));
    let vacant = [path.clone()].into_iter().chain(numbered).find(|path| !path.exists());
    Ok((vacant.expect("the numbers outlast the files"), format))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_gets_an_extension_and_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("Mill.schem"), "").unwrap();
        for (typed, name, format) in [
            ("hut v1.2", "hut v1.2.schem", Output::Schem),
            ("hut.NBT", "hut.NBT", Output::Structure),
            ("Mill", "Mill_2.schem", Output::Schem),
        ] {
            let expected = (folder.path().join(name), format);
            assert_eq!(destination(typed, folder.path()).unwrap(), expected);
        }
        for typed in ["hut.schematic", "..", "huts/"] {
            assert!(destination(typed, folder.path()).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_build_is_found_in_any_case_and_without_its_extension() {
        let folder = tempfile::tempdir().unwrap();
        let mill = folder.path().join("Old Mill.litematic");
        fs::write(&mill, "").unwrap();
        for typed in ["old mill", "Old Mill.litematic", mill.to_str().unwrap()] {
            assert_eq!(find(typed, folder.path()).unwrap(), mill);
        }
        assert_eq!(find("Cargo.toml", folder.path()).unwrap(), Path::new("Cargo.toml"));
        assert!(
            find("old", folder.path()).unwrap_err().to_string().contains("there is no \"old\"")
        );
    }
}
