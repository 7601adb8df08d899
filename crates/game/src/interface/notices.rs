//! Short messages at the top right, over whatever screen is open.

use egui::{Align2, Color32, Id, Ui, Vec2, pos2, vec2};

use super::pen::{EMBER, INK, MOSS, PAPER, Pen};

const WIDEST: f32 = 220.0;
const TALLEST: f32 = 99.0;
const PADDING: Vec2 = vec2(6.0, 4.0);
const MOST_SHOWN: usize = 4;

#[derive(Default)]
pub(crate) struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    colour: Color32,
    seconds_left: f32,
}

impl Notices {
    pub(crate) fn inform(&mut self, text: String) {
        self.0.push(Notice { text, colour: MOSS, seconds_left: 4.0 });
    }

    pub(crate) fn warn(&mut self, text: String) {
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice { text, colour: EMBER, seconds_left: 12.0 });
    }

    /// A `lasting` warning stands above the rest for as long as it is given.
    pub(crate) fn draw(&mut self, ui: &Ui, lasting: Option<&str>) {
        let pen = Pen::new(ui).fine();
        let mut top = 19.0;
        if let Some(warning) = lasting {
            top += card(&pen, top, warning, EMBER);
        }
        let floor = ui.data_mut(|data| data.remove_temp(floor_id())).unwrap_or(f32::INFINITY);
        // A stall must not use up a notice that nobody has seen.
        let seconds = ui.input(|input| input.unstable_dt).min(0.6);
        for (index, notice) in self.0.iter_mut().take(MOST_SHOWN).enumerate() {
            if index > 0 && top + size_of(&pen, &notice.text).y > floor {
                break;
            }
            notice.seconds_left -= seconds;
            let mut pen = pen.clone();
            pen.painter.set_opacity((notice.seconds_left * 3.0).clamp(0.0, 1.0));
            top += card(&pen, top, &notice.text, notice.colour);
        }
        self.0.retain(|notice| notice.seconds_left > 0.0);
    }
}

/// For this frame, a notice that would reach below `floor` waits until it is the first.
pub(super) fn stop_above(pen: &Pen, floor: f32) {
    pen.painter.ctx().data_mut(|data| data.insert_temp(floor_id(), floor));
}

fn floor_id() -> Id {
    Id::unique("floor of the notices")
}

fn size_of(pen: &Pen, text: &str) -> Vec2 {
    pen.measure_paragraph(text, WIDEST).min(vec2(WIDEST, TALLEST)) + 2.0 * PADDING
}

/// Gives the height that it took.
fn card(pen: &Pen, top: f32, text: &str, colour: Color32) -> f32 {
    let size = size_of(pen, text);
    let corner = pos2(pen.screen().max.x.floor() - 4.0, top);
    let rect = Align2::RIGHT_TOP.anchor_size(corner, size);
    pen.slab(rect.expand(1.0), 1, colour);
    pen.slab(rect, 1, INK);
    let inside = rect.shrink2(PADDING);
    pen.paragraph(inside.with_max_x(inside.min.x + WIDEST), text, PAPER);
    size.y + 5.0
}
