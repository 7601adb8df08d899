//! What the player sees while waiting.

use egui::{Align2, Key, Rect, Ui, vec2};
use scree_net::Address;

use super::kit::{self, Button, Cut, ROW};
use super::pen::{GOLD, INK, MIST, Pen, SLATE};

const SIZE: egui::Vec2 = vec2(197.0, 62.0);
const STONES: usize = 20;

/// `progress` runs from 0 to 1. Until it is above 0, the world is still being opened.
pub(super) fn show_arrival(ui: &Ui, progress: f32) {
    match progress {
        0.0 => show(ui, "Setting out", "Opening the world…", None),
        _ => show(ui, "Setting out", "Laying out the land…", Some(progress)),
    }
}

pub(super) fn show_reading(ui: &Ui, progress: f32) {
    show(ui, "Setting out", "Reading the file…", Some(progress));
}

pub(super) fn show_keeping(ui: &Ui, progress: f32) {
    show(ui, "Making a world", "Copying the land… Esc cancels", Some(progress));
}

/// Returns whether the player has cancelled it.
pub(super) fn show_joining(ui: &Ui, address: &Address) -> bool {
    let pen = Pen::new(ui);
    let mut room = kit::sheet(&pen, SIZE + vec2(0.0, ROW + 8.0), "Joining…");
    let cancel = Button::new("Cancel").show(ui, room.cut_bottom(ROW));
    room.cut_bottom(8.0);
    show_bar(ui, room, &format!("Calling {address}"), None);
    cancel.clicked() || kit::take_key(ui, Key::Escape)
}

/// For work of unknown length.
pub(super) fn show_work(ui: &Ui, title: &str, doing: &str) {
    show(ui, title, doing, None);
}

fn show(ui: &Ui, title: &str, doing: &str, progress: Option<f32>) {
    show_bar(ui, kit::sheet(&Pen::new(ui), SIZE, title), doing, progress);
}

fn show_bar(ui: &Ui, mut room: Rect, doing: &str, progress: Option<f32>) {
    let pen = Pen::new(ui);
    pen.line(room.cut_top(12.0), Align2::LEFT_CENTER, doing, MIST);
    let bar = room.cut_bottom(12.0);
    pen.fill(bar, INK);
    let beat = ui.input(|input| input.time * 16.0) as usize % STONES;
    for stone in 0..STONES {
        let is_lit = match progress {
            Some(progress) => (stone as f32) < progress * STONES as f32,
            None => (beat + STONES - stone) % STONES < 4,
        };
        let corner = bar.min + vec2(1.0 + 9.0 * stone as f32, 2.0);
        pen.slab(Rect::from_min_size(corner, vec2(8.0, 8.0)), 1, if is_lit { GOLD } else { SLATE });
    }
}
