//! Makes accented letters out of plain ones.

use super::glyphs::{Bitmap, Glyphs};
use crate::source::{SourceError, sections, single_char};

/// The row of a small letter's top. Accents are drawn to suit one.
const SMALL_LETTER_TOP: usize = 3;

/// Adds the letters that `text` describes. Each may be made from any that comes before it.
pub(super) fn compose(file: &str, text: &str, mut glyphs: Glyphs) -> Result<Glyphs, SourceError> {
    for section in sections(file, text, "accent")? {
        let accent = match section.heading.split_keyword().1 {
            "none" => None,
            name => {
                let found = single_char(name).and_then(|accent| glyphs.get(&Some(accent))).cloned();
                Some(found.ok_or_else(|| section.heading.error(format!("`{name}` is no glyph")))?)
            }
        };
        for line in section.body {
            for pair in line.text.split_whitespace() {
                let [plain, new] = pair.chars().collect::<Vec<_>>()[..] else {
                    return Err(line.error(format!("`{pair}` is not two characters")));
                };
                let Some(letter) = glyphs.get(&Some(plain)) else {
                    return Err(line.error(format!("`{plain}` is no glyph")));
                };
                let bitmap =
                    accent.as_ref().map_or(letter.clone(), |accent| put_on(letter, accent));
                if glyphs.insert(Some(new), bitmap).is_some() {
                    return Err(line.error(format!("`{new}` is already defined")));
                }
            }
        }
    }
    Ok(glyphs)
}

fn put_on(letter: &Bitmap, accent: &Bitmap) -> Bitmap {
    let top = |bitmap: &Bitmap| bitmap.iter().position(|row| row.contains(&true)).unwrap_or(0);
    let is_above = top(accent) < SMALL_LETTER_TOP;
    let lift = if is_above { SMALL_LETTER_TOP.saturating_sub(top(letter)) } else { 0 };
    let accent = fitted(accent, letter[0].len());
    let width = letter[0].len().max(accent[0].len());

    let mut bitmap = vec![vec![false; width]; lift + letter.len()];
    for (part, first_row) in [(letter, lift), (&accent, 0)] {
        let left = (width - part[0].len()) / 2;
        for (row, ink) in bitmap[first_row..].iter_mut().zip(part) {
            row[left..].iter_mut().zip(ink).for_each(|(pixel, ink)| *pixel |= ink);
        }
    }
    bitmap
}

/// An accent three pixels wide cannot be centred on a letter of four, so its middle is doubled.
fn fitted(accent: &Bitmap, letter_width: usize) -> Bitmap {
    let fit = |row: &Vec<bool>| match row[..] {
        [left, middle, right] if letter_width == 4 => vec![left, middle, middle, right],
        _ => row.clone(),
    };
    accent.iter().map(fit).collect()
}
