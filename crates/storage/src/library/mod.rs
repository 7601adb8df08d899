//! A player's worlds: one folder for each, all in one folder.

mod folder_name;
mod listing;
mod side_files;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::BaseStrategy;

pub use listing::{Details, Listing};
pub use side_files::{save_thumbnail, thumbnail_in};

use self::listing::{last_part, last_played, name_of};
use crate::database::Access;
use crate::error::within;
use crate::file::{self, LockedFile};
use crate::{Fault, Setup, Store, StoreError, backup};

/// The most characters in a world's name.
pub const LONGEST_NAME: usize = 10_000;

/// Where the platform keeps this user's data for Scree. It may not exist yet.
pub fn data_folder() -> Result<PathBuf, StoreError> {
    let platform = etcetera::base_strategy::choose_native_strategy();
    within(Path::new(""), || Ok(platform.map_err(|_| Fault::NoHome)?.data_dir().join("scree")))
}

#[derive(Clone, Debug)]
pub struct Library {
    folder: PathBuf,
}

impl Library {
    pub fn of_user() -> Result<Self, StoreError> {
        Ok(Self::in_folder(data_folder()?.join("worlds")))
    }

    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The last played comes first.
    pub fn list(&self) -> Result<Vec<Listing>, StoreError> {
        Ok(within(&self.folder, || self.worlds())?.into_iter().map(Listing::read).collect())
    }

