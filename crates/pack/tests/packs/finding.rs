use scree_art::Art;
use scree_pack::{Pack, Shelf, is_pack};

use crate::{BLUE, Disk, GREEN, RED, TEXTURES, corner, file, plain, read, texture, zip};

#[test]
fn textures_are_replaced_by_name_and_the_rest_stay_ours() {
    let pack =
        read(&[texture("block/stone.png", plain(RED)), texture("item/apple.png", plain(BLUE))]);
    assert_eq!([corner(&pack, "stone"), corner(&pack, "item/apple")], [RED, BLUE]);
    assert_eq!(pack.theme.image("dirt"), Art::builtin().get("dirt"));
    assert_eq!((pack.summary().as_str(), pack.notes.len()), ("2 textures of up to 16 pixels", 0));
}

#[test]
fn a_pack_may_be_one_folder_down_beside_what_macos_adds() {
    let pack = read(&[
        file(&format!("My Pack/{TEXTURES}/block/stone.png"), plain(RED)),
        file(&format!("My Pack/overlay/{TEXTURES}/block/stone.png"), plain(BLUE)),
        file(&format!("__MACOSX/{TEXTURES}/block/._stone.png"), "junk"),
        file("My Pack/assets/a_mod/textures/block/dirt.png", plain(BLUE)),
    ]);
    assert_eq!((corner(&pack, "stone"), pack.theme.replacements().len()), (RED, 1));
}

#[test]
fn capitals_and_backslashes_make_no_difference() {
    assert_eq!(
        corner(&read(&[file("Assets/Minecraft/Textures/Block/STONE.PNG", plain(RED))]), "stone"),
        RED
    );
    let disk = Disk::new();
    let bytes = zip(&[file(r"Pack\assets\minecraft\textures\block\stone.png", plain(RED))]);
    assert_eq!(corner(&Pack::read(&disk.put("no ending", &bytes)).unwrap(), "stone"), RED);
}

#[test]
fn java_editions_other_names_old_and_new_lead_to_ours() {
    let pairs = [
        ("block/tnt_side", "tnt"),
        ("block/magma", "magma_block"),
        ("block/torch", "item/torch"),
        ("block/chain", "iron_chain"),
        ("item/red_candle", "item/red_candle"),
        ("block/grass", "short_grass"),
        ("blocks/stone", "stone"),
        ("blocks/planks_oak", "oak_planks"),
        ("blocks/log_big_oak_top", "dark_oak_log_top"),
        ("blocks/wool_colored_silver", "light_gray_wool"),
        ("blocks/brick", "bricks"),
        ("blocks/door_birch_upper", "birch_door_top"),
        ("items/gold_axe", "item/golden_axe"),
    ];
    let colour = |index: usize| [200, index as u8, 0, 255];
    let files = pairs.iter().enumerate();
    let files = files.map(|(at, (theirs, _))| texture(&format!("{theirs}.png"), plain(colour(at))));
    let pack = read(&files.collect::<Vec<_>>());
    for (index, (_, ours)) in pairs.into_iter().enumerate() {
        assert_eq!(corner(&pack, ours), colour(index), "{ours}");
    }
}

#[test]
fn the_newer_folder_wins_unless_its_file_is_bad() {
    let old = texture("blocks/stone.png", plain(GREEN));
    assert_eq!(corner(&read(&[old.clone(), texture("block/stone.png", plain(RED))]), "stone"), RED);
    assert_eq!(corner(&read(&[old, texture("block/stone.png", "")]), "stone"), GREEN);
}

#[test]
fn a_pack_is_told_from_builds_and_worlds() {
    let is_one = |files: &[_]| Disk::new().put_both(files).map(|path| is_pack(&path));
    assert_eq!(is_one(&[texture("block/stone.png", "")]), [true; 2]);
    assert_eq!(is_one(&[file("manifest.json", ""), file("pack_icon.png", "")]), [true; 2]);
    let world =
        [file("level.dat", ""), file("datapacks/a/pack.mcmeta", ""), file("resources.zip", "")];
    assert_eq!(is_one(&world), [false; 2]);
    assert!(!is_pack(&Disk::new().put("house.schem", b"\x1f\x8b")));
}

#[test]
fn a_shelf_lists_zips_and_folders_and_finds_them_as_they_are_typed() {
    let disk = Disk::new();
    for name in ["b.ZIP", "Chalk.zip", "A/pack.mcmeta", ".hidden.zip", "notes.txt"] {
        disk.put(&format!("packs/{name}"), b"");
    }
    let shelf = Shelf { folder: disk.0.path().join("packs") };
    assert_eq!(shelf.names(), ["A", "b.ZIP", "Chalk.zip"]);
    assert_eq!(shelf.find("chalk"), shelf.folder.join("Chalk.zip"));
    let elsewhere = disk.put("other.zip", b"");
    assert_eq!(shelf.find(elsewhere.to_str().unwrap()), elsewhere);
    assert_eq!(shelf.choice_of(&shelf.folder.join("A")), "A");
    assert_eq!(shelf.find(&shelf.choice_of(&elsewhere)), elsewhere);
}
