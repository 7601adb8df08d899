//! Text as rectangles, for writing on things in the world.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::outline::{Outline, Rectangle};

/// The ink of one line, in pixels from the middle of its baseline: left, bottom, right and top.
/// It ends before the first letter that would make it wider than `widest`.
pub fn strokes(text: &str, widest: i16) -> Vec<[f32; 4]> {
    static OUTLINES: LazyLock<BTreeMap<Option<char>, Outline>> = LazyLock::new(|| {
        super::glyphs().iter().map(|(&letter, bitmap)| (letter, Outline::trace(bitmap))).collect()
    });
    let (mut pen, mut ink) = (0, Vec::new());
    for outline in
        text.chars().map(|letter| OUTLINES.get(&Some(letter)).unwrap_or(&OUTLINES[&None]))
    {
        if pen + outline.advance > widest {
            break;
        }
        for &Rectangle { left, bottom, right, top } in &outline.rectangles {
            ink.push([pen + left, bottom, pen + right, top].map(f32::from));
        }
        pen += outline.advance;
    }
    let middle = f32::from(pen - 1) / 2.0;
    ink.into_iter()
        .map(|[left, bottom, right, top]| [left - middle, bottom, right - middle, top])
        .collect()
}
