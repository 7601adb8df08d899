//! The pause screen's list of keys, a page for each pastime.

use egui::{Align2, Id, Rect, Ui, Vec2, vec2};
use scree_settings::Action;

use super::Readings;
use super::kit::{self, Cut};
use super::pen::{GOLD, INK, PAPER, Pen};

pub(super) const SIZE: Vec2 = vec2(184.0, 176.0);

/// The actions whose keys are listed, and what they do.
type Row = (&'static [Action], &'static str);

const PLAY: &[Row] = &[
    (&[Action::Forward, Action::Left, Action::Back, Action::Right], "walk"),
    (&[Action::Jump], "jump, swim up"),
    (&[Action::Sneak], "sneak"),
    (&[Action::Sprint], "sprint"),
    (&[Action::Attack], "hold to mine"),
    (&[Action::Use], "build, open, eat"),
    (&[Action::Inventory], "items, crafting"),
    (&[Action::Throw], "throw"),
    (&[Action::Console], "chat, commands"),
    (&[Action::Screenshot], "screenshot"),
    (&[Action::GameMode], "creative, survival"),
    (&[Action::Perspective], "change the view"),
];
const BUILD: &[Row] = &[
    (&[Action::Pick], "pick a block"),
    (&[Action::FirstCorner], "first corner"),
    (&[Action::SecondCorner], "second corner"),
    (&[Action::TurnPaste], "turn a paste"),
    (&[Action::MirrorPaste], "mirror a paste"),
    (&[Action::HideInterface], "hide the interface"),
];
/// They follow the keys for building.
const COMMANDS: [(&str, &str); 4] = [
    ("/export NAME", "save a selection"),
    ("/copy", "copy it"),
    ("/paste [NAME]", "paste a build"),
    ("/undo", "take it back"),
];
const PRACTISE: &[Row] = &[
    (&[Action::SetCheckpoint], "set a checkpoint"),
    (&[Action::ToCheckpoint], "go back to it"),
    (&[Action::Readout], "jump readout"),
    (&[Action::SaveReplay], "save the last 30 s"),
    (&[Action::WatchReplay], "watch the last 30 s"),
    (&[Action::Debug], "debug panel"),
    (&[Action::CollisionBoxes], "collision boxes"),
];
const PAGES: [(&[Row], &str); 3] = [(PLAY, "Play"), (BUILD, "Build"), (PRACTISE, "Practise")];

pub(super) fn show(ui: &Ui, card: Rect, readings: &Readings<'_>) {
    let pen = Pen::new(ui);
    pen.slab(card, 1, INK);
    let mut room = card.shrink(4.0);
    let memory = Id::unique("page of keys");
    let mut page = ui.data(|data| data.get_temp(memory)).unwrap_or(PLAY);
    kit::tabs(ui, room.cut_top(16.0), "keys", &mut page, &PAGES);
    ui.data_mut(|data| data.insert_temp(memory, page));

    room.cut_top(6.0);
    let keys = page.iter().map(|&(actions, meaning)| {
        let flies = actions == [Action::Jump] && readings.client.walker().can_fly;
        (readings.keys(actions), if flies { "jump; twice to fly" } else { meaning })
    });
    let commands = COMMANDS.into_iter().filter(|_| page == BUILD);
    for (keys, meaning) in keys.chain(commands.map(|(line, meaning)| (line.to_owned(), meaning))) {
        let mut row = room.cut_top(12.0);
        pen.line(row.cut_left(80.0), Align2::RIGHT_CENTER, &keys, GOLD);
        row.cut_left(8.0);
        pen.line(row, Align2::LEFT_CENTER, meaning, PAPER);
    }
}
