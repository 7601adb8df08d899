use scree_art::Moment;
use scree_pack::Pack;

use crate::{png, read, replacement, texture};

/// Each frame's red is its number.
fn with_script(mcmeta: impl Into<Vec<u8>>) -> Pack {
    let strip = png(32, 96, |_, y| [(y / 32) as u8, 0, 0, 255]);
    read(&[texture("block/stone.png", strip), texture("block/stone.png.mcmeta", mcmeta)])
}

/// What the first eight ticks show.
fn played(pack: &Pack) -> Vec<u8> {
    let stone = replacement(pack, "stone");
    (0..8).map(|tick| stone.frames[stone.at(tick).frame].pixels[0][0]).collect()
}

#[test]
fn frames_play_as_the_script_says() {
    for (animation, frames) in [
        ("{}", [0, 1, 2, 0, 1, 2, 0, 1]),
        (r#"{"frametime": 3}"#, [0, 0, 0, 1, 1, 1, 2, 2]),
        (
            r#"{"frametime": 2.0, "frames": [2, {"index": 0, "time": 1}, {"index": 1}]}"#,
            [2, 2, 0, 1, 1, 2, 2, 0],
        ),
        (r#"{"frametime": 0, "frames": [1, 9, 2]}"#, [1, 2, 1, 2, 1, 2, 1, 2]),
        (r#"{"height": 16}"#, [0, 0, 1, 1, 2, 2, 0, 0]),
        (r#"{"width": 16, "height": 32}"#, [0, 0, 1, 1, 2, 2, 0, 0]),
    ] {
        let pack = with_script(format!(r#"{{"texture": {{}}, "animation": {animation}}}"#));
        assert_eq!((played(&pack), pack.notes), (frames.to_vec(), vec![]), "{animation}");
    }
}

#[test]
fn a_strip_with_no_script_plays_in_order() {
    let pack = read(&[texture("block/stone.png", png(16, 32, |_, y| [(y / 16) as u8, 0, 0, 255]))]);
    assert_eq!(played(&pack), [0, 1, 0, 1, 0, 1, 0, 1]);
    assert_eq!(pack.summary(), "1 texture of up to 16 pixels, 1 animated");
}

#[test]
fn a_script_may_have_a_byte_order_mark_and_crlf() {
    let text = "\u{feff}{\r\n \"animation\": {\"frames\": [2]}\r\n}\r\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), utf16] {
        assert_eq!(played(&with_script(bytes)), [2; 8]);
    }
}

#[test]
fn a_bad_script_is_reported_and_its_strip_still_plays() {
    let pack = with_script(r#"{"animation": {"frames": ["#);
    assert_eq!(played(&pack)[..4], [0, 1, 2, 0]);
    assert!(pack.notes[0].starts_with("block/stone.png.mcmeta is left out"), "{:?}", pack.notes);
}

#[test]
fn an_interpolated_frame_fades_into_the_next_and_the_last_into_the_first() {
    let pack = with_script(r#"{"animation": {"frametime": 4, "interpolate": true}}"#);
    let moments = [0, 1, 10].map(|tick| replacement(&pack, "stone").at(tick));
    let expected = [(0, None), (0, Some((1, 64))), (2, Some((0, 128)))];
    assert_eq!(moments, expected.map(|(frame, fade)| Moment { frame, fade }));
}
