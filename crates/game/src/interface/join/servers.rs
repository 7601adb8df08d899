//! The list of servers that have been joined before.

use egui::{Align2, Rect, Sense, Ui, vec2};
use scree_net::KnownServer;

use crate::interface::kit::{self, Cut, GAP};
use crate::interface::menu::ago;
use crate::interface::pen::{DUSK, GOLD, INK, MIST, PAPER, Pen, SLATE};

const ENTRY: f32 = 20.0;
const HOW_TO_HOST: &str = "The servers that you join will be listed here.\n\n\
    To be the host, play one of your worlds, press Esc and choose Open to LAN.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pick {
    Select,
    Join,
}

/// A click selects an entry, and a double click joins it. If it `reveals`, the list scrolls to the
/// one that is selected.
pub(super) fn show(
    ui: &mut Ui,
    rect: Rect,
    servers: &[KnownServer],
    selected: Option<usize>,
    reveals: bool,
) -> Option<(usize, Pick)> {
    let pen = Pen::new(ui);
    pen.slab(rect, 1, INK);
    if servers.is_empty() {
        let size = pen.measure_paragraph(HOW_TO_HOST, rect.width() - 60.0);
        let place =
            Rect::from_min_size((rect.center() - size / 2.0).floor(), size + vec2(1.0, 0.0));
        pen.paragraph(place, HOW_TO_HOST, MIST);
    }
    let (rows, revealed) = ((servers.len(), ENTRY), selected.filter(|_| reveals));
    let mut picked = None;
    kit::list_revealing(ui, rect.shrink(2.0), "servers", rows, revealed, |ui, index, place| {
        let response = ui.interact(place, ui.scope_id().with(index), Sense::CLICK);
        let is_selected = selected == Some(index);
        if response.clicked() {
            let joins = response.double_clicked() && is_selected;
            picked = Some((index, if joins { Pick::Join } else { Pick::Select }));
        }
        let pen = Pen::new(ui);
        if is_selected || response.hovered() {
            pen.slab(place.shrink(1.0), 1, if is_selected { SLATE } else { DUSK });
        }
        entry(&pen, &servers[index], place.shrink2(vec2(5.0, 0.0)), is_selected);
    });
    picked
}

fn entry(pen: &Pen, server: &KnownServer, mut room: Rect, is_selected: bool) {
    let remark = format!("as {}, {}", server.name, ago(server.last_joined));
    let place = room.cut_right(pen.fine().measure(&remark).x.ceil() + GAP);
    pen.fine().line(place, Align2::RIGHT_CENTER, &remark, MIST);
    let colour = if is_selected { GOLD } else { PAPER };
    pen.line(room, Align2::LEFT_CENTER, &server.address.to_string(), colour);
}
