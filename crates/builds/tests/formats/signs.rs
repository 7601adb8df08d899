//! The text of signs.

use fastnbt::{Value, nbt};
use scree_builds::BlockEntity;

use crate::files::{plain, with};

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
fn text_that_is_nbt_is_not_taken_for_json() {
    let sign = entity(4325, nbt!({"back_text": {"messages": ["\"quoted\""]}}));
    assert_eq!(sign.sign_back_text().unwrap(), ["\"quoted\"", "", "", ""]);
    assert_eq!(entity(4325, nbt!({"id": "minecraft:chest"})).sign_text(), None);
}
