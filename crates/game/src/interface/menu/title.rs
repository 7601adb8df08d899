//! The first screen, on which one click starts playing.

use egui::{Align2, Rect, Ui, vec2};
use scree_storage::Listing;

use super::{Errand, MenuChoice, Page, Step, logo, wording};
use crate::interface::kit::{self, Button, Cut, GAP, ROW};
use crate::interface::pen::{MIST, PAPER, Pen};

/// `worlds` is `None` until they have been listed.
pub(super) fn show(ui: &Ui, worlds: Option<&[Listing]>) -> Option<Step> {
    let pen = Pen::new(ui);
    let version = concat!("Version ", env!("CARGO_PKG_VERSION"));
    pen.fine().text(pen.screen().max - vec2(4.0, 3.0), Align2::RIGHT_BOTTOM, version, MIST);
    let hint = "Walk around in a schematic: drop it here, or run scree open FILE";
    pen.fine().label(pen.screen().left_bottom() + vec2(4.0, -3.0), Align2::LEFT_BOTTOM, hint, 1.0);
    logo::draw(&pen, pen.centre() - vec2(0.0, 74.0));
    let motto = "Dig, build and wander";
    pen.fine().text(pen.centre() - vec2(0.0, 37.0), Align2::CENTER_CENTER, motto, PAPER);

    let mut room = Rect::from_min_size(pen.centre() - vec2(80.0, 18.0), vec2(160.0, 106.0));
    let destination = match worlds {
        Some([last, ..]) => &wording::name(last),
        Some([]) => "a new world",
        None => "",
    };
    let play = Button::new("Play").primary().detail(destination).show(ui, room.cut_top(36.0));
    let mut step = (play.clicked() || kit::is_confirmed(ui)).then_some(Step::run(Errand::Continue));
    room.cut_top(GAP);
    let others = [
        ("Worlds", Step::Turn(Page::Worlds)),
        ("Settings", Step::Choose(MenuChoice::Settings)),
        ("Quit", Step::Choose(MenuChoice::Quit)),
    ];
    for ((text, meaning), place) in others.into_iter().zip(room.cut_top(ROW).columns::<3>()) {
        if Button::new(text).show(ui, place).clicked() {
            step = Some(meaning);
        }
    }
    room.cut_top(2.0 * GAP);
    if Button::new("Play together").show(ui, room.cut_top(ROW)).clicked() {
        step = Some(Step::Choose(MenuChoice::PlayTogether));
    }
    room.cut_top(GAP);
    if Button::new("Parkour course").show(ui, room.cut_top(ROW)).clicked() {
        step = Some(Step::run(Errand::Course));
    }
    step
}
