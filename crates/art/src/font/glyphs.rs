//! Reads glyph grids, which stand side by side under a `glyphs` line.

use std::collections::BTreeMap;

use super::FONT_PIXELS_PER_EM;
use crate::source::{Line, SourceError, sections, single_char};

/// Rows from the top; `true` is ink. An accented capital has extra rows, above the line.
pub(super) type Bitmap = Vec<Vec<bool>>;

/// `None` is `.notdef`, which thereby sorts first, where TrueType wants it.
pub(super) type Glyphs = BTreeMap<Option<char>, Bitmap>;

pub(super) fn parse(file: &str, text: &str) -> Result<Glyphs, SourceError> {
    let mut glyphs = Glyphs::new();
    for section in sections(file, text, "glyphs")? {
        let heading = section.heading;
        let names: Vec<&str> = heading.split_keyword().1.split_whitespace().collect();
        if section.body.len() != FONT_PIXELS_PER_EM as usize {
            return Err(heading.error(format!(
                "expected {FONT_PIXELS_PER_EM} rows, found {}",
                section.body.len()
            )));
        }
        let mut bitmaps = vec![Bitmap::new(); names.len()];
        for &line in &section.body {
            read_row(line, &names, &mut bitmaps)?;
        }
        for (name, bitmap) in names.into_iter().zip(bitmaps) {
            if glyphs.insert(character_named(heading, name)?, bitmap).is_some() {
                return Err(heading.error(format!("`{name}` is already defined")));
            }
        }
    }
    Ok(glyphs)
}

fn character_named(heading: Line, name: &str) -> Result<Option<char>, SourceError> {
    match (name, single_char(name)) {
        (".notdef", _) => Ok(None),
        ("space", _) => Ok(Some(' ')),
        // The character map has 16-bit codes, and the last one ends it.
        (_, Some(character)) if character < '\u{ffff}' => Ok(Some(character)),
        _ => Err(heading
            .error(format!("`{name}` is not `space`, `.notdef` or one character below U+FFFF"))),
    }
}

fn read_row(line: Line, names: &[&str], bitmaps: &mut [Bitmap]) -> Result<(), SourceError> {
    let cells: Vec<&str> = line.text.split_whitespace().collect();
    if cells.len() != names.len() {
        return Err(line.error(format!("expected {} glyphs, found {}", names.len(), cells.len())));
    }
    for ((cell, name), bitmap) in cells.into_iter().zip(names).zip(bitmaps) {
        if let Some(stray) = cell.chars().find(|pixel| !matches!(pixel, '#' | '.')) {
            return Err(line.error(format!("expected `#` or `.`, found `{stray}`")));
        }
        if bitmap.first().is_some_and(|first| first.len() != cell.len()) {
            return Err(line.error(format!("`{name}` changes width in this row")));
        }
        bitmap.push(cell.chars().map(|pixel| pixel == '#').collect());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_give_file_line_and_cause() {
        for (names, last_row, expected) in [
            ("a b", "", "1: expected 10 rows, found 9"),
            ("a a", "# ##", "1: `a` is already defined"),
            ("a bc", "# ##", "1: `bc` is not `space`, `.notdef` or one character below U+FFFF"),
            ("a b", "#", "11: expected 2 glyphs, found 1"),
            ("a b", "# #x", "11: expected `#` or `.`, found `x`"),
            ("a b", "# #", "11: `b` changes width in this row"),
        ] {
            let text = format!("glyphs {names}\n{}{last_row}", "# .#\n".repeat(9));
            assert_eq!(
                parse("font.txt", &text).unwrap_err().to_string(),
                format!("font.txt:{expected}")
            );
        }
    }
}
