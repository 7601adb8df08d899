//! The pause screen, which also lists the controls, and the question that follows a failed save.

use egui::{Align2, Key, Rect, Ui, vec2};
use scree_settings::Action;
use scree_world::BlockPos;

use super::kit::{self, Button, Cut, GAP, ROW};
use super::pen::{GOLD, INK, MIST, PAPER, Pen};
use super::{Choice, Destination, Readings};

const CONTROLS: [(&[Action], &str); 14] = [
    (&[Action::Forward, Action::Left, Action::Back, Action::Right], "walk"),
    (&[Action::Jump], "jump, swim up"),
    (&[Action::Sneak], "sneak"),
    (&[Action::Sprint], "sprint"),
    (&[Action::Attack], "hold to mine"),
    (&[Action::Use], "build, open, eat"),
    (&[Action::Pick], "pick a block"),
    (&[Action::Inventory], "items, crafting"),
    (&[Action::Throw], "throw"),
    (&[Action::Console], "console"),
    (&[Action::Screenshot], "screenshot"),
    (&[Action::Debug], "debug panel"),
    (&[Action::GameMode], "creative, survival"),
    (&[Action::Perspective], "change the view"),
];
const CONTROL_HEIGHT: f32 = 12.0;

pub(super) fn show(ui: &Ui, readings: &Readings<'_>) -> Option<Choice> {
    let pen = Pen::new(ui);
    let card = vec2(184.0, CONTROLS.len() as f32 * CONTROL_HEIGHT + 8.0);
    let mut room = kit::sheet(&pen, card + vec2(160.0, 34.0), "Paused");
    controls(&pen, room.cut_right(card.x), readings);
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
    offer(
        Button::new("Save and go to the title"),
        exits.cut_top(ROW),
        Choice::Leave(Destination::Title),
    );
    offer(Button::new("Save and quit"), exits.cut_bottom(ROW), Choice::Leave(Destination::Desktop));
    room.cut_top(2.0 * GAP);
    whereabouts(&pen, &mut room, readings);
    let remark = "The world stands still. It saves itself every few seconds as you play.";
    if readings.client.save_fault.is_none() {
        let height = pen.fine().measure_paragraph(remark, room.width()).y;
        room.cut_bottom(GAP);
        pen.fine().paragraph(room.cut_bottom(height), remark, MIST);
    }
    chosen
}

fn whereabouts(pen: &Pen, room: &mut Rect, readings: &Readings<'_>) {
    let at = BlockPos::containing(readings.client.walker().position).0;
    let place = format!("{}  {}  {}", at.x, at.y, at.z);
    for (name, value) in [("Seed", readings.seed.to_string()), ("Place", place)] {
        kit::fact(pen, room, name, &value);
    }
}

fn controls(pen: &Pen, card: Rect, readings: &Readings<'_>) {
    pen.slab(card, 1, INK);
    let mut rows = card.shrink(4.0);
    for (actions, meaning) in CONTROLS {
        let flies = actions == [Action::Jump] && readings.client.walker().can_fly;
        let meaning = if flies { "jump; twice to fly" } else { meaning };
        let keys: Vec<_> = actions.iter().map(|&action| readings.key(action)).collect();
        let mut row = rows.cut_top(CONTROL_HEIGHT);
        pen.line(row.cut_left(80.0), Align2::RIGHT_CENTER, &keys.join(" "), GOLD);
        row.cut_left(8.0);
        pen.line(row, Align2::LEFT_CENTER, meaning, PAPER);
    }
}

pub(super) fn show_failed_save(ui: &Ui, cause: &str, bound_for: Destination) -> Option<Choice> {
    let text =
        format!("{cause}\n\nIf you quit now, what you did since the last good save is lost.");
    let answers = [
        (Button::new("Back to the game"), Choice::Resume),
        (Button::new("Quit without saving").dangerous(), Choice::Abandon(bound_for)),
        (Button::new("Try again").primary(), Choice::Leave(bound_for)),
    ];
    kit::question(ui, "The world was not saved", &text, answers)
}
