//! Files that are refused, each with its cause.

use fastnbt::{Value, nbt};
use scree_builds::limits::{CUBES, DEPTH, TAGS};

use crate::files::*;
use crate::regions::folder;
use crate::writing::furnished;

#[track_caller]
fn check(bytes: &[u8], cause: &str) {
    let Err(error) = open(bytes) else { panic!("it was read, and not refused for `{cause}`") };
    let message = error.to_string();
    assert!(error.is_bad_input() && message.contains(cause), "no `{cause}` in: {message}");
    assert!(!message.contains(char::is_control), "{message:?}");
}

/// A root compound that goes on with a tag called `a`.
fn begun(kind: u8, payload: &[u8]) -> Vec<u8> {
    [&[10, 0, 0, kind, 0, 1, b'a'], payload].concat()
}

#[test]
fn a_file_that_is_cut_off_anywhere_says_so() {
    let bytes = plain(&furnished());
    for file in [gzip(&bytes), zlib(&bytes), bytes] {
        for length in 3..file.len() {
            check(&file[..length], "cut off");
        }
    }
}

#[test]
fn other_files_are_named_for_what_they_are() {
    check(b"", "empty");
    check(b"<!DOCTYPE html>", "web page");
    check(b"\xef\xbb\xbf {\"steps\": []}", "scenario");
    check(b"\x89PNG\r\n\x1a\n\0\0\0\r", "picture");
    check(b"PK\x03\x04\0\0house.schem", "unpack it");
    check(b"PK\x03\x04\0\0levelname.txt", "Bedrock Edition world");
    check(b"\x0a\0\0\0\x04\0\0\0\x0a\0\0\0", "Bedrock Edition world");
    check(b"\x0a\0\0\x03\x0e\0format_version\x01\0\0\0\0", "Bedrock Edition structure");
    check(&gzip(b"hello"), "not in a format that Scree knows");
    check(&plain(&nbt!({"Inventory": []})), "something other than a build");
    check(&plain(&with(mcedit([1; 3], &[(1, 0)]), nbt!({"Materials": "Pocket"}))), "Bedrock");
    check(&plain(&with(sponge([1; 3], &["stone"]), nbt!({"Version": 4}))), "update Scree");
}

#[test]
fn a_scenario_is_no_build_whatever_it_is_called() {
    let build = gzip(&plain(&furnished()));
    let files =
        [("a.schem", b"{}".to_vec()), ("b.json", build), ("c.schem", vec![]), ("d.json", vec![])];
    let folder = folder(&files);
    let verdicts = files.map(|(name, _)| scree_builds::is_build(&folder.path().join(name)));
    assert_eq!(verdicts, [false, true, true, false]);
    assert!(!scree_builds::is_build(folder.path()));
}

#[test]
fn nbt_has_limits() {
    let lists = |depth| begun(9, &[[9, 0, 0, 0, 1].repeat(depth), vec![0; 6]].concat());
    check(&lists(DEPTH - 1), "something other than a build");
    check(&gzip(&lists(100_000)), "nested over 512 deep");
    check(&begun(10, &[10, 0, 0].repeat(100_000)), "nested over 512 deep");
    check(&begun(12, &[0x7f, 0xff, 0xff, 0xff]), "cut off");
    check(&begun(9, &[10, 0x7f, 0xff, 0xff, 0xff]), "cut off");
    check(&begun(7, &[0xff; 4]), "negative");
    check(&begun(9, &[vec![1, 0x7f, 0, 0, 0], vec![0; TAGS]].concat()), "over 4000000 NBT tags");
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    let scattered =
        (0..=CUBES as i32).map(|n| nbt!({"pos": [n % 300 * 16, 0, n / 300 * 16], "state": 0}));
    let cells = nbt!({"size": [5000, 1, 5000], "blocks": Vec::from_iter(scattered)});
    check(&plain(&with(structure(&["stone"]), cells)), "over 65536 cubes");

    // After a full flush, a deflate stream can repeat the same blocks without end.
    let mut packer = flate2::Compress::new(flate2::Compression::fast(), false);
    let mut zeros = Vec::with_capacity(1 << 20);
    packer.compress_vec(&vec![0; 1 << 20], &mut zeros, flate2::FlushCompress::Full).unwrap();
    check(&[&gzip(&[])[..10], &zeros.repeat(600)].concat(), "unpacks to over 512 MiB");
}

