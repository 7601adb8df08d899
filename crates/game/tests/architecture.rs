//! Holds the crates' manifests to the table in ARCHITECTURE.md.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Graph = BTreeMap<String, BTreeSet<String>>;

fn documented() -> Graph {
    let quoted = |cell: &str| cell.split('`').skip(1).step_by(2).map(str::to_owned).collect();
    let rows =
        include_str!("../../../ARCHITECTURE.md").lines().filter(|row| row.starts_with("| `"));
    rows.map(|row| row.split('|').collect::<Vec<_>>())
        .map(|cells| (cells[1].trim().trim_matches('`').to_owned(), quoted(cells[3])))
        .collect()
}

/// Every crate's dependencies, apart from those of its tests.
fn declared() -> Graph {
    let crates = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
    let entry = |folder: fs::DirEntry| {
        let manifest = fs::read_to_string(folder.path().join("Cargo.toml")).unwrap();
        let table = manifest.lines().skip_while(|line| *line != "[dependencies]").skip(1);
        let names = table
            .take_while(|line| !line.starts_with('['))
            .filter_map(|line| line.split(['.', ' ']).next());
        let names = names.filter(|name| !name.is_empty()).map(str::to_owned).collect();
        (folder.file_name().into_string().unwrap(), names)
    };
    crates.map(Result::unwrap).map(entry).collect()
}

#[test]
fn crates_build_on_what_the_architecture_says() {
    let own = |names: BTreeSet<String>| {
        names.iter().filter_map(|name| name.strip_prefix("scree-")).map(str::to_owned).collect()
    };
    let declared: Graph = declared().into_iter().map(|(name, names)| (name, own(names))).collect();
    assert_eq!(declared, documented());
}

#[test]
fn only_the_outermost_crates_know_the_gpu_and_the_window() {
    let graph = declared();
    let users_of = |library: &str| -> Vec<&str> {
        graph.iter().filter(|(_, names)| names.contains(library)).map(|(name, _)| &**name).collect()
    };
    assert_eq!(users_of("wgpu"), ["game", "render"]);
    assert_eq!(users_of("winit"), ["game"]);
    assert_eq!(graph["physics"], BTreeSet::from(["glam", "serde"].map(str::to_owned)));
}
