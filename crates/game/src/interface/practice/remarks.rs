//! A word in the middle of the screen, for a moment.

use std::time::Duration;

use egui::{Align2, vec2};
use scree_practice::STAGES;
use scree_settings::Action;

use super::{count_of_falls, stopwatch};
use crate::interface::Readings;
use crate::interface::pen::Pen;

#[derive(Clone, Copy)]
pub(crate) enum Remark {
    CheckpointSet,
    InMidAir,
    NoCheckpoint,
    /// The pad of this stage.
    Reached(usize),
    Skipped(usize),
    Finished {
        ticks: u32,
        falls: u32,
        is_practice: bool,
    },
}

pub(super) fn draw(pen: &Pen, remark: Remark, age: Duration, readings: &Readings<'_>) {
    let (set, back) = (readings.key(Action::SetCheckpoint), readings.key(Action::ToCheckpoint));
    let opacity = |seconds: f32| ((seconds - age.as_secs_f32()) * 2.0).clamp(0.0, 1.0);
    // Clear of the next jump, which they are looking at.
    let above = pen.centre() - vec2(0.0, 48.0);
    let text = match remark {
        Remark::CheckpointSet => format!("Checkpoint set. {back} goes back"),
        Remark::InMidAir => "No checkpoint in mid-air".to_owned(),
        Remark::NoCheckpoint => format!("No checkpoint yet. {set} sets one"),
        Remark::Reached(stage) => format!("Checkpoint: {}", STAGES[stage].name),
        Remark::Skipped(stage) => {
            let text = format!("Missed pad {}: {}", stage + 1, STAGES[stage].name);
            return pen.label(above, Align2::CENTER_TOP, &text, opacity(6.0));
        }
        Remark::Finished { ticks, falls, is_practice } => {
            let (place, opacity) = (pen.centre() + vec2(0.0, 12.0), opacity(10.0));
            let deed = if is_practice { "Practised" } else { "Finished" };
            let time = format!("{deed} in {}", stopwatch(ticks.into()));
            let advice = format!("With {}. {back} starts again", count_of_falls(falls));
            pen.large().label(place, Align2::CENTER_TOP, &time, opacity);
            return pen.label(place + vec2(0.0, 26.0), Align2::CENTER_TOP, &advice, opacity);
        }
    };
    pen.label(above, Align2::CENTER_TOP, &text, opacity(2.5));
}