/// `file` with `length` of `item` in its empty array called `key`. As tags they would be slow to make.
fn swollen(file: &[u8], key: &str, length: usize, item: &[u8]) -> Vec<u8> {
    let empty = [key.as_bytes(), &[0; 4]].concat();
    let at = file.windows(empty.len()).position(|bytes| bytes == empty).unwrap() + key.len();
    [&file[..at], &(length as u32).to_be_bytes(), &item.repeat(length), &file[at + 4..]].concat()
}

#[test]
fn blocks_in_too_many_cubes_are_refused_before_the_cubes_are_made() {
    // A sheet of stone one block thick, through 4,096 × 17 cubes.
    let (width, length, cells) = (65_535, 257, 65_535 * 257);
    let sized = |file| plain(&with(file, nbt!({"Width": width, "Length": length})));
    let schem = sized(with(sponge([1; 3], &["stone"]), nbt!({"BlockData": bytes([])})));
    let legacy = swollen(&sized(mcedit([1; 3], &[])), "Blocks", cells, &[1]);
    let sheet = region([0; 3], [width, 1, length], &["stone"]);
    let regions = nbt!({"a": with(sheet, nbt!({"BlockStates": longs(&[], 2, true)}))});
    for file in [
        swollen(&schem, "BlockData", cells, &[0]),
        swollen(&legacy, "Data", cells, &[0]),
        swollen(&plain(&litematic(regions)), "BlockStates", cells.div_ceil(32), &[0; 8]),
    ] {
        let memory = allocation_counter::measure(|| check(&file, "over 65536 cubes"));
        assert!(memory.bytes_max < file.len() as u64 + (8 << 20), "{memory:?}");
    }
}

#[test]
fn a_size_must_agree_with_the_cells() {
    let changed = |file: &Value, changes| plain(&with(file.clone(), changes));
    let (schem, listed) = (sponge([2, 1, 1], &["stone", "dirt"]), structure(&["stone", "dirt"]));
    let vast = nbt!({"Width": -1_i16, "Height": -1_i16, "Length": -1_i16});
    for file in [&schem, &mcedit([1; 3], &[(1, 0)])] {
        check(&changed(file, vast.clone()), "may have 500000000");
        check(&changed(file, nbt!({"Height": 9_i16})), "fewer cells");
    }
    check(&changed(&schem, nbt!({"Width": 1_i16})), "more cells");
    check(&changed(&schem, nbt!({"BlockData": bytes([0, 2])})), "not in its palette");
    check(&changed(&schem, nbt!({"Palette": {"stone": i32::MAX}})), "absurd number");
    check(&changed(&schem, nbt!({"Palette": {"a\u{1b}[": 0}})), "not a block state");
    check(&plain(&without(schem, "Palette")), "`Palette` is missing");
    check(&changed(&listed, nbt!({"size": [1, 1, 1]})), "outside its size");
    check(&changed(&listed, nbt!({"size": [-2, 1, 1]})), "-2 x 1 x 1");
    check(&changed(&listed, nbt!({"size": [2, i32::MAX, 1]})), "may be 1000000 at most");
    check(&changed(&listed, nbt!({"palette": palette(&["stone"])})), "not in its palette");

    let placed =
        |position, size| plain(&litematic(nbt!({"a": region(position, size, &["stone"])})));
    check(&placed([0; 3], [i32::MIN; 3]), "may be 1000000 at most");
    check(&placed([0; 3], [100_000; 3]), "may have 500000000");
    check(&placed([0; 3], [100; 3]), "fewer cells");
    check(&placed([i32::MAX; 3], [1; 3]), "beyond the edge");
}
