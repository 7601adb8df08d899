//! A card at the top of the screen, about the selection or the build in hand.

use egui::{Align2, pos2, vec2};
use glam::IVec3;
use scree_builds::Air;
use scree_settings::Action;

use super::Readings;
use super::kit::Cut;
use super::pen::{GOLD, INK, PAPER, Pen};

const WIDEST: f32 = 250.0;

pub(crate) enum Draft {
    HalfSelected {
        lacks_first: bool,
    },
    Selected {
        size: IVec3,
    },
    InHand {
        name: String,
        size: IVec3,
        lift: i32,
        air: Air,
    },
    /// `share` is 0 where it is not known.
    Busy {
        doing: &'static str,
        share: f32,
    },
}

pub(super) fn draw(pen: &Pen, draft: &Draft, readings: &Readings<'_>) {
    let (pen, lines) = (pen.fine(), lines(draft, readings));
    let width = lines.iter().map(|line| pen.measure(line).x).fold(0.0, f32::max).min(WIDEST);
    let line_height = pen.line_height().ceil() + 1.0;
    let size = vec2(width.ceil() + 12.0, line_height * lines.len() as f32 + 6.0);
    let card = Align2::CENTER_TOP.anchor_size(pos2(pen.centre().x, 4.0), size);
    pen.slab(card, 1, INK.gamma_multiply(0.85));
    let mut room = card.shrink(3.0);
    for (index, line) in lines.iter().enumerate() {
        let colour = if index == 0 { GOLD } else { PAPER };
        pen.line(room.cut_top(line_height), Align2::CENTER_CENTER, line, colour);
    }
}

fn lines(draft: &Draft, readings: &Readings<'_>) -> Vec<String> {
    let key = |action| readings.key(action);
    let measures = |IVec3 { x, y, z }| format!("{x} x {y} x {z}");
    match *draft {
        Draft::HalfSelected { lacks_first } => {
            let other = key(if lacks_first { Action::FirstCorner } else { Action::SecondCorner });
            let advice = format!("Aim at the opposite one and press {other} · /deselect");
            vec!["One corner is selected".to_owned(), advice]
        }
        Draft::Selected { size } => vec![
            format!("Selected {}", measures(size)),
            "/export NAME · /copy · /deselect".to_owned(),
        ],
        Draft::InHand { ref name, size, lift, air } => vec![
            format!("Pasting {name}, {}", measures(size)),
            format!("{}: place it · {}: put it away", key(Action::Use), key(Action::Attack)),
            format!(
                "{}: turn · {}: mirror · Wheel: height {lift:+}",
                key(Action::TurnPaste),
                key(Action::MirrorPaste)
            ),
            match air {
                Air::Clears => {
                    format!("Its air clears what is there · {}: spare it", key(Action::Pick))
                }
                Air::Spares => {
                    format!("Its air spares what is there · {}: clear it", key(Action::Pick))
                }
            },
        ],
        Draft::Busy { doing, share: 0.0 } => vec![format!("{doing}…")],
        Draft::Busy { doing, share } => vec![format!("{doing}… {:.0}%", share * 100.0)],
    }
}
