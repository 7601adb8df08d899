//! The slab that a screen or a question stands on.

use egui::{Align2, Rect, Vec2, vec2};

use super::Cut;
use crate::interface::pen::{DUSK, GOLD, INK, PAPER, Pen, SLATE, STONE};

const MARGIN: f32 = 8.0;
const HEADING: f32 = 20.0;

/// Draws a titled slab in the middle of the screen, and gives the room in it: 16 points narrower
/// than `size` and 34 lower. At most 392 by 232 fits on every screen; more is cut down to fit.
pub(in crate::interface) fn sheet(pen: &Pen, size: Vec2, title: &str) -> Rect {
    let mut rect = sheet_bounds(pen, size);
    pen.slab_rim(rect.expand(1.0).translate(vec2(2.0, 2.0)), 3, INK.gamma_multiply(0.4));
    pen.slab_rim(rect.expand(1.0), 3, INK);
    pen.slab_rim(rect, 3, STONE);
    let heading = rect.cut_top(HEADING);
    // Its lower steps are hidden under the body.
    pen.slab(heading.translate(vec2(0.0, 1.0)).with_max_y(heading.max.y + 6.0), 3, SLATE);
    pen.slab(rect, 3, DUSK);
    pen.fill(rect.with_max_y(rect.min.y + 6.0), DUSK);

    let mut heading = heading.shrink2(vec2(MARGIN, 0.0));
    falling_stones(pen, heading.cut_left(17.0));
    pen.line(heading.translate(vec2(0.0, 1.0)), Align2::LEFT_CENTER, title, PAPER);
    Rect::from_min_max(rect.min + vec2(MARGIN, 6.0), rect.max - Vec2::splat(MARGIN))
}

pub(in crate::interface) fn sheet_bounds(pen: &Pen, size: Vec2) -> Rect {
    let size = size.min(pen.screen().size().floor() - Vec2::splat(8.0));
    Rect::from_min_size((pen.centre() - size / 2.0).floor(), size)
}

/// The game's mark.
fn falling_stones(pen: &Pen, place: Rect) {
    for (x, y, side) in [(0.0, 6.0, 5.0), (6.0, 10.0, 3.0), (10.0, 13.0, 2.0), (3.0, 13.0, 2.0)] {
        pen.fill(Rect::from_min_size(place.min + vec2(x, y), Vec2::splat(side)), GOLD);
    }
}