    /// The world of this name, or else the one in the folder of this name. Of several with one
    /// name, the others are found by their folders, such as `Home (2)`.
    pub fn find(&self, name: &str) -> Option<Listing> {
        let own_folder = folder_name::for_name(name);
        let ranked = self.worlds().ok()?.into_iter().filter_map(|folder| {
            let (saved_name, last_part) = (side_files::read_name(&folder), last_part(&folder));
            let rank = match (saved_name.map(|saved| saved == name), last_part == own_folder) {
                (Some(true), true) => 0,
                (Some(true), false) => 1,
                (None, true) => 2,
                _ if last_part == name => 3,
                _ => return None,
            };
            Some((rank, folder))
        });
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, folder)| Listing::read(folder))
    }

    /// `stem` if no world is called that, or else `stem 2`, `stem 3` and so on.
    pub fn free_name(&self, stem: &str) -> String {
        let worlds = self.worlds().unwrap_or_default();
        let taken: HashSet<_> = worlds.iter().map(|folder| name_of(folder)).collect();
        let mut names =
            std::iter::once(stem.to_owned()).chain((2..).map(|n| format!("{stem} {n}")));
        names.find(|name| !taken.contains(name)).expect("the numbers outlast the worlds")
    }

    /// Always makes a new world, even if another has the same name.
    pub fn create(&self, name: &str, setup: Setup) -> Result<Store, StoreError> {
        self.in_new_folder(name, |folder| Store::create(folder, setup))
    }

    /// Makes a new world and has `fill` put things in it. If that fails, or the program is
    /// killed, no world is left.
    pub fn create_filled<E: From<StoreError>>(
        &self,
        name: &str,
        setup: Setup,
        fill: impl FnOnce(&Store) -> Result<(), E>,
    ) -> Result<Store, E> {
        self.in_new_folder(name, |folder| {
            let workshop = folder.join("unfinished");
            fill(&Store::create(&workshop, setup)?)?;
            within(folder, || file::move_world(&workshop, folder))?;
            Ok(Store::open(folder)?)
        })
    }

    /// Its folder is renamed to match.
    pub fn rename(&self, world: &Listing, name: &str) -> Result<Listing, StoreError> {
        within(&world.folder, || {
            check_length(name)?;
            let lock = self.lock(world, Access::Write)?;
            side_files::write_name(&world.folder, name).map_err(file::refused_write)?;
            // Windows will not move a folder that holds an open file.
            drop(lock);
            let vacant = self.vacant_folder(name, Some(&world.folder))?;
            // The name is what counts. If the folder cannot follow, it serves as it is.
            let moved = fs::rename(&world.folder, &vacant).is_ok();
            Ok(Listing::read(if moved { vacant } else { world.folder.clone() }))
        })
    }

    /// Copies a world, sound or not, to a new one in the library.
    pub fn back_up(&self, world: &Listing) -> Result<Listing, StoreError> {
        let original = Arc::new(within(&world.folder, || self.lock(world, Access::Read))?);
        let stem: String = world.name.chars().take(LONGEST_NAME / 2).collect();
        let folder = self.in_new_folder(&self.free_name(&format!("{stem} backup")), |folder| {
            within(folder, || backup::write(&original, folder)).map(|()| folder.to_owned())
        })?;
        if let Ok(png) = fs::read(&world.thumbnail) {
            save_thumbnail(&folder, &png);
        }
        Ok(Listing::read(folder))
    }

    /// Removes a world's folder. Links are removed, and not followed.
    pub fn delete(&self, world: &Listing) -> Result<(), StoreError> {
        within(&world.folder, || {
            let _lock = self.lock(world, Access::Write)?;
            fs::remove_dir_all(&world.folder).map_err(file::refused_write)
        })
    }

    fn lock(&self, world: &Listing, access: Access) -> Result<LockedFile, Fault> {
        if world.folder.parent() != Some(&self.folder) || world.folder.file_name().is_none() {
            return Err(Fault::NoWorld);
        }
        LockedFile::open(&world.folder, access)
    }

    /// Leaves nothing behind if `fill` fails.
    fn in_new_folder<T, E: From<StoreError>>(
        &self,
        name: &str,
        fill: impl FnOnce(&Path) -> Result<T, E>,
    ) -> Result<T, E> {
        let folder = within(&self.folder, || self.claim_folder(name))?;
        within(&folder, || Ok(side_files::write_name(&folder, name)?))
            .map_err(E::from)
            .and_then(|()| fill(&folder))
            .inspect_err(|_| drop(fs::remove_dir_all(&folder)))
    }

    fn claim_folder(&self, name: &str) -> Result<PathBuf, Fault> {
        check_length(name)?;
        file::make_folder(&self.folder)?;
        let mut tries = 0;
        loop {
            let folder = self.vacant_folder(name, None)?;
            match fs::create_dir(&folder) {
                // Another program was quicker.
                Err(error) if error.kind() == ErrorKind::AlreadyExists && tries < 100 => tries += 1,
                result => return result.map(|()| folder).map_err(file::refused_write),
            }
        }
    }

    /// Case does not tell folders apart, so that a library can move to any file system.
    fn vacant_folder(&self, name: &str, own: Option<&Path>) -> Result<PathBuf, Fault> {
        let others = self.entries()?.into_iter().filter(|entry| Some(&**entry) != own);
        let taken: HashSet<_> = others.map(|entry| last_part(&entry).to_lowercase()).collect();
        let stem = folder_name::for_name(name);
        let names = std::iter::once(stem.clone()).chain((2..).map(|n| format!("{stem} ({n})")));
        let mut folders = names
            .filter(|name| !taken.contains(&name.to_lowercase()))
            .map(|name| self.folder.join(name));
        // The file system may have its own idea of which names are the same.
        let is_vacant = |folder: &PathBuf| Some(&**folder) == own || !folder.exists();
        Ok(folders.find(is_vacant).expect("the numbers outlast the folders"))
    }

    fn worlds(&self) -> Result<Vec<PathBuf>, Fault> {
        let mut worlds = self.entries()?;
        worlds.retain(|folder| Store::exists(folder));
        worlds.sort_by_cached_key(|folder| (Reverse(last_played(folder)), folder.clone()));
        Ok(worlds)
    }

    fn entries(&self) -> Result<Vec<PathBuf>, Fault> {
        match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            entries => entries?.map(|entry| Ok(entry?.path())).collect(),
        }
    }
}

fn check_length(name: &str) -> Result<(), Fault> {
    if name.chars().nth(LONGEST_NAME).is_some() { Err(Fault::NameTooLong) } else { Ok(()) }
}
