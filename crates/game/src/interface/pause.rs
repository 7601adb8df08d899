//! The pause screen, which also lists the controls.

use egui::{Align2, Key, Rect, Ui, Vec2, vec2};
use scree_world::BlockPos;

use super::kit::{self, Button, Cut, GAP, ROW};
use super::pen::{GOLD, MIST, Pen};
use super::{Choice, Destination, Readings, key_card};
use crate::session::Gathering;

const SIZE: Vec2 = vec2(key_card::SIZE.x + 160.0, key_card::SIZE.y + 34.0);

/// The words for the two ways out, and a remark on saving.
const IN_A_WORLD: [&str; 3] = [
    "Save and go to the title",
    "Save and quit",
    "The world saves itself every few seconds as you play.",
];
const AS_HOST: [&str; 3] =
    [IN_A_WORLD[0], IN_A_WORLD[1], "Others can play for as long as you stay."];
const AS_GUEST: [&str; 3] =
    ["Disconnect", "Disconnect and quit", "The server keeps your place and your things."];
const ON_TOUR: [&str; 3] = ["Go to the title", "Quit", "Nothing is saved unless you keep it."];
const ON_THE_COURSE: [&str; 3] = ["Go to the title", "Quit", "Times last until you leave."];

/// All that it covers, with a host's fingerprint below the sheet.
pub(super) fn bounds(pen: &Pen, readings: &Readings<'_>) -> Rect {
    let is_host = matches!(readings.gathering, Some(Gathering::Hosted(..)));
    let sheet = kit::sheet_bounds(pen, SIZE);
    sheet.with_max_y(sheet.max.y + if is_host { GAP + pen.line_height() } else { 0.0 })
}

pub(super) fn show(ui: &Ui, readings: &Readings<'_>) -> Option<Choice> {
    let pen = Pen::new(ui);
    let title = if readings.gathering.is_some() { "The world goes on" } else { "Paused" };
    let mut room = kit::sheet(&pen, SIZE, title);
    if let Some(Gathering::Hosted(_, fingerprint)) = readings.gathering {
        let below = kit::sheet_bounds(&pen, SIZE).center_bottom() + vec2(0.0, GAP);
        let text = format!("Your fingerprint is {fingerprint}");
        pen.fine().label(below, Align2::CENTER_TOP, &text, 1.0);
    }
    let card = room.cut_right(key_card::SIZE.x);
    room.cut_right(2.0 * GAP);

    let resumes = kit::is_confirmed(ui) || kit::take_key(ui, Key::Escape);
    let mut chosen = resumes.then_some(Choice::Resume);
    let mut offer = |button: Button<'_>, place, choice| {
        if button.show(ui, place).clicked() {
            chosen = Some(choice);
        }
    };
    offer(Button::new("Back to the game").primary(), room.cut_top(ROW + 8.0), Choice::Resume);
    room.cut_top(GAP);
    offer(Button::new("Settings"), room.cut_top(ROW), Choice::Settings);
    let mut exits = room.cut_bottom(2.0 * ROW + GAP);
    let ([to_title, quit, remark], extra) = match readings.gathering {
        Some(Gathering::Hosted(..)) => (AS_HOST, None),
        Some(Gathering::Joined(_)) => (AS_GUEST, None),
        None if readings.coaching.attempt.is_some() => {
            (ON_THE_COURSE, Some(("Start again", Choice::StartAgain)))
        }
        None if readings.tour.is_some() => (ON_TOUR, Some(("Keep as a world", Choice::Keep))),
        None => (IN_A_WORLD, Some(("Open to LAN", Choice::Invite))),
    };
    if let Some((label, choice)) = extra {
        room.cut_top(GAP);
        offer(Button::new(label), room.cut_top(ROW), choice);
    }
    offer(Button::new(to_title), exits.cut_top(ROW), Choice::Leave(Destination::Title));
    offer(Button::new(quit), exits.cut_bottom(ROW), Choice::Leave(Destination::Desktop));
    room.cut_top(2.0 * GAP);
    whereabouts(&pen, &mut room, readings);
    if readings.client.save_fault.is_none() {
        let height = pen.fine().measure_paragraph(remark, room.width()).y;
        room.cut_bottom(GAP);
        pen.fine().paragraph(room.cut_bottom(height), remark, MIST);
    }
    // Last, so that Tab comes to the buttons first.
    key_card::show(ui, card, readings);
    chosen
}

fn whereabouts(pen: &Pen, room: &mut Rect, readings: &Readings<'_>) {
    let at = BlockPos::containing(readings.client.walker().position).0;
    let place = format!("{}  {}  {}", at.x, at.y, at.z);
    if let Some(gathering) = readings.gathering {
        let (lead, address) = match gathering {
            Gathering::Hosted(address, _) => ("Friends can join at", address),
            Gathering::Joined(address) => ("You are playing on", address),
        };
        pen.fine().line(room.cut_top(10.0), Align2::CENTER_CENTER, lead, MIST);
        pen.line(room.cut_top(12.0), Align2::CENTER_CENTER, &address.to_string(), GOLD);
        room.cut_top(2.0);
    }
    let seed = readings.seed.map(|seed| ("Seed", seed.to_string()));
    let origin = readings.tour.map(|name| ("In", name.to_owned())).or(seed);
    for (name, value) in origin.into_iter().chain([("Place", place)]) {
        kit::fact(pen, room, name, &value);
    }
}
