//! `scree convert`, and `scree inspect` of what it takes and makes.

use std::fs;

use fastnbt::nbt;
use serde_json::json;

use crate::program::{Folder, check_failure, output_of};

/// With `tower.nbt`: a structure that is taller than a world, and leaves most cells unspecified.
fn folder_with_tower() -> Folder {
    let tower = nbt!({
        "DataVersion": 2586,
        "size": [2, 400, 1],
        "palette": [
            {"Name": "minecraft:grass"},
            {"Name": "mod:pipe", "Properties": {"size": "2"}},
        ],
        "blocks": [{"pos": [0, 0, 0], "state": 0}, {"pos": [1, 399, 0], "state": 1, "nbt": {}}],
    });
    let folder = Folder::with("{}");
    fs::write(folder.path("tower.nbt"), fastnbt::to_bytes(&tower).unwrap()).unwrap();
    folder
}

#[test]
fn a_build_is_reported_alike_in_every_format() {
    let folder = folder_with_tower();
    for (from, to) in
        [("tower.nbt", "a.SCHEM"), ("a.SCHEM", "b.litematic"), ("b.litematic", "c.nbt")]
    {
        assert!(output_of(&mut folder.scree(&format!("convert {from} {to}"))).contains("blocks 2"));
    }
    for file in ["tower.nbt", "a.SCHEM", "b.litematic", "c.nbt"] {
        let report = folder.inspect(&format!("{file} --at=1,399,0 --at=1,0,0 --at=-1,0,0"));
        assert_eq!(report["size"], json!([2, 400, 1]));
        assert_eq!([&report["blocks"], &report["block_entities"]], [2, 1]);
        assert_eq!(report["counts"], json!({"short_grass": 1, "mod:pipe": 1}));
        assert_eq!(report["unknown"], json!({"mod:pipe": 1}));
        assert_eq!(report["at"], json!(["mod:pipe[size=2]", "air", "air"]));
    }
    let summary = output_of(&mut folder.scree("inspect b.litematic --at=0,0,0"));
    for phrase in ["Litematica", "2 x 400 x 1", "1 mod:pipe", "0,0,0 is short_grass"] {
        assert!(summary.contains(phrase), "{summary}");
    }
}

#[test]
fn a_region_is_reported_and_converted_around_its_bad_chunk() {
    let section = nbt!({"Y": -1_i8, "block_states": {"palette": [{"Name": "minecraft:stone"}]}});
    let chunk = nbt!({"DataVersion": 3955, "xPos": -32, "zPos": 0, "sections": [section]});
    let chunk = fastnbt::to_bytes(&chunk).unwrap();
    let mut region = vec![0, 0, 2, 1, 0, 0, 9, 1];
    region.resize(8192, 0);
    region.extend([&(chunk.len() as u32 + 1).to_be_bytes()[..], &[3], &chunk].concat());
    let folder = Folder::with("");
    fs::write(folder.path("land.mca"), region).unwrap();

    let report = folder.inspect("land.mca --at=-512,-1,15 --at=-512,0,15");
    assert_eq!((&report["blocks"], &report["at"]), (&json!(4096), &json!(["stone", "air"])));
    assert_eq!(report["damaged"][0]["chunk"], json!([-31, 0]));
    let output = folder.scree("convert land.mca a.schem").output().unwrap();
    let remarks = String::from_utf8_lossy(&output.stderr);
    assert!(remarks.contains("chunk -31,0") && remarks.contains("-512,-16,0"), "{remarks}");
    assert_eq!(folder.inspect("a.schem")["counts"], json!({"stone": 4096}));
}

#[test]
fn what_a_format_cannot_hold_goes_to_standard_error() {
    let output = folder_with_tower().scree("convert tower.nbt a.schem").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("798 such cells are now air"));
}

#[test]
fn what_cannot_be_converted_is_explained_and_nothing_changes() {
    let folder = folder_with_tower();
    let tower = fs::read(folder.path("tower.nbt")).unwrap();
    fs::write(folder.path("cut.nbt"), &tower[..40]).unwrap();
    let check = |arguments, phrase| check_failure(&mut folder.scree(arguments), 2, &[phrase]);
    check("convert tower.nbt ./tower.nbt", "never changed");
    check("convert tower.nbt a.schematic", ".schem, .litematic or .nbt");
    check("convert tower.nbt nowhere/a.schem", "does not exist");
    check("convert gone.schem a.nbt", "no such file");
    check("convert a.json a.nbt", "scenario");
    check("convert cut.nbt tower.nbt", "cut off");
    check("inspect cut.nbt --json", "cut off");
    assert_eq!(fs::read(folder.path("tower.nbt")).unwrap(), tower);
    assert!(!folder.path("a.nbt").exists());
}
