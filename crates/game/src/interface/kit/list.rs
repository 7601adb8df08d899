//! Rows that scroll.

use egui::{Rect, ScrollArea, Ui, UiBuilder, vec2};

/// The width that the scroll bar takes, when there is one.
pub(super) const BAR: f32 = 6.0;

/// Calls `row` with the index and place of each row that is in sight, and of those just beyond,
/// so that Tab can reach them.
pub(in crate::interface) fn list(
    ui: &mut Ui,
    rect: Rect,
    id: &str,
    rows: (usize, f32),
    row: impl FnMut(&mut Ui, usize, Rect),
) {
    list_revealing(ui, rect, id, rows, None, row);
}

/// A [`list`] that scrolls to the row `revealed`, if one is given.
pub(in crate::interface) fn list_revealing(
    ui: &mut Ui,
    rect: Rect,
    id: &str,
    (count, row_height): (usize, f32),
    revealed: Option<usize>,
    mut row: impl FnMut(&mut Ui, usize, Rect),
) {
    let mut ui = ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect));
    ui.shrink_clip_rect(rect.expand2(vec2(2.0, 0.0)));
    let height = count as f32 * row_height;
    let width = rect.width() - if height > rect.height() { BAR } else { 0.0 };
    let area = ScrollArea::vertical().auto_shrink(false).animated(false).min_scrolled_height(0.0);
    area.show(&mut ui, |ui| {
        let (_, rows) = ui.allocate_space(vec2(width, height));
        for index in 0..count {
            let corner = (rows.min + vec2(0.0, index as f32 * row_height)).round();
            let place = Rect::from_min_size(corner, vec2(width, row_height));
            if revealed == Some(index) {
                ui.scroll_to_rect(place, None);
            }
            if place.intersects(rect.expand2(vec2(0.0, 2.0 * row_height))) {
                row(ui, index, place);
            }
        }
    });
}
