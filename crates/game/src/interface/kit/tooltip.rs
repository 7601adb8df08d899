//! A few words beside the pointer, above everything else.

use egui::{Id, LayerId, Order, Pos2, Rect, Response, Ui, Vec2, vec2};

use crate::interface::pen::{INK, PAPER, Pen, STONE};

const WIDEST: f32 = 170.0;
const PADDING: Vec2 = vec2(4.0, 3.0);
/// How long the pointer must rest before a widget is explained.
const PATIENCE_SECONDS: f32 = 0.4;

/// Names what is under the pointer, at once.
pub(in crate::interface) fn tooltip(ui: &Ui, text: &str) {
    if let Some(pointer) = ui.ctx().pointer_hover_pos() {
        note(&on_top(ui), pointer + vec2(7.0, 0.0), text);
    }
}

/// Explains a widget in small print, once the pointer rests on it.
pub(in crate::interface) fn explain(ui: &Ui, widget: &Response, text: &str) {
    let is_resting = ui.input(|input| input.pointer.time_since_last_movement() > PATIENCE_SECONDS);
    let pointer = widget.hover_pos().filter(|_| is_resting && !widget.is_pointer_button_down_on());
    if let Some(pointer) = pointer {
        note(&on_top(ui).fine(), Pos2::new(pointer.x, widget.rect.min.y - 2.0), text);
    }
}

fn on_top(ui: &Ui) -> Pen {
    let mut pen = Pen::new(ui);
    pen.painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("tooltip")));
    pen
}

fn note(pen: &Pen, bottom_left: Pos2, text: &str) {
    let size = pen.measure_paragraph(text, WIDEST) + 2.0 * PADDING;
    let room = pen.screen().shrink(2.0);
    let corner = (bottom_left - vec2(0.0, size.y)).min(room.max - size).max(room.min).floor();
    let rect = Rect::from_min_size(corner, size);
    pen.slab(rect.expand(1.0), 1, STONE);
    pen.slab(rect, 1, INK);
    let inside = rect.shrink2(PADDING);
    pen.paragraph(inside.with_max_x(inside.min.x + WIDEST), text, PAPER);
}
