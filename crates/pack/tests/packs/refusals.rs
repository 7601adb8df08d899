use std::path::Path;

use scree_art::Art;
use scree_pack::Pack;

use crate::{Disk, File, RED, TEXTURES, corner, file, plain, png, read, texture, zip};

#[track_caller]
fn check_refused(path: &Path, phrase: &str) {
    let complaint = Pack::read(path).map(|pack| pack.summary()).unwrap_err().to_string();
    assert!(complaint.contains(phrase), "no `{phrase}` in: {complaint}");
}

/// The start of a PNG, which claims a size and has no pixels.
fn header(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    drop(png::Encoder::new(&mut bytes, width, height).write_header().unwrap());
    bytes
}

#[test]
fn what_is_no_java_edition_pack_is_named() {
    let stone = |top: &str| file(&format!("{top}/{TEXTURES}/block/stone.png"), plain(RED));
    let cases: [(&[File], &str); 7] = [
        (&[file("a/manifest.json", "{}"), file("a/textures/blocks/stone.png", "")], "Bedrock"),
        (&[file("holiday.jpg", "")], "no assets/minecraft folder"),
        (&[file("pack.mcmeta", "{}"), file("data/a.json", "")], "none of the block and item"),
        (&[texture("gui/title.png", "")], "none of the block and item"),
        (&[file("real\u{9b}.zip", "")], "holds real\\u{9b}.zip"),
        (&[stone("day"), stone("night")], "several packs, such as day and night"),
        (&[texture("block/stone.png", "GIF89a")], "block/stone.png is left out: it is not a PNG"),
    ];
    for (files, phrase) in cases {
        Disk::new().put_both(files).iter().for_each(|path| check_refused(path, phrase));
    }
}

#[test]
fn what_is_no_sound_zip_is_named() {
    let (disk, whole) = (Disk::new(), zip(&[texture("block/stone.png", plain(RED))]));
    check_refused(&disk.put("a.zip", &whole[..whole.len() / 2]), "cut off or damaged");
    check_refused(&disk.put("b.zip", b"Rar!"), "neither a zip nor a folder");
    check_refused(&disk.put("c.zip", b""), "neither a zip nor a folder");
    check_refused(&disk.0.path().join("d.zip"), "no such file");
}

#[test]
fn one_bad_file_is_reported_and_the_rest_are_used() {
    for (contents, cause) in [
        (plain(RED)[..50].to_vec(), "cut off or damaged"),
        (png(16, 17, |_, _| RED), "16x17 does not divide into frames of 16x16"),
        (png(16, 16, |_, _| [0; 4]), "wholly clear"),
        (png(1, 1025, |_, _| RED), "more frames than the limit of 1024"),
        (header(60_000, 60_000), "60000x60000 is over the limit"),
        (vec![0; (32 << 20) + 1], "over the limit of 32 MiB"),
    ] {
        let pack =
            read(&[texture("block/dirt.png", contents), texture("block/stone.png", plain(RED))]);
        assert_eq!((corner(&pack, "stone"), pack.theme.replacement("dirt")), (RED, None));
        let is_told = |note: &String| note.starts_with("block/dirt.png") && note.contains(cause);
        assert!(matches!(&pack.notes[..], [note] if is_told(note)), "{:?}", pack.notes);
    }
}

#[test]
fn many_large_pictures_refuse_the_pack() {
    let names = Art::builtin().iter().map(|(name, _)| name).filter(|name| name.ends_with("_wool"));
    let large = |folder| move |name| texture(&format!("{folder}/{name}.png"), header(4096, 4096));
    let names: Vec<_> = names.collect();
    let files = ["block", "blocks"].into_iter().flat_map(|it| names.iter().copied().map(large(it)));
    let bytes = zip(&files.collect::<Vec<_>>());
    check_refused(&Disk::new().put("a.zip", &bytes), "more than 1024 MiB of pixels");
}

#[test]
fn a_zip_of_too_many_files_is_refused_by_its_last_bytes() {
    let mut bytes = [b"PK\x06\x06".as_slice(), &[0; 28], &5_000_000u64.to_le_bytes()].concat();
    bytes.extend([&[0; 16], b"PK\x06\x07".as_slice(), &[0; 16], b"PK\x05\x06", &[0; 18]].concat());
    check_refused(&Disk::new().put("a.zip", &bytes), "more than 200000 files");
}

#[test]
fn no_damage_makes_the_reader_panic() {
    let script = r#"{"animation":{"width":8,"height":8,"frametime":2,"frames":[1,{"index":0}]}}"#;
    let sound = [
        texture("block/grass_block_side.png", png(8, 16, |x, y| [x as u8, y as u8, 0, 255])),
        texture("block/grass_block_side.png.mcmeta", script),
    ];
    let (disk, mut random) = (Disk::new(), fastrand::Rng::with_seed(8));
    let mut damage = |bytes: &mut [u8]| {
        let at = random.usize(..bytes.len());
        bytes[at] = if random.bool() { random.u8(..) } else { random.u8(b'0'..=b'9') };
    };
    let mut outcomes = [0, 0];
    for round in 0..90 {
        let mut files = sound.clone();
        files.get_mut(round % 3).into_iter().for_each(|(_, contents)| damage(contents));
        let mut bytes = zip(&files);
        if round % 3 == 2 {
            damage(&mut bytes);
        }
        outcomes[usize::from(Pack::read(&disk.put("a.zip", &bytes)).is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}
