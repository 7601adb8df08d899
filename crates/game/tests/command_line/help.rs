//! `--help` and `--version`.

use crate::program::{Folder, check_failure, output_of};

#[test]
fn the_version_is_the_packages() {
    let version = output_of(&mut Folder::with("").scree("--version"));
    assert_eq!(version, concat!("scree ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn the_help_has_examples_and_the_long_help_has_the_reference() {
    let folder = Folder::with("");
    let help = |arguments| output_of(&mut folder.scree(arguments));
    let topics = |arguments| {
        let text = help(arguments);
        ["Examples:", "Environment:", "Files:", "Exit status:"].map(|it| text.contains(it))
    };
    assert_eq!([topics("--help"), topics("-h")], [[true; 4], [true, false, false, false]]);
    assert!(help("convert --help").contains("\n  scree convert castle.litematic castle.schem\n"));
}

#[test]
fn a_file_in_place_of_a_command_leads_to_open() {
    let folder = Folder::with("");
    std::fs::write(folder.path("castle.schem"), "").unwrap();
    check_failure(&mut folder.scree("castle.schem"), 2, &["scree open castle.schem"]);
}
