//! The cards at the top left: what to do next, and the main keys.

use egui::{Align2, Rect};
use scree_protocol::GameMode;
use scree_settings::Action;

use crate::interface::Readings;
use crate::interface::kit::{self, CARD_PADDING, Cut, GAP};
use crate::interface::pen::{GOLD, PAPER, Pen};

/// In the pixels of small print.
const WIDTH: f32 = 176.0;

/// The actions whose keys are listed, and what they do.
type Row = (&'static [Action], &'static str);

const WALKING: Row = (&[Action::Forward, Action::Left, Action::Back, Action::Right], "walk");
const IN_SURVIVAL: &[Row] = &[
    WALKING,
    (&[Action::Jump], "jump"),
    (&[Action::Attack], "hold to mine"),
    (&[Action::Use], "build, open, eat"),
    (&[Action::Inventory], "items, crafting"),
];
const IN_CREATIVE: &[Row] = &[
    WALKING,
    (&[Action::Jump], "jump; twice to fly"),
    (&[Action::Sneak], "sneak, fly down"),
    (&[Action::Attack], "break"),
    (&[Action::Use], "build, open"),
    (&[Action::Inventory], "every block"),
    (&[Action::FirstCorner, Action::SecondCorner], "select, to export"),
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
    let listed = match readings.client.player.mode {
        GameMode::Survival => IN_SURVIVAL,
        GameMode::Creative => IN_CREATIVE,
    };
    let bound = listed.iter().map(|&(actions, meaning)| (readings.keys(actions), meaning));
    let rows: Vec<_> = bound.chain(FIXED.map(|(key, meaning)| (key.to_owned(), meaning))).collect();
    let height = rows.len() as f32 * pen.fine().line_height().ceil();
    if let Some(mut inside) = card(pen, &mut room, height) {
        kit::key_rows(pen, &mut inside, 0.45, rows);
    }
}

fn width(pen: &Pen) -> f32 {
    (WIDTH * pen.fine_pixel()).round()
}

/// Cuts a card off the top of `room`, and gives the inside of it if it fits.
fn card(pen: &Pen, room: &mut Rect, height: f32) -> Option<Rect> {
    let mut strip = room.cut_top(height + 2.0 * CARD_PADDING.y);
    if room.is_negative() {
        return None;
    }
    room.cut_top(GAP);
    Some(kit::card(pen, strip.cut_left(width(pen) + 2.0 * CARD_PADDING.x)))
}
