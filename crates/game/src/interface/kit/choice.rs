//! Widgets that pick one of a few things.

use egui::{Align2, Rect, Response, Sense, Ui, vec2};

use super::cut::column;
use super::{Cut, show_focus, sideways_steps};
use crate::interface::pen::{GOLD, INK, MIST, MOSS, PAPER, Pen, SLATE, STONE};

/// On or off. All of `rect` takes the click, and the switch is drawn at its left.
pub(in crate::interface) fn switch(ui: &Ui, rect: Rect, id: &str, is_on: &mut bool) -> Response {
    let mut response = ui.interact(rect, ui.scope_id().with(id), Sense::click());
    if response.clicked() {
        *is_on = !*is_on;
        response.mark_changed();
    }
    let pen = Pen::new(ui);
    let track = Align2::LEFT_CENTER.align_size_within_rect(vec2(24.0, 12.0), rect);
    show_focus(&pen, &response, track);
    pen.slab(track, 1, if *is_on { MOSS.lerp_to_gamma(INK, 0.55) } else { INK });
    let side = if *is_on { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
    let knob = side.align_size_within_rect(vec2(10.0, 8.0), track.shrink(2.0));
    let colour = if *is_on { MOSS } else { STONE };
    pen.slab(knob, 1, colour.lerp_to_gamma(PAPER, if response.hovered() { 0.4 } else { 0.0 }));
    let (word, colour) = if *is_on { ("On", PAPER) } else { ("Off", MIST) };
    pen.text(track.right_center() + vec2(5.0, 0.0), Align2::LEFT_CENTER, word, colour);
    response
}

/// All the options side by side, with the chosen one raised.
pub(in crate::interface) fn choice<T: Copy + PartialEq>(
    ui: &Ui,
    rect: Rect,
    id: &str,
    chosen: &mut T,
    options: &[(T, &str)],
) -> Response {
    let (response, cells) = pick(ui, rect, id, chosen, options);
    let pen = Pen::new(ui);
    show_focus(&pen, &response, rect);
    pen.slab(rect, 1, INK);
    for Cell { place, name, is_chosen, is_pointed_at } in cells {
        if is_chosen || is_pointed_at {
            pen.slab(place.shrink(2.0), 1, if is_chosen { STONE } else { SLATE });
        }
        pen.line(place, Align2::CENTER_CENTER, name, if is_chosen { GOLD } else { MIST });
    }
    response
}

/// The names of pages, standing on a rule.
pub(in crate::interface) fn tabs<T: Copy + PartialEq>(
    ui: &Ui,
    rect: Rect,
    id: &str,
    open: &mut T,
    pages: &[(T, &str)],
) -> Response {
    let (response, cells) = pick(ui, rect, id, open, pages);
    let pen = Pen::new(ui);
    pen.fill({ rect }.cut_bottom(1.0), STONE);
    for Cell { mut place, name, is_chosen, is_pointed_at } in cells {
        let rule = place.cut_bottom(2.0);
        if is_chosen {
            show_focus(&pen, &response, place);
            pen.fill(place, SLATE);
            pen.fill(rule, GOLD);
        }
        let resting = if is_pointed_at { PAPER } else { MIST };
        pen.line(place, Align2::CENTER_CENTER, name, if is_chosen { GOLD } else { resting });
    }
    response
}

struct Cell<'a> {
    place: Rect,
    name: &'a str,
    is_chosen: bool,
    is_pointed_at: bool,
}

/// One stop for Tab. A click takes the option under it, the arrows its neighbour, Enter the next.
fn pick<'a, T: Copy + PartialEq>(
    ui: &Ui,
    rect: Rect,
    id: &str,
    chosen: &mut T,
    options: &[(T, &'a str)],
) -> (Response, Vec<Cell<'a>>) {
    let mut response = ui.interact(rect, ui.scope_id().with(id), Sense::click());
    let count = options.len();
    let place = |index| column(rect, index, count, 0.0);
    let under = |at| (0..count).find(|&index| place(index).contains(at));

    let old = options.iter().position(|(option, _)| option == chosen);
    let steps = sideways_steps(ui, &response);
    let new = if response.clicked_by(egui::PointerButton::Primary) {
        response.interact_pointer_pos().and_then(under).or(old)
    } else if response.clicked() {
        Some(old.map_or(0, |old| (old + 1) % count))
    } else if steps != 0 {
        Some(old.unwrap_or(0).saturating_add_signed(steps).min(count - 1))
    } else {
        old
    };
    if let Some(index) = new.filter(|_| new != old) {
        *chosen = options[index].0;
        response.mark_changed();
    }

    let pointed = response.hover_pos().and_then(under);
    let cells = options.iter().enumerate().map(|(index, &(_, name))| Cell {
        place: place(index),
        name,
        is_chosen: new == Some(index),
        is_pointed_at: pointed == Some(index),
    });
    (response, cells.collect())
}
