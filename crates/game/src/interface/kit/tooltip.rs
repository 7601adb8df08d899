//! A few words beside the pointer, above everything else.

use egui::{Align2, Id, LayerId, Order, Pos2, Rect, Response, Ui, Vec2, vec2};

use super::Cut;
use crate::interface::pen::{INK, MIST, PAPER, Pen, STONE};

const WIDEST: f32 = 170.0;
const PADDING: Vec2 = vec2(4.0, 3.0);
/// How long the pointer must rest before a widget is explained.
const PATIENCE_SECONDS: f32 = 0.4;

/// Names what is under the pointer, at once, with `facts` in small print beneath.
pub(in crate::interface) fn tooltip(ui: &Ui, pointer: Pos2, name: &str, facts: &[String]) {
    let pen = on_top(ui);
    let fine = pen.fine();
    let line_height = fine.line_height().ceil();
    let width = facts.iter().map(|fact| fine.measure(fact).x).fold(pen.measure(name).x, f32::max);
    let size = vec2(width.ceil(), pen.line_height() + facts.len() as f32 * line_height);
    let mut inside = card(&pen, pointer + vec2(7.0, 0.0), size);
    pen.text(inside.cut_top(pen.line_height()).min, Align2::LEFT_TOP, name, PAPER);
    for fact in facts {
        fine.text(inside.cut_top(line_height).min, Align2::LEFT_TOP, fact, MIST);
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
    let inside = card(pen, bottom_left, pen.measure_paragraph(text, WIDEST));
    pen.paragraph(inside.with_max_x(inside.min.x + WIDEST), text, PAPER);
}

/// Draws a card that stays on the screen, and gives the room in it, which is of `size`.
fn card(pen: &Pen, bottom_left: Pos2, size: Vec2) -> Rect {
    let (size, room) = (size + 2.0 * PADDING, pen.screen().shrink(2.0));
    let corner = (bottom_left - vec2(0.0, size.y)).min(room.max - size).max(room.min).floor();
    let rect = Rect::from_min_size(corner, size);
    pen.slab(rect.expand(1.0), 1, STONE);
    pen.slab(rect, 1, INK);
    rect.shrink2(PADDING)
}
