//! One row of a form: a label, the place for a widget, and small print under that.

use egui::{Align2, Rect};

use super::{Cut, GAP, ROW};
use crate::interface::pen::{EMBER, MIST, PAPER, Pen};

const LABEL: f32 = 52.0;
/// With the gap under it.
const LEAST_PRINT: f32 = 16.0;

#[derive(Clone, Copy)]
pub(in crate::interface) enum Remark<'a> {
    Help(&'a str),
    Fault(&'a str),
}

impl<'a> Remark<'a> {
    /// `help`, unless there is a `fault`.
    pub(in crate::interface) fn or(help: &'a str, fault: &'a Option<String>) -> Self {
        fault.as_deref().map_or(Self::Help(help), Self::Fault)
    }
}

/// Cuts the row off `room`, and gives the place for its widget.
pub(in crate::interface) fn field(
    pen: &Pen,
    room: &mut Rect,
    label: &str,
    remark: Remark<'_>,
) -> Rect {
    let (text, colour) = match remark {
        Remark::Help(text) => (text, MIST),
        Remark::Fault(text) => (text, EMBER),
    };
    let print = pen.fine().measure_paragraph(text, room.width() - LABEL).y;
    let mut rows = room.cut_top(ROW + LEAST_PRINT.max(print + GAP));
    pen.line(rows.cut_left(LABEL).cut_top(ROW), Align2::LEFT_CENTER, label, PAPER);
    let place = rows.cut_top(ROW);
    pen.fine().paragraph(rows.with_min_y(rows.min.y + 1.0), text, colour);
    place
}
