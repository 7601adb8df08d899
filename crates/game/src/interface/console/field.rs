//! Draws the line that is being typed.

use egui::{Align2, Rect, Ui, pos2, vec2};
use scree_console::Line;

use crate::interface::pen::{DUSK, GOLD, INK, PAPER, Pen, STONE};

/// Returns the x at which the text starts, which is left of the field once a long line scrolls.
pub(super) fn show(ui: &Ui, rect: Rect, line: &Line, hint: &str) -> f32 {
    let mut pen = Pen::new(ui);
    pen.slab(rect, 1, GOLD);
    pen.slab(rect.shrink(1.0), 1, INK);
    let inside = rect.shrink2(vec2(5.0, 4.0));
    pen.painter.shrink_clip_rect(inside.expand(2.0));

    let to_caret = pen.measure(line.before_caret()).x.round();
    let start = inside.left_top() - vec2((to_caret - inside.width()).max(0.0), 0.0);
    if line.text().is_empty() {
        pen.text(start + vec2(2.0, 0.0), Align2::LEFT_TOP, hint, STONE);
    } else if line.is_selected() {
        pen.fill(
            Rect::from_min_size(start, pen.measure(line.text())),
            DUSK.lerp_to_gamma(GOLD, 0.4),
        );
    }
    pen.text(start, Align2::LEFT_TOP, line.text(), PAPER);
    let caret = pos2(start.x + to_caret - 1.0, inside.min.y - 1.0);
    pen.fill(Rect::from_min_size(caret, vec2(1.0, inside.height() + 2.0)), GOLD);
    start.x
}
