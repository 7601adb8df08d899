//! The slab that a screen or a question stands on.

use egui::{Align2, Rect, Vec2, vec2};

use super::{Cut, GAP};
use crate::interface::pen::{DUSK, GOLD, INK, PAPER, Pen, SLATE, STONE};

const MARGIN: f32 = 8.0;
const HEADING: f32 = 20.0;
/// What the mark and the longest title take of a heading.
const TITLE_WIDTH: f32 = 120.0;
/// Any less is too narrow to write in.
const NARROWEST_ROOM: f32 = 90.0;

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

/// The most room for writing that covers nothing on `sheet`: beside it, below it, or in its heading
/// if it all but fills the `screen`.
pub(in crate::interface) fn room_around(sheet: Rect, screen: Rect) -> Rect {
    let beside = screen.with_max_x(sheet.min.x - GAP);
    let below = screen.with_min_y(sheet.max.y + GAP);
    let heading = Rect::from_min_max(
        sheet.min + vec2(TITLE_WIDTH, 2.0),
        sheet.right_top() + vec2(-MARGIN, HEADING - 1.0),
    );
    let rooms = [beside, below, heading].into_iter().filter(|room| room.width() >= NARROWEST_ROOM);
    rooms.max_by(|one, other| one.area().total_cmp(&other.area())).unwrap_or(below)
}

/// The game's mark.
fn falling_stones(pen: &Pen, place: Rect) {
    for (x, y, side) in [(0.0, 6.0, 5.0), (6.0, 10.0, 3.0), (10.0, 13.0, 2.0), (3.0, 13.0, 2.0)] {
        pen.fill(Rect::from_min_size(place.min + vec2(x, y), Vec2::splat(side)), GOLD);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sheet_leaves_room_for_a_line_that_is_clear_of_its_body() {
        for screen in [vec2(400.0, 240.0), vec2(480.0, 270.0), vec2(960.0, 540.0)] {
            let screen = Rect::from_min_size(egui::Pos2::ZERO, screen);
            for size in [vec2(178.0, 226.0), vec2(256.0, 105.0), vec2(392.0, 232.0)] {
                let sheet = Rect::from_center_size(screen.center(), size);
                let room = room_around(sheet, screen);
                assert!(screen.contains_rect(room) && room.height() >= 11.0, "{room} by {sheet}");
                assert!(!room.intersects(sheet.with_min_y(sheet.min.y + HEADING)), "{room}");
            }
        }
    }
}
