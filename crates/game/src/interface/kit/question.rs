//! A few sentences, and buttons to answer them with.

use egui::{Key, Ui, vec2};

use super::cut::column;
use super::{Button, Cut, GAP, ROW, is_confirmed, sheet, take_key};
use crate::interface::pen::{PAPER, Pen};

const TEXT_WIDTH: f32 = 290.0;
/// A longer text is set in small print, so that all of it shows.
const TALLEST_TEXT: f32 = 150.0;

/// Esc gives the first of the `answers`, and Enter the primary one.
pub(in crate::interface) fn question<T: Clone, const N: usize>(
    ui: &Ui,
    title: &str,
    text: &str,
    answers: [(Button<'_>, T); N],
) -> Option<T> {
    let pen = Pen::new(ui);
    let is_long = pen.measure_paragraph(text, TEXT_WIDTH).y > TALLEST_TEXT;
    let print = if is_long { pen.fine() } else { pen.clone() };
    let text_height = print.measure_paragraph(text, TEXT_WIDTH).y;
    let mut room = sheet(&pen, vec2(TEXT_WIDTH + 16.0, text_height + ROW + 44.0), title);
    let row = room.cut_bottom(ROW);
    room.cut_bottom(2.0 * GAP);
    room.cut_top(2.0);
    print.paragraph(room, text, PAPER);

    let mut given =
        answers.first().filter(|_| take_key(ui, Key::Escape)).map(|first| first.1.clone());
    // A lone button stands at the right, as wide as one of three.
    let columns = if N == 1 { 3 } else { N };
    for (index, (button, answer)) in (columns - N..).zip(answers) {
        let is_entered = button.is_primary() && is_confirmed(ui);
        if button.show(ui, column(row, index, columns, GAP)).clicked() || is_entered {
            given = Some(answer);
        }
    }
    given
}
