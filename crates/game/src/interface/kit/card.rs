//! Small print on dark glass, which lies over the world while it is played.

use egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::Cut;
use crate::interface::pen::{GOLD, INK, PAPER, Pen};

/// Between a card's edge and its words.
pub(in crate::interface) const CARD_PADDING: Vec2 = vec2(5.0, 3.0);
const WIDEST_PLACARD: f32 = 250.0;

/// Gives the room in it.
pub(in crate::interface) fn card(pen: &Pen, bounds: Rect) -> Rect {
    pen.slab(bounds, 1, INK.gamma_multiply(0.72));
    bounds.shrink2(CARD_PADDING)
}

/// Cuts a row off `room` for each key and its meaning. The keys take `share` of the width.
pub(in crate::interface) fn key_rows<'a>(
    pen: &Pen,
    room: &mut Rect,
    share: f32,
    rows: impl IntoIterator<Item = (String, &'a str)>,
) {
    let fine = pen.fine();
    for (keys, meaning) in rows {
        let mut row = room.cut_top(fine.line_height().ceil());
        fine.line(row.cut_left((room.width() * share).round()), Align2::LEFT_CENTER, &keys, GOLD);
        fine.line(row, Align2::LEFT_CENTER, meaning, PAPER);
    }
}

/// Centred lines on a card of their own size, which hangs from `top`. No lines make no card.
pub(in crate::interface) fn placard(pen: &Pen, top: Pos2, lines: &[(String, Color32)]) {
    let fine = pen.fine();
    let Some(width) = lines.iter().map(|(line, _)| fine.measure(line).x).reduce(f32::max) else {
        return;
    };
    let line_height = fine.line_height().ceil() + 1.0;
    let size = vec2(width.min(WIDEST_PLACARD).ceil() + 2.0, line_height * lines.len() as f32);
    let mut room = card(pen, Align2::CENTER_TOP.anchor_size(top, size + 2.0 * CARD_PADDING));
    for (line, colour) in lines {
        fine.line(room.cut_top(line_height), Align2::CENTER_CENTER, line, *colour);
    }
}
