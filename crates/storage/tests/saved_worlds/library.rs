//! Listing, renaming, backing up and deleting.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use scree_protocol::GameMode;
use scree_storage::{Details, Library, Listing, Store, save_thumbnail};
use tempfile::TempDir;

use crate::refusals::check_refused;
use crate::sample::{Saved, check_holds, played, setup};

/// A library with a played world of each name, each an hour older than the one before.
pub(crate) fn library_of(names: &[&str]) -> (TempDir, Library) {
    let home = TempDir::new().unwrap();
    let library = Library::in_folder(home.path().join("worlds"));
    for (hours, name) in (1..).zip(names) {
        let store = library.create(name, setup()).unwrap();
        store.commit(&played()).unwrap();
        let file = File::options().write(true).open(store.folder().join("world.redb")).unwrap();
        drop(store);
        file.set_modified(SystemTime::now() - Duration::from_hours(hours)).unwrap();
    }
    (home, library)
}

pub(crate) fn names(library: &Library) -> Vec<String> {
    library.list().unwrap().into_iter().map(|world| world.name).collect()
}

#[test]
fn the_last_played_is_listed_first_and_looking_changes_nothing() {
    assert!(names(&library_of(&[]).1).is_empty());
    let (_home, library) = library_of(&["b", "c", "a"]);
    fs::create_dir(library.folder().join("not a world")).unwrap();
    let world = library.find("a").unwrap();
    let time_played = Duration::from_secs(3);
    assert_eq!(
        world.details,
        Ok(Details { setup: setup(), mode: GameMode::Survival, time_played })
    );
    assert_eq!(names(&library), ["b", "c", "a"]);
    Store::open(&world.folder).unwrap().commit(&played()).unwrap();
    assert_eq!(names(&library), ["a", "b", "c"]);
}

#[test]
fn a_world_that_cannot_be_read_is_listed_with_its_fault_and_can_still_be_managed() {
    let (_home, library) = library_of(&["a"]);
    fs::write(library.folder().join("a/world.redb"), "oops").unwrap();
    let world = library.rename(&library.list().unwrap()[0], "b").unwrap();
    assert!(world.details.as_ref().unwrap_err().contains("is damaged"));
    let backup = library.back_up(&world).unwrap();
    library.delete(&world).unwrap();
    assert_eq!(fs::read(backup.folder.join("world.redb")).unwrap(), b"oops");
}

#[test]
fn a_renamed_world_is_whole_and_frees_its_old_name() {
    let (_home, library) = library_of(&["a", "b"]);
    let renamed = library.rename(&library.find("a").unwrap(), "b").unwrap();
    assert_eq!((names(&library), library.find("a")), (vec!["b".to_owned(); 2], None));
    check_holds(&Store::open(&renamed.folder).unwrap(), &played());
    assert_eq!(library.rename(&renamed, "b").unwrap(), renamed);
}

#[test]
fn a_backup_is_a_world_of_its_own_and_is_listed_after_its_original() {
    let (_home, library) = library_of(&["a", "b"]);
    save_thumbnail(&library.find("a").unwrap().folder, b"picture");
    let world = library.find("a").unwrap();
    let backups = [(); 2].map(|()| library.back_up(&world).unwrap());
    assert_eq!(names(&library), ["a", "a backup", "a backup 2", "b"]);
    library.delete(&world).unwrap();
    for backup in backups {
        assert_eq!(fs::read(&backup.thumbnail).unwrap(), b"picture");
        check_holds(&Store::open(&backup.folder).unwrap(), &played());
    }
}

#[test]
fn an_open_world_cannot_be_renamed_backed_up_or_deleted() {
    let (_home, library) = library_of(&["a"]);
    let world = library.find("a").unwrap();
    let store = Store::open(&world.folder).unwrap();
    check_refused(library.rename(&world, "b"), "open in another program");
    check_refused(library.back_up(&world), "open in another program");
    check_refused(library.delete(&world), "open in another program");
    assert!(library.list().unwrap()[0].details.is_err());
    drop(store);
    assert_eq!(library.list().unwrap(), [world]);
}

#[test]
fn only_a_world_in_the_library_can_be_deleted() {
    let (home, library) = library_of(&["a"]);
    let (world, outside) = (library.find("a").unwrap(), Saved::new(&played()));
    let plain = library.folder().join("notes");
    fs::create_dir(&plain).unwrap();
    fs::write(home.path().join("world.redb"), "").unwrap();
    for folder in [outside.folder(), library.folder(), &library.folder().join(".."), &plain] {
        let forged = Listing { folder: folder.to_owned(), ..world.clone() };
        check_refused(library.delete(&forged), "no world");
        assert!(folder.exists());
    }
}

#[cfg(unix)]
#[test]
fn deleting_follows_no_links() {
    let (_home, library) = library_of(&["a"]);
    let outside = Saved::new(&played());
    for link in ["a/shortcut", "linked"] {
        std::os::unix::fs::symlink(outside.folder(), library.folder().join(link)).unwrap();
    }
    library.list().unwrap().iter().for_each(|world| library.delete(world).unwrap());
    assert_eq!(fs::read_dir(library.folder()).unwrap().count(), 0);
    check_holds(&outside.open(), &played());
}
