//! What has been typed, answered and said.

use std::collections::VecDeque;

use egui::{Color32, Rect, Ui, vec2};

use crate::interface::kit::Cut;
use crate::interface::pen::{INK, Pen};

const MOST_LINES: usize = 200;
pub(super) const MOST_RECENT: usize = 10;
const LINGER_SECONDS: f64 = 8.0;
const WIDEST: f32 = 330.0;
const PADDING: f32 = 3.0;

#[derive(Default)]
pub(super) struct Log {
    /// The newest first.
    entries: VecDeque<Entry>,
    /// How many of them have been scrolled past.
    scrolled: f32,
    /// How far up the screen the recent ones last reached.
    pub top: Option<f32>,
}

struct Entry {
    text: String,
    colour: Color32,
    /// By egui's clock. One that comes while a screen is open has its full time afterwards.
    first_shown: Option<f64>,
}

impl Log {
    pub(super) fn add(&mut self, text: &str, colour: Color32) {
        for line in text.lines() {
            self.entries.push_front(Entry { text: line.to_owned(), colour, first_shown: None });
        }
        self.entries.truncate(MOST_LINES);
    }

    pub(super) fn rewind(&mut self) {
        self.scrolled = 0.0;
    }

    pub(super) fn show_recent(&mut self, ui: &Ui, mut room: Rect) {
        let (pen, now) = (Pen::new(ui).fine(), ui.input(|input| input.time));
        for entry in self.entries.iter_mut().take(MOST_RECENT) {
            let seconds_left = LINGER_SECONDS - (now - *entry.first_shown.get_or_insert(now));
            if seconds_left <= 0.0 || !entry.stack(&pen, &mut room, seconds_left.min(1.0) as f32) {
                break;
            }
        }
        self.top = Some(room.max.y);
    }

    /// As many as fit. The wheel brings back older ones.
    pub(super) fn show_all(&mut self, ui: &Ui, mut room: Rect) {
        let pen = Pen::new(ui).fine();
        let lines = ui.input(|input| input.smooth_scroll_delta.y) / pen.line_height();
        let mut entries = self.entries.iter().skip(self.scrolled as usize);
        let shows_oldest = entries.all(|entry| entry.stack(&pen, &mut room, 1.0));
        if lines < 0.0 || !shows_oldest {
            let last = self.entries.len().saturating_sub(1);
            self.scrolled = (self.scrolled + lines).clamp(0.0, last as f32);
        }
    }
}

impl Entry {
    /// Writes as much of it as fits on the floor of `room`. Returns whether that was all.
    fn stack(&self, pen: &Pen, room: &mut Rect, opacity: f32) -> bool {
        let width = WIDEST.min(room.width() - 2.0 * PADDING);
        let mut size = pen.measure_paragraph(&self.text, width);
        let fits = size.y <= room.height();
        if !fits {
            size.y = (room.height() / pen.line_height()).floor() * pen.line_height();
        }
        if size.y > 0.0 {
            let strip = room.cut_bottom(size.y);
            let backing = Rect::from_min_size(strip.min, size + vec2(2.0 * PADDING, 0.0));
            pen.fill(backing, INK.gamma_multiply(0.75 * opacity));
            let place = Rect::from_min_size(strip.min + vec2(PADDING, 0.0), vec2(width, size.y));
            pen.paragraph(place, &self.text, self.colour.gamma_multiply(opacity));
        }
        fits
    }
}
