use std::fs::{self, File};

use scree_settings::{Settings, SettingsFile};

use crate::{Folder, SAMPLE};

/// The game must say `cause`, once, and go on with what the player chooses.
fn check_plays_on(mut file: SettingsFile, cause: &str) {
    file.current = Settings { volume: 5, ..Settings::default() };
    file.sync();
    file.sync();
    let notices = file.take_notices();
    assert!(matches!(&notices[..], [only] if only.contains(cause)), "{notices:?}");
    assert_eq!(file.current.volume, 5);
}

#[test]
fn what_is_huge_or_is_not_text_is_refused_and_kept() {
    let folder = Folder::with(b"\x89PNG\0\0\0");
    check_plays_on(folder.open(), "it is not text");
    assert_eq!(folder.bytes(), b"\x89PNG\0\0\0");

    File::create(folder.path()).unwrap().set_len(1 << 30).unwrap();
    check_plays_on(folder.open(), "larger than 64 KiB");
    assert_eq!(fs::metadata(folder.path()).unwrap().len(), 1 << 30);

    check_plays_on(SettingsFile::at(folder.0.path().to_owned()), "not a plain file");
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = Folder::with(SAMPLE);
    let mut permissions = fs::metadata(folder.path()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path(), permissions).unwrap();
    check_plays_on(folder.open(), "cannot be written: it is read-only");
    assert_eq!(folder.text(), SAMPLE);
}

#[test]
#[cfg(unix)]
fn a_folder_that_cannot_be_made_is_reported() {
    let folder = Folder::empty();
    let blocked = folder.0.path().join("scree");
    std::os::unix::fs::symlink("nowhere/at/all", &blocked).unwrap();
    check_plays_on(SettingsFile::at(blocked.join("settings.toml")), "cannot be written");
}

#[test]
#[cfg(unix)]
fn a_write_goes_through_a_link_in_one_step_and_keeps_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::empty();
    let real = folder.0.path().join("dotfiles/scree.toml");
    symlink("dotfiles/scree.toml", folder.path()).unwrap();
    let mut file = folder.open();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    let (old, old_text) = (File::open(&real).unwrap(), folder.text());

    file.current.volume = 5;
    file.sync();
    assert!(folder.path().is_symlink() && folder.text().contains("volume = 5\n"));
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(std::io::read_to_string(old).unwrap(), old_text, "the old file was never cut");
    assert_eq!(fs::read_dir(real.parent().unwrap()).unwrap().count(), 1);
}
