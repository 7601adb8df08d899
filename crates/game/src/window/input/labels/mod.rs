//! What is written on the player's keys.
//!
//! winit tells that only of a key that has been pressed, so on X11 we ask the server for the rest.

#[cfg(target_os = "linux")]
mod x11;

use std::collections::HashMap;

use scree_settings::{Action, Bindings, Button};
use winit::event::KeyEvent;
use winit::keyboard::Key;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::Window;

use super::press::button_at;
use crate::window::pointer::is_on_x11;

#[derive(Debug, Default)]
pub(crate) struct KeyLabels {
    /// What each key types, as far as that is known.
    characters: HashMap<Button, char>,
    is_on_x11: bool,
}

impl KeyLabels {
    pub(super) fn of(window: &Window) -> Self {
        let mut labels = Self { is_on_x11: is_on_x11(window), ..Self::default() };
        labels.refresh();
        labels
    }

    pub(crate) fn of_button(&self, button: Button) -> String {
        match self.characters.get(&button).filter(|_| button.varies_with_layout()) {
            // The capital of ß is SS, which no key says.
            Some(typed) if typed.to_uppercase().len() > 1 => typed.to_string(),
            Some(typed) => typed.to_uppercase().collect(),
            None => button.label().to_owned(),
        }
    }

    /// Such as `F3+B`.
    pub(crate) fn of_action(&self, bindings: &Bindings, action: Action) -> String {
        let Some(button) = bindings[action] else { return "No key".to_owned() };
        let lead = action.chord_with().map(|lead| self.of_action(bindings, lead) + "+");
        lead.unwrap_or_default() + &self.of_button(button)
    }

    /// The layout may have changed.
    pub(super) fn refresh(&mut self) {
        if self.is_on_x11 {
            #[cfg(target_os = "linux")]
            {
                let layout = x11::layout(None).inspect_err(|why| log::info!("no layout: {why}"));
                self.characters = layout.unwrap_or_default();
            }
        }
    }

    pub(super) fn learn(&mut self, event: &KeyEvent) {
        let typed = match event.key_without_modifiers() {
            Key::Character(text) => text.chars().next(),
            Key::Dead(accent) => accent,
            _ => None,
        };
        if let Some((button, typed)) = button_at(event.physical_key).zip(typed) {
            self.note(button, typed);
        }
    }

    fn note(&mut self, button: Button, typed: char) {
        let is_news = self.characters.get(&button).is_some_and(|&known| known != typed);
        if is_news && button.varies_with_layout() {
            self.characters.clear();
            self.refresh();
        }
        self.characters.insert(button, typed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_follow_the_keys_that_are_pressed_until_the_layout_changes() {
        let (mut labels, bindings) = (KeyLabels::default(), Bindings::default());
        let button = |name| Button::named(name).unwrap();
        let shown = |labels: &KeyLabels| {
            [Action::Forward, Action::Left, Action::Hotbar(1), Action::CollisionBoxes]
                .map(|action| labels.of_action(&bindings, action))
        };
        for (name, typed) in [("w", 'ц'), ("a", 'ф'), ("2", 'é'), ("b", 'ß')] {
            labels.note(button(name), typed);
        }
        assert_eq!(shown(&labels), ["Ц", "Ф", "2", "F3+ß"]);
        labels.note(button("w"), 'z');
        assert_eq!(shown(&labels), ["Z", "A", "2", "F3+B"]);
    }
}
