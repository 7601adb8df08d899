//! Lays a screen out by cutting strips off a rectangle.

use egui::{Rect, vec2};

use super::GAP;

/// Each cut gives the strip, and leaves the rest.
pub(in crate::interface) trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Equal columns of whole points, with a [`GAP`] between them.
    fn columns<const N: usize>(self) -> [Rect; N];
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y(self.min.y + height);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y(self.max.y - height);
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x(self.min.x + width);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_left_right_at_x(self.max.x - width);
        strip
    }

    fn columns<const N: usize>(self) -> [Rect; N] {
        std::array::from_fn(|index| column(self, index, N, GAP))
    }
}

/// One of `count` columns that fill `rect`, with `gap` between them.
pub(super) fn column(rect: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let edge = |index: usize| ((rect.width() + gap) * index as f32 / count as f32).round();
    let size = vec2(edge(index + 1) - edge(index) - gap, rect.height());
    Rect::from_min_size(rect.min + vec2(edge(index), 0.0), size)
}
