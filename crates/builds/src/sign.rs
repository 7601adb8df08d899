//! The text of a sign, in the form of any version.

use scree_text::printable;
use serde_json::Value;

use crate::nbt::{Compound, Tag};

/// From 1.21.5, text is NBT and no longer JSON in a string.
const NBT_TEXT: i32 = 4298;

/// The lines of one side, which is `front_text` or `back_text`.
pub(crate) fn lines(sign: &Compound<'_>, side: &str, data_version: i32) -> Option<[String; 4]> {
    let line = |text: Option<&Tag<'_>>| match text {
        Some(Tag::String(text)) if data_version < NBT_TEXT => plain(&from_json_text(text)),
        text => plain(&text.map(from_nbt).unwrap_or_default()),
    };
    if let Some(side) = sign.get::<&Compound>(side) {
        let messages = side.list("messages");
        return Some(std::array::from_fn(|index| line(messages.get(index))));
    }
    let texts = ["Text1", "Text2", "Text3", "Text4"].map(|key| sign.tag(key));
    (side == "front_text" && texts.iter().any(Option::is_some)).then(|| texts.map(line))
}

/// Before 1.8 a line was not JSON, but the text itself.
fn from_json_text(text: &str) -> String {
    match serde_json::from_str(text) {
        Ok(Value::Number(_) | Value::Bool(_)) | Err(_) => text.to_owned(),
        Ok(component) => from_json(&component),
    }
}

/// The parts of a text component that are shown, in order.
const SHOWN: [&str; 4] = ["", "text", "fallback", "extra"];

fn from_json(component: &Value) -> String {
    match component {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts.iter().map(from_json).collect(),
        Value::Object(parts) => {
            SHOWN.iter().filter_map(|&key| parts.get(key)).map(from_json).collect()
        }
        other => other.to_string(),
    }
}

fn from_nbt(component: &Tag<'_>) -> String {
    match component {
        Tag::String(text) => text.to_string(),
        Tag::List(parts) => parts.iter().map(from_nbt).collect(),
        Tag::Compound(parts) => {
            SHOWN.iter().filter_map(|key| parts.tag(key)).map(from_nbt).collect()
        }
        _ => String::new(),
    }
}

/// Without control characters, or the colour codes that begin with `§`.
pub(crate) fn plain(text: &str) -> String {
    let mut pieces = text.split('§');
    let first = pieces.next().unwrap_or_default().chars();
    printable(&first.chain(pieces.flat_map(|piece| piece.chars().skip(1))).collect::<String>())
}
