//! A value that names a file or a player. Unlike the rest of a line, it keeps its capitals.

use toml_edit::Value as Toml;

use super::value::NONE;

/// Gives `None` if `as_written` is not text.
pub(super) fn read(as_written: &str) -> Option<Option<String>> {
    let name = text(as_written)?;
    let is_none = name.trim().is_empty() || name.trim().eq_ignore_ascii_case(NONE);
    Some((!is_none).then_some(name))
}

/// The same, for a name in which spaces are strays, and which only an empty text leaves out.
pub(super) fn read_word(as_written: &str) -> Option<Option<String>> {
    Some(Some(text(as_written)?.trim().to_owned()).filter(|word| !word.is_empty()))
}

fn text(as_written: &str) -> Option<String> {
    let parsed = as_written.trim().replace(['“', '„', '”'], "\"").parse::<Toml>().ok()?;
    parsed.as_str().map(str::to_owned)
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
