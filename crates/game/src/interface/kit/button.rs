//! A stone that sinks when it is pressed.

use egui::{Align2, Color32, Id, Rect, Response, Sense, Ui, vec2};

use super::{Cut, show_focus};
use crate::interface::pen::{EMBER, GOLD, INK, PAPER, Pen, SLATE, STONE};

/// The thickness of the stone.
const LIP: f32 = 2.0;
/// What its side is darkened by.
const SHADE: Color32 = Color32::from_rgb(160, 132, 140);

#[must_use]
pub(in crate::interface) struct Button<'a> {
    text: &'a str,
    detail: Option<&'a str>,
    id: Id,
    /// A bright face, which takes dark letters.
    accent: Option<Color32>,
    is_enabled: bool,
}

impl<'a> Button<'a> {
    pub(in crate::interface) fn new(text: &'a str) -> Self {
        Self { text, detail: None, id: Id::unique(text), accent: None, is_enabled: true }
    }

    /// Needed where the text changes, or where two buttons have the same.
    pub(in crate::interface) fn id(self, id: impl std::hash::Hash + std::fmt::Debug) -> Self {
        Self { id: Id::unique(id), ..self }
    }

    /// The one that most players want on this screen.
    pub(in crate::interface) fn primary(self) -> Self {
        Self { accent: Some(GOLD), ..self }
    }

    /// One that loses something for good.
    pub(in crate::interface) fn dangerous(self) -> Self {
        Self { accent: Some(EMBER), ..self }
    }

    /// A line of small print under the text, which is then written large. Needs a tall button.
    pub(in crate::interface) fn detail(self, detail: &'a str) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub(super) fn is_primary(&self) -> bool {
        self.accent == Some(GOLD)
    }

    pub(in crate::interface) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(in crate::interface) fn show(self, ui: &Ui, rect: Rect) -> Response {
        let sense = if self.is_enabled { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, ui.scope_id().with(self.id), sense);
        let is_lit = self.is_enabled && (response.hovered() || response.has_focus());
        let (face, letters) = match self.accent {
            _ if !self.is_enabled => (SLATE, STONE),
            Some(accent) => (accent.lerp_to_gamma(PAPER, if is_lit { 0.4 } else { 0.0 }), INK),
            None if is_lit => (STONE.lerp_to_gamma(PAPER, 0.12), GOLD),
            None => (STONE.lerp_to_gamma(SLATE, 0.35), PAPER),
        };

        let pen = Pen::new(ui);
        pen.slab(rect.expand(1.0), 1, INK.gamma_multiply(0.6));
        show_focus(&pen, &response, rect);
        let is_down = self.is_enabled && response.is_pointer_button_down_on();
        let sunk = vec2(0.0, if is_down { LIP } else { 0.0 });
        let top = rect.with_max_y(rect.max.y - LIP).translate(sunk);
        pen.slab(rect.with_min_y(top.min.y), 1, face * SHADE);
        pen.slab(top, 1, face);
        let mut room = top.shrink2(vec2(2.0, 0.0));
        let pen = if letters == INK { pen.flat() } else { pen };
        if let Some(detail) = self.detail {
            let strip = room.cut_bottom(11.0).shrink2(vec2(4.0, 0.0));
            pen.fine().line(strip, Align2::CENTER_TOP, detail, letters.lerp_to_gamma(face, 0.2));
            pen.large().line(room, Align2::CENTER_BOTTOM, self.text, letters);
        } else {
            pen.line(room, Align2::CENTER_CENTER, self.text, letters);
        }
        response
    }
}
