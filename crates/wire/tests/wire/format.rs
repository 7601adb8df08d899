//! The bytes themselves, which other builds of the game rely on.

use scree_blocks::Registry;
use scree_wire::*;

use crate::maker::{COMMAND_KINDS, EVENT_KINDS, Maker};

fn version(protocol: u32, registry: u64, game: &str) -> Version {
    Version { protocol, registry, game: game.to_owned() }
}

pub(crate) fn hello() -> Hello {
    Hello { name: "Ada".to_owned(), password: Some([7; 32]), view_distance: 12 }
}

#[test]
fn the_format_does_not_change_without_the_protocol() {
    let (mut maker, registry) = (Maker::new(0), Registry::builtin());
    let mut encoder = EventEncoder::new(Registry::builtin());
    let mut bytes = hello().encode(&version(0, 0, ""));
    for round in 0..8 * COMMAND_KINDS {
        bytes.extend(encode_command(maker.command(round % COMMAND_KINDS), &registry).unwrap());
        bytes.extend(encoder.encode(&maker.event(round % EVENT_KINDS)).unwrap());
    }
    // Another zstd may pack the same bytes differently.
    bytes.extend(zstd::decode_all(&*encode_column(&maker.column(6), &registry)).unwrap());
    let paste = encode_command(maker.paste(6), &registry).unwrap();
    bytes.extend([paste[0]].into_iter().chain(zstd::decode_all(&paste[1..]).unwrap()));
    assert_eq!((PROTOCOL, crc32fast::hash(&bytes)), (1, 3_474_605_821), "change both or neither");
}

#[test]
fn the_head_of_a_hello_and_a_goodbye_never_change() {
    let head = b"SCREE\x02\x01\0\0\x09\0\0\0\0\0\0\0\x051.2.3";
    assert!(hello().encode(&version(0x102, 9, "1.2.3")).starts_with(head));
    assert_eq!(Goodbye::Reason("Bye".to_owned()).encode(), b"\0\0Bye");
}

#[test]
fn a_mismatch_names_both_versions_whatever_follows_the_head() {
    let (registry, server) = (Registry::builtin(), version(1, 0xaa, "0.1.0"));
    let decode =
        |bytes: &[u8]| Hello::decode(bytes, &server, &registry).map_err(|it| it.to_string());
    assert_eq!(decode(&hello().encode(&version(1, 0xaa, "0.1.1"))), Ok(hello()));
    assert_eq!(
        decode(b"SCREE\x07\0\0\0\0\0\0\0\0\0\0\0\x049\n.0 and what no one knows yet").unwrap_err(),
        "The server runs Scree 0.1.0 (protocol 1) and the player has Scree 9 .0 (protocol 7). \
         Both need the same version."
    );
    let other_blocks = decode(&hello().encode(&version(1, 0xbb, "0.1.0"))).unwrap_err();
    assert!(other_blocks.contains("00aa)") && other_blocks.contains("00bb)"), "{other_blocks}");
}

#[test]
fn a_goodbye_is_made_plain() {
    let told = EventDecoder::new(Registry::builtin()).decode(b"\0\x09No\x1b[2J\nmore\xff");
    let Ok(Told::Goodbye(goodbye)) = told else { panic!("{told:?}") };
    assert_eq!(goodbye, Goodbye::Reason("No [2J more\u{fffd}".to_owned()));
}
