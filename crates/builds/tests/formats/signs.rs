//! The text of signs.

use fastnbt::{Value, nbt};
use scree_builds::BlockEntity;

use crate::files::{ints, plain, read_bytes, sponge, with};

fn entity(version: i32, tags: Value) -> BlockEntity {
    BlockEntity::from_bytes(&plain(&with(tags, nbt!({"DataVersion": version})))).unwrap()
}

#[test]
fn every_eras_sign_gives_plain_lines() {
    let json = [r#"{"text":"§cKeep","extra":[" ",{"text":"out"}]}"#, r#""\u001b!""#, "null", "42"];
    let old = nbt!({"Text1": json[0], "Text2": json[1], "Text3": json[2], "Text4": json[3]});
    let sided = nbt!({"front_text": {"messages": json}});
    let parts =
        nbt!([{"text": "Keep", "extra": [" ", "out"]}, {"": "\u{1b}!"}, {"": ""}, {"text": "42"}]);
    for (version, tags) in
        [(2586, old), (3465, sided), (4325, nbt!({"front_text": {"messages": parts}}))]
    {
        assert_eq!(entity(version, tags).sign_text().unwrap(), ["Keep out", " !", "", "42"]);
    }
}

#[test]
fn a_string_that_is_not_text_costs_only_its_bad_bytes() {
    let sign = nbt!({"Pos": ints([0; 3]), "Id": "sign", "Text1": "é@@@!", "Text2": "😀", "Log": [[1], []]});
    let file = plain(&with(sponge([1; 3], &["oak_sign"]), nbt!({"BlockEntities": [sign]})));
    let at = file.windows(3).position(|bytes| bytes == b"@@@").unwrap();
    for (flaw, line) in [(b"\xed\xa0\xbd", "é???!"), (b"a\xe9b", "éa?b!")] {
        let build = read_bytes(&[&file[..at], flaw, &file[at + 3..]].concat());
        assert_eq!(
            build.block_entities().next().unwrap().1.sign_text().unwrap()[..2],
            [line, "😀"]
        );
    }
}

#[test]
fn text_that_is_nbt_is_not_taken_for_json() {
    let sign = entity(4325, nbt!({"back_text": {"messages": ["\"quoted\""]}}));
    assert_eq!(sign.sign_back_text().unwrap(), ["\"quoted\"", "", "", ""]);
    assert_eq!(entity(4325, nbt!({"id": "minecraft:chest"})).sign_text(), None);
}
