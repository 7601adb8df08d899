//! The syntax of one line.

use std::ops::Range;

use toml_edit::{Document, Item};

pub(super) enum Line {
    /// Or only a comment.
    Blank,
    Heading(String),
    /// `name` has any dots that were written.
    Entry {
        name: String,
        value: toml_edit::Value,
        span: Range<usize>,
    },
    Malformed,
}

/// The place of each line in `text`, with its ending: LF, CRLF or CR.
pub(super) fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let breaks =
        text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
    let ends = breaks.map(|(at, _)| at + 1).chain([text.len()]);
    ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end))
        .filter(|span| !span.is_empty())
}

pub(super) fn parse(line: &str) -> Line {
    let plain = plain(line);
    let Ok(document) = Document::parse(plain.trim_end()) else { return Line::Malformed };
    let (mut path, mut item) = (Vec::new(), document.as_item());
    while let Some((name, inner)) = item.as_table().and_then(|table| table.iter().next()) {
        path.push(name.trim());
        item = inner;
    }
    match item {
        _ if path.is_empty() => Line::Blank,
        Item::Table(_) => Line::Heading(path.join(".")),
        Item::Value(value) => Line::Entry {
            name: path.join("."),
            value: value.clone(),
            span: value.span().expect("a parsed value knows its place"),
        },
        _ => Line::Malformed,
    }
}

/// Without the capitals, odd spaces and curly quotes that editors put in. Each character keeps its
/// length, so that a place in the result is the same place in `line`.
pub(super) fn plain(line: &str) -> String {
    let mut plain = String::new();
    for character in line.chars() {
        match character {
            '“' | '„' => plain.push_str("\"  "),
            '”' => plain.push_str("  \""),
            _ if character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}') => {
                plain.push_str(&" ".repeat(character.len_utf8()));
            }
            _ => plain.push(character.to_ascii_lowercase()),
        }
    }
    plain
}
