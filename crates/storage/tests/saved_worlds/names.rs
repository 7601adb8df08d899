//! Any name is safe, and is kept as it was typed.

use std::collections::HashSet;
use std::fs;

use scree_storage::{LONGEST_NAME, Store};

use crate::library::{library_of, names};
use crate::refusals::check_refused;
use crate::sample::{check_holds, played, setup};

#[test]
fn any_name_is_kept_and_found_in_a_portable_folder_inside_the_library() {
    let (long, longer) = ("🌍".repeat(LONGEST_NAME - 1), "🌍".repeat(LONGEST_NAME));
    let typed = [
        ["", " ", ".", "..", "../../up", "/etc/world", "a/b", "a\\b", "a:b", "a_b", "C:", "*?"],
        [
            "CON", "con.txt", "NUL ", "com¹", "LPT9", "-rf", "end.", " pad ", "~", "%", "%25",
            "a%2Fb",
        ],
        [
            "Home",
            "home",
            "HOME",
            "Zoë",
            "Zoe\u{308}",
            "世界",
            "a\nb\n",
            "\0",
            "\u{1b}[2J",
            "\r",
            &long,
            &longer,
        ],
    ];
    let typed = typed.as_flattened();
    let (home, library) = library_of(typed);
    assert_eq!(names(&library), typed);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);

    let mut folders = HashSet::new();
    for name in typed {
        let world = library.find(name).unwrap();
        assert_eq!((&*world.name, world.folder.parent()), (*name, Some(library.folder())));
        let folder = world.folder.file_name().unwrap().to_str().unwrap().to_lowercase();
        assert!(folder.len() < 100 && !folder.ends_with(['.', ' ']), "{folder}");
        assert!(
            !folder.contains(|c: char| c.is_control() || "<>:\"/\\|?*".contains(c)),
            "{folder}"
        );
        assert!(!["con", "nul", "com", "lpt"].iter().any(|device| folder.starts_with(device)));
        assert!(folders.insert(folder));
    }
}

#[test]
fn a_name_past_the_limit_is_refused() {
    let (_home, library) = library_of(&["a"]);
    let name = "x".repeat(LONGEST_NAME + 1);
    check_refused(library.create(&name, setup()), "shorten it");
    check_refused(library.rename(&library.find("a").unwrap(), &name), "shorten it");
    assert_eq!(fs::read_dir(library.folder()).unwrap().count(), 1);
}

#[test]
fn worlds_of_one_name_are_told_apart_by_their_folders() {
    let (_home, library) = library_of(&["Home", "Home", "Home 2"]);
    assert_eq!(names(&library), ["Home", "Home", "Home 2"]);
    for folder in ["Home", "Home (2)"] {
        assert_eq!(library.find(folder).unwrap().folder, library.folder().join(folder));
    }
    assert_eq!((library.free_name("Home"), library.find("home")), ("Home 3".to_owned(), None));
}

#[test]
fn a_world_whose_side_files_are_empty_or_cut_off_is_still_found_and_loads() {
    let name = "Zoë's: world";
    let (_home, library) = library_of(&[name]);
    let world = library.find(name).unwrap();
    for length in 0..=name.len() {
        fs::write(world.folder.join("name.txt"), &name.as_bytes()[..length]).unwrap();
        fs::write(&world.thumbnail, "").unwrap();
        assert_eq!(names(&library), ["Zoë's%3A world"]);
        check_holds(&Store::open(&library.find(name).unwrap().folder).unwrap(), &played());
    }
}
