//! `--pack`.

use std::fs::{self, File};
use std::io::BufReader;

use crate::program::{Folder, WALK, check_failure, output_of};

/// Makes a pack whose stone is magenta for a tick and then black, and whose dirt is damaged.
fn put_pack(folder: &Folder, place: &str) {
    let textures = folder.path(place).join("assets/minecraft/textures/block");
    fs::create_dir_all(&textures).unwrap();
    fs::write(textures.join("dirt.png"), "not a picture").unwrap();
    let mut encoder = png::Encoder::new(File::create(textures.join("stone.png")).unwrap(), 32, 64);
    encoder.set_color(png::ColorType::Rgb);
    let frames = [[255, 0, 255], [0; 3]].map(|colour| colour.repeat(32 * 32));
    encoder.write_header().unwrap().write_image_data(&frames.concat()).unwrap();
}

/// How many pixels are magenta, and what was said.
fn render(folder: &Folder, arguments: &str) -> (usize, String) {
    let command = format!("render a.json --no-paths --size 160x90 --out a.png {arguments}");
    let output = folder.scree(&command).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    let file = BufReader::new(File::open(folder.path("a.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let pixels = reader.next_frame(&mut bytes).unwrap().color_type.samples();
    let is_magenta = |pixel: &&[u8]| pixel[0].min(pixel[2]) > pixel[1].saturating_add(100);
    (bytes.chunks(pixels).filter(is_magenta).count(), said)
}

#[test]
fn a_pack_is_drawn_in_motion_and_its_bad_file_is_named() {
    let folder = Folder::with(WALK);
    put_pack(&folder, "Pebbles");
    let (magenta, said) = render(&folder, "--pack Pebbles --time 6000");
    assert!(magenta > 1000, "{magenta}");
    assert!(said.contains("Pebbles: block/dirt.png is left out: it is not a PNG"), "{said}");
    assert_eq!(render(&folder, "--pack Pebbles --time 6001").0, 0);
}

#[test]
fn what_is_no_pack_exits_with_2_before_anything_is_made() {
    let folder = Folder::with(WALK);
    for command in ["", "play w", "open a.json", "render --out a.png"] {
        let mut command = folder.scree(&format!("{command} --pack a.json"));
        check_failure(&mut command, 2, &["cannot use a.json as a resource pack"]);
    }
    check_failure(&mut folder.scree("--pack nowhere"), 2, &["no such file or folder"]);
    for command in ["sim a.json --pack none", "--pack none sim a.json"] {
        check_failure(&mut folder.scree(command), 2, &["takes no --pack"]);
    }
    assert!(!folder.path("a.png").exists() && !folder.path("home").exists());
}

#[test]
fn only_the_commands_that_take_a_pack_list_it() {
    let folder = Folder::with("");
    let lists = |name| output_of(&mut folder.scree(&format!("{name} --help"))).contains("--pack");
    assert_eq!(["", "play", "join", "open", "render"].map(lists), [true; 5]);
    assert_eq!(["serve", "sim", "pregen", "inspect", "convert", "bench"].map(lists), [false; 6]);
}
