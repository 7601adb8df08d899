//! One line of text to edit. egui does the editing: selection, undo and the clipboard.

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{
    Align2, Frame, Id, Key, Margin, Rect, Response, TextBuffer, TextEdit, Ui, UiBuilder, vec2,
};

use crate::interface::pen::{GOLD, INK, MIST, PAPER, Pen, STONE};

#[must_use]
pub(in crate::interface) struct TextField<'a> {
    id: Id,
    text: &'a mut String,
    hint: &'a str,
    most_characters: usize,
    is_secret: bool,
}

/// What became of a text field in this frame.
pub(in crate::interface) struct Typing {
    pub response: Response,
    /// Enter was pressed in it.
    pub is_entered: bool,
}

impl<'a> TextField<'a> {
    /// The `id` must be the only one of its name on the screen.
    pub(in crate::interface) fn new(id: &str, text: &'a mut String) -> Self {
        Self { id: Id::unique(id), text, hint: "", most_characters: 256, is_secret: false }
    }

    /// Shown while the field is empty.
    pub(in crate::interface) fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub(in crate::interface) fn most_characters(self, most_characters: usize) -> Self {
        Self { most_characters, ..self }
    }

    /// Shows a star for each character, and lets none be copied. Nobody would see that a pasted
    /// password had been cut short, so there is room for any.
    pub(in crate::interface) fn secret(self) -> Self {
        Self { is_secret: true, most_characters: 4096, ..self }
    }

    /// If `now`, takes the keyboard and selects the text, so that typing replaces it.
    pub(in crate::interface) fn select_all(self, ui: &Ui, now: bool) -> Self {
        if now {
            self.take_keyboard(ui, 0);
        }
        self
    }

    /// If `now`, takes the keyboard so that typing adds to the text.
    pub(in crate::interface) fn go_to_end(self, ui: &Ui, now: bool) -> Self {
        if now {
            self.take_keyboard(ui, self.text.chars().count());
        }
        self
    }

    pub(in crate::interface) fn show(self, ui: &mut Ui, rect: Rect) -> Typing {
        let pen = Pen::new(ui);
        let had_focus = ui.memory(|memory| memory.has_focus(self.id));
        let resting = if ui.rect_contains_pointer(rect) { MIST } else { STONE };
        pen.slab(rect, 1, if had_focus { GOLD } else { resting });
        pen.slab(rect.shrink(1.0), 1, INK);
        let inside = rect.shrink2(vec2(5.0, 1.0));
        if self.text.is_empty() {
            pen.line(inside.translate(vec2(1.0, 0.0)), Align2::LEFT_CENTER, self.hint, STONE);
        }

        // egui would show a bullet, which our font lacks.
        let mut stars = |_: &Ui, text: &dyn TextBuffer, _: f32| {
            pen.painter.layout_no_wrap("*".repeat(text.as_str().chars().count()), pen.font(), PAPER)
        };
        let edit = TextEdit::singleline(self.text)
            .id(self.id)
            .font(pen.font())
            .text_color(PAPER)
            .frame(
                Frame::NONE.inner_margin(Margin::symmetric(0, (inside.height() / 2.0) as i8 - 5)),
            )
            .char_limit(self.most_characters)
            .return_key(None)
            .desired_width(inside.width());
        let edit = if self.is_secret { edit.password(true).layouter(&mut stars) } else { edit };
        let response = ui.new_child(UiBuilder::new().max_rect(inside)).add(edit);
        // Tab has brought the keyboard here.
        if response.has_focus() && !had_focus && ui.input(|input| input.key_pressed(Key::Tab)) {
            self.take_keyboard(ui, 0);
        }
        if response.changed() {
            self.text.retain(|character| !character.is_control());
        }
        Typing { is_entered: response.has_focus() && super::take_key(ui, Key::Enter), response }
    }

    /// Selects the text from the character at `start` on.
    fn take_keyboard(&self, ui: &Ui, start: usize) {
        let mut state = TextEditState::load(ui.ctx(), self.id).unwrap_or_default();
        let end = CCursor::new(self.text.chars().count());
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(start), end)));
        state.store(ui.ctx(), self.id);
        ui.memory_mut(|memory| memory.request_focus(self.id));
    }
}
