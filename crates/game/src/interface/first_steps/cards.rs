//! The cards at the top left: what to do next, and the main keys.

use egui::{Align2, Rect, Vec2, vec2};
use scree_settings::Action;

use crate::interface::Readings;
use crate::interface::kit::{Cut, GAP};
use crate::interface::pen::{GOLD, INK, PAPER, Pen};

/// In the pixels of small print.
const WIDTH: f32 = 176.0;
const PADDING: Vec2 = vec2(5.0, 3.0);

const CONTROLS: [(&[Action], &str); 5] = [
    (&[Action::Forward, Action::Left, Action::Back, Action::Right], "walk"),
    (&[Action::Jump], "jump"),
    (&[Action::Attack], "hold to mine"),
    (&[Action::Use], "build, open, eat"),
    (&[Action::Inventory], "items, crafting"),
];
/// These cannot be rebound.
const FIXED: [(&str, &str); 2] = [("Wheel", "choose an item"), ("Esc", "pause, all keys")];

pub(super) fn hint(pen: &Pen, room: &mut Rect, (heading, text): (&str, String)) {
    let fine = pen.fine();
    let height = fine.measure_paragraph(&text, width(pen)).y;
    let Some(mut inside) = card(pen, room, 12.0 + height) else { return };
    pen.line(inside.cut_top(12.0), Align2::LEFT_TOP, heading, GOLD);
    fine.paragraph(inside, &text, PAPER);
}

pub(super) fn controls(pen: &Pen, mut room: Rect, readings: &Readings<'_>) {
    let keys = |actions: &[Action]| Vec::from_iter(actions.iter().map(|&it| readings.key(it)));
    let rows = CONTROLS.map(|(actions, meaning)| (keys(actions).join(" "), meaning));
    let rows: Vec<_> =
        rows.into_iter().chain(FIXED.map(|(key, meaning)| (key.to_owned(), meaning))).collect();
    let fine = pen.fine();
    let line_height = fine.line_height().ceil();
    let Some(mut inside) = card(pen, &mut room, rows.len() as f32 * line_height) else { return };
    for (keys, meaning) in rows {
        let mut row = inside.cut_top(line_height);
        fine.line(row.cut_left((width(pen) * 0.45).round()), Align2::LEFT_CENTER, &keys, GOLD);
        fine.line(row, Align2::LEFT_CENTER, meaning, PAPER);
    }
}

fn width(pen: &Pen) -> f32 {
    (WIDTH * pen.fine_pixel()).round()
}

/// Cuts a card off the top of `room`, and gives the inside of it if it fits.
fn card(pen: &Pen, room: &mut Rect, height: f32) -> Option<Rect> {
    let card = room.cut_top(height + 2.0 * PADDING.y).cut_left(width(pen) + 2.0 * PADDING.x);
    if room.is_negative() {
        return None;
    }
    room.cut_top(GAP);
    pen.slab(card, 1, INK.gamma_multiply(0.72));
    Some(card.shrink2(PADDING))
}
