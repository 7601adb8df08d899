//! The page that binds actions to buttons.

use egui::{Align2, Rect, Ui, vec2};
use scree_settings::{Action, Bindings};

use crate::interface::kit::{self, Button, Cut, GAP, ROW};
use crate::interface::pen::{EMBER, PAPER, Pen, SLATE};
use crate::window::input::KeyLabels;

pub(super) struct KeyList<'a> {
    pub bindings: &'a mut Bindings,
    pub labels: &'a KeyLabels,
    pub awaited: &'a mut Option<Action>,
}

impl KeyList<'_> {
    /// Returns a line of help.
    pub(super) fn show(mut self, ui: &mut Ui, room: Rect) -> String {
        let (actions, defaults): (Vec<_>, _) = (Action::all().collect(), Bindings::default());
        kit::list(ui, room, "keys", (actions.len(), ROW - 1.0), |ui, index, place| {
            self.row(ui, place.with_max_y(place.max.y - 1.0), actions[index], &defaults);
        });
        let clash = |&action: &Action| Some((action, self.bindings.conflicts(action).next()?));
        match (*self.awaited, actions.iter().find_map(clash)) {
            (Some(action), _) => {
                format!(
                    "Press a key or a mouse button for “{}”, or Esc to leave it",
                    action.title()
                )
            }
            (None, Some((one, other))) => {
                let label = self.labels.of_action(self.bindings, one);
                format!("{label} does both “{}” and “{}”", one.title(), other.title())
            }
            (None, None) => "Click a key to change it, or × to have none".to_owned(),
        }
    }

    fn row(&mut self, ui: &Ui, mut place: Rect, action: Action, defaults: &Bindings) {
        let (pen, bound) = (Pen::new(ui), self.bindings[action]);
        if ui.rect_contains_pointer(place) {
            pen.fill(place.expand2(vec2(2.0, 0.0)), SLATE);
        }
        let mut button = |button: Button<'_>, job: &str, width| {
            let response = button.id((job, action.name())).show(ui, place.cut_right(width));
            place.cut_right(2.0);
            response.clicked()
        };
        if button(Button::new("Reset").enabled(bound != defaults[action]), "reset", 34.0) {
            self.bindings[action] = defaults[action];
        }
        if button(Button::new("×").enabled(bound.is_some()), "unbind", 16.0) {
            self.bindings[action] = None;
        }
        let label = self.labels.of_action(self.bindings, action);
        let conflict = self.bindings.conflicts(action).next();
        let key = match conflict {
            _ if *self.awaited == Some(action) => Button::new("Press a key…").primary(),
            Some(_) => Button::new(&label).dangerous(),
            None => Button::new(&label),
        };
        if button(key, "bind", 76.0) {
            *self.awaited = Some(action);
        }

        pen.line(place.cut_left(92.0), Align2::LEFT_CENTER, action.title(), PAPER);
        if let Some(other) = conflict {
            let note = format!("Also: {}", other.title());
            pen.fine().line(place.shrink2(vec2(GAP, 0.0)), Align2::RIGHT_CENTER, &note, EMBER);
        }
    }
}
