//! `scree inspect`.

use std::fs;

use serde_json::json;

use crate::program::{Folder, check_failure, output_of};

#[test]
fn a_world_is_reported_as_in_a_trace_and_is_not_changed() {
    let folder = Folder::with("");
    folder.played_world("w");
    let bytes = fs::read(folder.path("w/world.redb")).unwrap();
    let report = folder.inspect("./w --at=0,-59,3 --at=-900,-64,0 --at 0,0,0");
    assert_eq!([&report["format"], &report["seed"], &report["tick"]], [2, 5, 7]);
    let ada = &report["players"][0];
    assert_eq!((&ada["name"], &ada["pos"]), (&json!("Ada"), &json!([0.5, -60.0, 0.5])));
    assert_eq!(ada["inventory"], json!({"dirt": 70}));
    let drop = |id, count, x| json!({"id": id, "item": "gold_block", "count": count, "pos": [x, -60.0, 3.5], "vel": [0.0, 0.0, 0.0]});
    assert_eq!(report["drops"], json!([drop(0, 2, 4.5), drop(1, 1, 900.5)]));
    assert_eq!(report["at"], json!(["gold_block", "bedrock", "air"]));

    let summary = output_of(&mut folder.scree("inspect w --at=0,-59,3"));
    for phrase in ["2, holding 3 gold_block", "carrying 70 dirt", "0,-59,3 is gold_block"] {
        assert!(summary.contains(phrase), "{summary}");
    }
    assert!(fs::read(folder.path("w/world.redb")).unwrap() == bytes);
}

#[test]
fn a_damaged_column_is_named() {
    let folder = Folder::with("");
    folder.played_world("w");
    let mut bytes = fs::read(folder.path("w/world.redb")).unwrap();
    let format = scree_storage::FORMAT.to_le_bytes();
    let start_of_column = [&format[..], &[8], &[0; 8], &[0x28, 0xb5, 0x2f, 0xfd]].concat();
    let starts = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(&start_of_column));
    for start in starts.collect::<Vec<_>>() {
        bytes[start + 30] ^= 1;
    }
    fs::write(folder.path("w/world.redb"), bytes).unwrap();
    let report = folder.inspect("./w");
    let damage =
        json!({"column": [0, 0], "reason": "a record fails its checksum", "replaced": false});
    assert_eq!((&report["damaged"], &report["tick"]), (&json!([damage]), &json!(7)));
}

#[test]
fn what_cannot_be_inspected_is_explained() {
    let folder = Folder::with("");
    let check = |arguments, status, phrase| {
        check_failure(&mut folder.scree(arguments), status, &[phrase]);
    };
    check("inspect nowhere --json", 2, "no world called \"nowhere\"");
    check("inspect ./nowhere --json", 2, "the folder that holds world.redb");
    check("inspect ./a.json --json", 2, "it is empty");
    let store = folder.played_world("w");
    check("inspect ./w --at=0,999,0", 2, "y must be from");
    check("inspect ./w --json", 1, "open in another program");
    drop(store);
    fs::write(folder.path("w/world.redb"), "").unwrap();
    check("inspect ./w --json", 1, "its file is empty");
}
