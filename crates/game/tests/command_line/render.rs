//! `scree render`. It needs a graphics driver, for which a software one will do.

use std::collections::HashSet;
use std::fs::File;
use std::io::BufReader;

use glam::IVec3;
use scree_builds::{Build, Output};

use crate::program::{Folder, WALK, check_failure, output_of};

const YELLOW: [u8; 3] = [255, 214, 64];
const PINK: [u8; 3] = [255, 84, 140];

/// Draws a picture, checks that it has the size that was asked for, and returns its colours.
fn pixels(arguments: &str) -> Vec<[u8; 3]> {
    let folder = Folder::with(WALK);
    folder.played_world("w");
    let mut build = Build::new(IVec3::splat(40)).unwrap();
    build.set(IVec3::new(30, 9, 20), &"mod:red_bricks".parse().unwrap()).unwrap();
    scree_builds::save(&build, Output::Structure, &folder.path("b"), &mut |_| {}).unwrap();
    output_of(&mut folder.scree(&format!("render {arguments} --size 321x180 --out a.png")));
    let file = BufReader::new(File::open(folder.path("a.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!((frame.width, frame.height), (321, 180));
    bytes.chunks(frame.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect()
}

/// How many pixels have the colour of the player's path, and of a drop's.
fn path_pixels(arguments: &str) -> [usize; 2] {
    let pixels = pixels(arguments);
    [YELLOW, PINK].map(|colour| {
        pixels.iter().filter(|pixel| (0..3).all(|i| pixel[i].abs_diff(colour[i]) < 16)).count()
    })
}

#[test]
fn a_seed_is_drawn_as_land_under_a_sky() {
    let pixels = pixels("--seed 1 --distance 3");
    assert!(pixels.iter().collect::<HashSet<_>>().len() > 200);
    let sky = pixels.iter().filter(|[red, green, blue]| blue > green && blue > red).count();
    assert!((pixels.len() / 20..pixels.len() * 9 / 10).contains(&sky), "{sky} pixels are blue");
}

#[test]
fn a_scenario_is_drawn_with_the_paths_of_its_player_and_drops() {
    let counts = path_pixels("a.json");
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn a_saved_world_is_drawn_from_its_players_eye_with_its_blocks_and_drops() {
    let gold = |arguments: &str| {
        let is_gold =
            |&&[red, green, blue]: &&[u8; 3]| red > green && green / 2 > blue && red > 130;
        pixels(&format!("{arguments} --distance 2")).iter().filter(is_gold).count()
    };
    let [block, drop, nothing] =
        ["w", "./w --at=4.5,-59.5,2 --look 0,20", "w --look 180,0"].map(gold);
    assert!(block > nothing + 300 && drop > nothing + 30, "{block}, {drop}, {nothing}");
}

#[test]
fn a_build_fills_the_picture_whatever_its_margins_and_its_files_name() {
    let is_red = |&&[red, green, _]: &&[u8; 3]| red > green;
    let red = pixels("b --distance 2").iter().filter(is_red).count();
    assert!((8000..30_000).contains(&red), "{red} pixels are red");
}

#[test]
fn no_paths_leaves_them_out() {
    assert_eq!(path_pixels("a.json --no-paths"), [0, 0]);
}

#[test]
fn bad_input_exits_with_2_and_no_picture() {
    let folder = Folder::with("{");
    let check = |arguments, phrase| check_failure(&mut folder.scree(arguments), 2, &[phrase]);
    check("render a.json --out a.png", "a.json:1:1: the file ends");
    check("render nowhere --out a.png", "no world called");
    check("render w/world.redb --out a.png", "give the folder that holds world.redb");
    check("render --out a.jpg", "must name a .png file");
    check("render --out a.png --size 0x9", "from 1 to 8192");
    check("render --out a.png --look 0,91", "pitch from -90 to 90");
    check("render --out a.png --at nan,0,0", "each number must be from");
    assert!(!folder.path("a.png").exists());
}
