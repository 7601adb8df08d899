//! Merges a glyph's pixels into rectangles.

use super::DESCENT;
use super::glyphs::Bitmap;

/// In pixels, with y upward from the baseline.
#[derive(Clone, Copy, Default)]
pub(super) struct Rectangle {
    pub(super) left: i16,
    pub(super) bottom: i16,
    pub(super) right: i16,
    pub(super) top: i16,
}

impl Rectangle {
    /// The smallest rectangle around all of `parts`; empty if there are none.
    pub(super) fn around(parts: impl IntoIterator<Item = Rectangle>) -> Rectangle {
        let union = |a: Rectangle, b: Rectangle| Rectangle {
            left: a.left.min(b.left),
            bottom: a.bottom.min(b.bottom),
            right: a.right.max(b.right),
            top: a.top.max(b.top),
        };
        parts.into_iter().reduce(union).unwrap_or_default()
    }
}

pub(super) struct Outline {
    pub(super) rectangles: Vec<Rectangle>,
    pub(super) bounds: Rectangle,
    /// The width with one pixel of spacing.
    pub(super) advance: i16,
}

impl Outline {
    /// Each run of ink in a row extends an equal run just above it, or starts a rectangle.
    pub(super) fn trace(bitmap: &Bitmap) -> Outline {
        let mut rectangles: Vec<Rectangle> = Vec::new();
        for (index, row) in bitmap.iter().enumerate() {
            let top = (bitmap.len() - index) as i16 - DESCENT;
            let mut left = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let right = left + run.len() as i16;
                if run[0] {
                    match rectangles
                        .iter_mut()
                        .find(|r| (r.left, r.right, r.bottom) == (left, right, top))
                    {
                        Some(above) => above.bottom -= 1,
                        None => rectangles.push(Rectangle { left, bottom: top - 1, right, top }),
                    }
                }
                left = right;
            }
        }
        let bounds = Rectangle::around(rectangles.iter().copied());
        Outline { rectangles, bounds, advance: bitmap[0].len() as i16 + 1 }
    }
}
