//! A value that names a file. Unlike the rest of a line, it keeps its capitals.

use toml_edit::Value as Toml;

use super::value::NONE;

/// Gives `None` if `as_written` is not text.
pub(super) fn read(as_written: &str) -> Option<Option<String>> {
    let parsed = as_written.trim().replace(['“', '„', '”'], "\"").parse::<Toml>().ok()?;
    let name = parsed.as_str()?;
    let is_none = name.trim().is_empty() || name.trim().eq_ignore_ascii_case(NONE);
    Some((!is_none).then(|| name.to_owned()))
}

/// In ASCII, since the file's encoding may have no other letters.
pub(super) fn write(name: &str) -> String {
    let escaped = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        ' '..='~' => letter.to_string(),
        ..='\u{ffff}' => format!("\\u{:04x}", u32::from(letter)),
        _ => format!("\\U{:08x}", u32::from(letter)),
    };
    format!("\"{}\"", name.chars().map(escaped).collect::<String>())
}
