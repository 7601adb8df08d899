//! The list of ways to go on, above the word that they would complete.

use egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use scree_console::Prompt;

use crate::interface::kit::Cut;
use crate::interface::pen::{DUSK, GOLD, MIST, PAPER, Pen, SLATE, STONE};

const MOST_SHOWN: usize = 8;
const ROW_HEIGHT: f32 = 12.0;
const PADDING: f32 = 4.0;

/// Stands on the floor of `room`, with its words starting at `x`. Returns the one that was clicked.
pub(super) fn show(ui: &Ui, room: Rect, x: f32, prompt: &Prompt) -> Option<usize> {
    let (pen, options) = (Pen::new(ui), &prompt.completion().options);
    let first = prompt.tried().map_or(0, |tried| (tried + 1).saturating_sub(MOST_SHOWN));
    let shown = first..options.len().min(first + MOST_SHOWN);
    let more = (shown.len() < options.len()).then(|| match prompt.tried() {
        Some(tried) => format!("{} of {}", tried + 1, options.len()),
        None => format!("and {} more", options.len() - shown.len()),
    });
    let words = options[shown.clone()].iter().chain(&more);
    let widest = words.clone().map(|word| pen.measure(word).x).reduce(f32::max)?;
    let size = vec2(widest.ceil() + 2.0 * PADDING, words.count() as f32 * ROW_HEIGHT + 2.0);
    let left = (x - PADDING).min(room.max.x - size.x).max(room.min.x).round();
    let panel = Rect::from_min_size(pos2(left, room.max.y - size.y), size);
    pen.slab(panel, 1, STONE);
    let mut rows = panel.shrink(1.0);
    pen.slab(rows, 1, DUSK);

    let (mut clicked, indent) = (None, vec2(PADDING - 1.0, 0.0));
    for index in shown {
        let row = rows.cut_top(ROW_HEIGHT);
        let response = ui.interact(row, ui.scope_id().with(("suggestion", index)), Sense::CLICK);
        let is_tried = prompt.tried() == Some(index);
        if is_tried || response.hovered() {
            pen.slab(row, 1, SLATE);
        }
        let colour = if is_tried { GOLD } else { PAPER };
        pen.line(row.translate(indent), Align2::LEFT_CENTER, &options[index], colour);
        clicked = clicked.or(response.clicked().then_some(index));
    }
    if let Some(more) = more {
        pen.fine().line(rows.translate(indent), Align2::LEFT_CENTER, &more, MIST);
    }
    clicked
}
