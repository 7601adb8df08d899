//! Worlds that must not be opened or made, and are left as they are.

use std::fs;

use scree_storage::{FORMAT, Store, StoreError};
use tempfile::TempDir;

use crate::raw;
use crate::sample::{Saved, check_holds, played, setup};

#[track_caller]
pub(crate) fn check_refused<T>(result: Result<T, StoreError>, phrase: &str) {
    let message = result.err().expect("it must be refused").to_string();
    assert!(message.contains(phrase), "no `{phrase}` in: {message}");
}

#[test]
fn a_newer_format_is_refused_and_not_a_byte_changes() {
    let saved = Saved::new(&played());
    let newer = raw::wrap(FORMAT + 1, b"", b"who knows");
    raw::put(&saved, "world", b"setup", Some(&newer));
    let bytes = saved.bytes();
    check_refused(Store::open(saved.folder()), &format!("newer Scree, in format {}", FORMAT + 1));
    check_refused(Store::create(saved.folder(), setup()), "already a world");
    assert!(saved.bytes() == bytes);
}

#[test]
fn a_world_has_one_writer_or_many_readers() {
    let saved = Saved::new(&played());
    let writer = saved.open();
    check_refused(Store::open(saved.folder()), "open in another program");
    check_refused(Store::open_to_read(saved.folder()), "open in another program");
    drop(writer);
    let readers = [(); 2].map(|()| Store::open_to_read(saved.folder()).unwrap());
    check_refused(Store::open(saved.folder()), "open in another program");
    drop(readers);
    check_holds(&saved.open(), &played());
}

#[test]
fn the_lock_is_held_from_creation_and_through_a_fault() {
    let folder = TempDir::new().unwrap();
    let created = Store::create(folder.path(), setup()).unwrap();
    check_refused(Store::open(folder.path()), "open in another program");
    drop(created);

    let reader = Store::open_to_read(folder.path()).unwrap();
    assert!(reader.commit(&played()).is_err());
    check_refused(Store::open(folder.path()), "open in another program");
    assert_eq!(reader.sim().unwrap(), None);
}

#[cfg(unix)]
#[test]
fn a_read_only_world_can_be_read_but_not_played() {
    use std::os::unix::fs::PermissionsExt;

    let saved = Saved::new(&played());
    let bytes = saved.bytes();
    for path in [saved.folder(), &saved.file()] {
        fs::set_permissions(path, fs::Permissions::from_mode(0o555)).unwrap();
        check_refused(Store::open(saved.folder()), "read-only");
        check_holds(&Store::open_to_read(saved.folder()).unwrap(), &played());
        if path.is_dir() {
            check_refused(Store::create(&path.join("inner/world"), setup()), "read-only");
        }
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    assert!(saved.bytes() == bytes);
}

#[test]
fn a_creation_that_was_cut_short_is_no_world_and_can_be_done_again() {
    let (folder, whole) = (TempDir::new().unwrap(), Saved::new(&played()).bytes());
    fs::write(folder.path().join("world.redb.new"), &whole[..5000]).unwrap();
    assert!(!Store::exists(folder.path()));
    check_refused(Store::open(folder.path()), "there is no world");
    assert_eq!(Store::create(folder.path(), setup()).unwrap().sim().unwrap(), None);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn of_several_that_create_one_world_at_once_one_succeeds() {
    let folder = TempDir::new().unwrap();
    let create = || Store::create(folder.path(), setup())?.commit(&played());
    let made = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(create)).map(|thread| thread.join().unwrap().is_ok())
    });
    assert_eq!(made.into_iter().filter(|&made| made).count(), 1);
    check_holds(&Store::open(folder.path()).unwrap(), &played());
}
