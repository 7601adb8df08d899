//! What practice shows: the readout, the course's card, a word on what has just happened, and the
//! controls of a playback.

mod course_card;
mod playback;
mod readout;
mod remarks;
mod timeline;

use std::time::Duration;

use scree_client::TICK;
use scree_practice::{Attempt, Meter};

pub(crate) use self::playback::PlaybackScreen;
pub(crate) use self::remarks::Remark;
use super::Readings;
use super::pen::Pen;
use super::switches::Switches;

pub(crate) struct Coaching<'a> {
    pub meter: &'a Meter,
    /// `None` anywhere but on the course.
    pub attempt: Option<Attempt>,
    pub best_ticks: Option<u32>,
    /// The last, with its age.
    pub remark: Option<(Remark, Duration)>,
}

pub(super) fn draw(pen: &Pen, switches: &Switches, readings: &Readings<'_>) {
    let coaching = &readings.coaching;
    if switches.readout {
        readout::draw(pen, coaching.meter, readings.look);
    }
    if let Some(attempt) = coaching.attempt.filter(|_| !switches.debug_panel) {
        course_card::draw(pen, attempt, readings);
    }
    if let Some((remark, age)) = coaching.remark {
        remarks::draw(pen, remark, age, readings);
    }
}

/// As a stopwatch shows it, such as `1:02.35`.
fn stopwatch(ticks: u64) -> String {
    let hundredths = ticks * TICK.as_millis() as u64 / 10;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

fn count_of_falls(falls: u32) -> String {
    match falls {
        0 => "no falls".to_owned(),
        1 => "1 fall".to_owned(),
        _ => format!("{falls} falls"),
    }
}
