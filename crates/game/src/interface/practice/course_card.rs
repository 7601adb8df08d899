//! The card at the top left on the course: the stage, the clock and the keys.

use egui::{Align2, Rect, Vec2, vec2};
use scree_practice::{Attempt, STAGES};
use scree_settings::Action;

use super::{count_of_falls, stopwatch};
use crate::interface::Readings;
use crate::interface::kit::{self, CARD_PADDING, Cut};
use crate::interface::pen::{GOLD, MIST, PAPER, Pen};

const WIDTH: f32 = 124.0;

const KEYS: [(Action, &str); 7] = [
    (Action::Sprint, "sprint"),
    (Action::Sneak, "sneak, to stay on"),
    (Action::ToCheckpoint, "back to the checkpoint"),
    (Action::SetCheckpoint, "set your own"),
    (Action::Readout, "jump readout"),
    (Action::SaveReplay, "save the last 30 s"),
    (Action::WatchReplay, "watch them"),
];

pub(super) fn draw(pen: &Pen, attempt: Attempt, readings: &Readings<'_>) {
    let (fine, stage) = (pen.fine(), &STAGES[attempt.stage]);
    let (title, advice) = if attempt.is_over {
        ("Finished".to_owned(), "Go back to the start to run it again")
    } else {
        (format!("{}/{} {}", attempt.stage + 1, STAGES.len(), stage.name), stage.advice)
    };
    let width = WIDTH.max((WIDTH * 1.5 * pen.fine_pixel()).round());
    let (row, advice_height) = (fine.line_height().ceil(), fine.measure_paragraph(advice, width).y);
    // Once they are under way, the card keeps out of the view.
    let keys = if attempt.stage == 0 || attempt.is_over { &KEYS[..] } else { &[] };
    let size = vec2(width, 28.0 + advice_height + row * keys.len() as f32);
    let corner = pen.screen().min + Vec2::splat(4.0);
    let mut room = kit::card(pen, Rect::from_min_size(corner, size + 2.0 * CARD_PADDING));
    pen.line(room.cut_top(12.0), Align2::LEFT_TOP, &title, GOLD);
    fine.paragraph(room.cut_top(advice_height + 2.0), advice, PAPER);
    let clock = room.cut_top(12.0);
    pen.line(clock, Align2::LEFT_CENTER, &stopwatch(attempt.ticks.into()), PAPER);
    let best =
        readings.coaching.best_ticks.map(|ticks| format!(", best {}", stopwatch(ticks.into())));
    let note = if attempt.is_practice { Some(", practice".to_owned()) } else { best };
    let record = count_of_falls(attempt.falls) + &note.unwrap_or_default();
    fine.line(clock, Align2::RIGHT_CENTER, &record, MIST);
    room.cut_top(2.0);
    let rows = keys.iter().map(|&(action, meaning)| (readings.key(action), meaning));
    kit::key_rows(pen, &mut room, 0.28, rows);
}
