//! A word in the middle of the screen, for a moment.

use std::time::Duration;

use egui::{Align2, vec2};
use scree_practice::STAGES;
use scree_settings::Action;

use super::{count_of_falls, stopwatch};
use crate::interface::Readings;
use crate::interface::pen::{GOLD, Pen};

#[derive(Clone, Copy)]
pub(crate) enum Remark {
    CheckpointSet,
    InMidAir,
    NoCheckpoint,
    /// The pad of this stage.
    Reached(usize),
    Finished {
        ticks: u32,
        falls: u32,
    },
}

pub(super) fn draw(pen: &Pen, remark: Remark, age: Duration, readings: &Readings<'_>) {
    let (set, back) = (readings.key(Action::SetCheckpoint), readings.key(Action::ToCheckpoint));
    let (heading, text, seconds) = match remark {
        Remark::CheckpointSet => (None, format!("Checkpoint set. {back} brings you back"), 2.0),
        Remark::InMidAir => (None, "No checkpoint in mid-air. Land first".to_owned(), 2.0),
        Remark::NoCheckpoint => (None, format!("You have no checkpoint. {set} sets one"), 2.5),
        Remark::Reached(stage) => {
            (Some(STAGES[stage].name.to_owned()), "Checkpoint".to_owned(), 2.0)
        }
        Remark::Finished { ticks, falls } => {
            let heading = format!("Finished in {}", stopwatch(ticks.into()));
            (Some(heading), format!("With {}. {back} starts again", count_of_falls(falls)), 8.0)
        }
    };
    let opacity = ((seconds - age.as_secs_f32()) * 2.0).min(1.0);
    if opacity > 0.0 {
        let place = pen.centre() - vec2(0.0, 28.0);
        pen.label(place, Align2::CENTER_TOP, &text, opacity);
        if let Some(heading) = heading {
            pen.large().faded(opacity).text(
                place - vec2(0.0, 4.0),
                Align2::CENTER_BOTTOM,
                &heading,
                GOLD,
            );
        }
    }
}
