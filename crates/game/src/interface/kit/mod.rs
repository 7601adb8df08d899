//! The widgets that screens are built from.
//!
//! Each is given its rectangle, in whole points, and works by pointer and by keyboard: Tab and the
//! arrows move the focus, and Enter or Space presses. Under `Ui::disable` they fade and do nothing.

mod button;
mod card;
mod choice;
mod cut;
mod field;
mod list;
mod question;
mod sheet;
mod slider;
mod text_field;
mod tooltip;

use egui::{Align2, Event, EventFilter, Id, Key, Rect, Response, Style, Ui};

pub(super) use self::button::Button;
pub(super) use self::card::{CARD_PADDING, card, key_rows, placard};
pub(super) use self::choice::{choice, switch, tabs};
pub(super) use self::cut::Cut;
pub(super) use self::field::{Remark, field};
pub(super) use self::list::{list, list_revealing};
pub(super) use self::question::question;
pub(super) use self::sheet::{room_around, sheet, sheet_bounds};
pub(super) use self::slider::Slider;
pub(super) use self::text_field::TextField;
pub(super) use self::tooltip::{explain, tooltip};
use super::pen::{DUSK, GOLD, INK, MIST, PAPER, Pen, STONE};

/// The height of a button, and of a row that holds any other widget.
pub(super) const ROW: f32 = 18.0;
/// The space between two widgets.
pub(super) const GAP: f32 = 4.0;

/// Dresses the parts that egui draws itself: scroll bars, the caret and selected text.
pub(super) fn dress(style: &mut Style) {
    style.spacing.item_spacing = egui::Vec2::ZERO;
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    let scroll = &mut style.spacing.scroll;
    (scroll.bar_width, scroll.bar_inner_margin) = (list::BAR - 2.0, 2.0);
    // A generous radius would let a click land on the widget beside the pointer.
    style.interaction.interact_radius = 0.0;
    let visuals = &mut style.visuals;
    visuals.extreme_bg_color = INK;
    visuals.weak_text_color = Some(STONE);
    visuals.text_cursor.stroke = (1.0, GOLD).into();
    visuals.selection.bg_fill = DUSK.lerp_to_gamma(GOLD, 0.4);
    visuals.selection.stroke = (0.0, PAPER).into();
    let widgets = &mut visuals.widgets;
    for (look, colour) in
        [(&mut widgets.inactive, STONE), (&mut widgets.hovered, MIST), (&mut widgets.active, GOLD)]
    {
        (look.bg_fill, look.corner_radius) = (colour, 0.into());
    }
}

/// Cuts a row off `room`, with a name at its left and a value at its right.
pub(super) fn fact(pen: &Pen, room: &mut Rect, name: &str, value: &str) {
    let mut row = room.cut_top(12.0);
    pen.line(row.cut_left(32.0), Align2::LEFT_CENTER, name, STONE.lerp_to_gamma(MIST, 0.6));
    pen.line(row, Align2::RIGHT_CENTER, value, PAPER);
}

/// Whether `key` was pressed in this frame. Only the first to ask is told so. A hand may still be
/// on the key that sprints, so no modifier counts.
pub(super) fn take_key(ui: &Ui, key: Key) -> bool {
    ui.is_enabled()
        && ui.input_mut(|input| {
            let modifiers = input.events.iter().find_map(|event| match *event {
                Event::Key { key: pressed, modifiers, pressed: true, .. } if pressed == key => {
                    Some(modifiers)
                }
                _ => None,
            });
            modifiers.is_some_and(|modifiers| input.consume_key(modifiers, key))
        })
}

/// Whether Enter was pressed with no widget to take it, which asks for the screen's main action.
pub(super) fn is_confirmed(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none()) && take_key(ui, Key::Enter)
}

/// Marks the widget that has the keyboard, and brings it into sight as it gets it.
fn show_focus(pen: &Pen, response: &Response, rect: Rect) {
    if !response.has_focus() {
        return;
    }
    pen.slab(rect.expand(1.0), 1, PAPER);
    // `Response::gained_focus` misses a focus that the arrows have brought.
    let last_marked = response.ctx.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(Id::unique("last marked"), Id::NULL), response.id)
    });
    if last_marked != response.id {
        response.scroll_to_me(None);
    }
}

/// Keeps the left and right arrows for a focused widget, and gives their sum: right is positive.
fn sideways_steps(ui: &Ui, response: &Response) -> isize {
    if !response.has_focus() {
        return 0;
    }
    let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let presses = |key| ui.input(|input| input.num_presses(key)).cast_signed();
    presses(Key::ArrowRight) - presses(Key::ArrowLeft)
}
