//! A card at the top of the screen, about the selection or the build in hand.

use egui::pos2;
use glam::IVec3;
use scree_builds::Air;
use scree_settings::Action;

use super::pen::{GOLD, PAPER, Pen};
use super::{Readings, kit};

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
    let colours = std::iter::once(GOLD).chain(std::iter::repeat(PAPER));
    let lines = Vec::from_iter(lines(draft, readings).into_iter().zip(colours));
    kit::placard(pen, pos2(pen.centre().x, 4.0), &lines);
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
