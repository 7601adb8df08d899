//! A key or a click, in our own terms.

use scree_console::{Reach, Stroke};
use scree_settings::Button;
use winit::event::{KeyEvent, MouseButton};
use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey, PhysicalKey};

#[derive(Clone, Debug, Default)]
pub(super) struct Press {
    /// By its place. `None` if it cannot be bound.
    pub button: Option<Button>,
    /// What it types, by the layout.
    pub strokes: Vec<Stroke>,
    pub is_escape: bool,
    pub is_mouse: bool,
    pub is_repeat: bool,
}

impl Press {
    pub(super) fn of_key(event: &KeyEvent, modifiers: ModifiersState) -> Self {
        Self {
            button: button_at(event.physical_key),
            strokes: strokes(&event.logical_key, event.text.as_deref(), modifiers),
            // Some people swap it with Caps Lock, and then either will do.
            is_escape: event.logical_key == NamedKey::Escape
                || event.physical_key == KeyCode::Escape,
            is_mouse: false,
            is_repeat: event.repeat,
        }
    }

    pub(super) fn of_mouse(button: MouseButton) -> Self {
        let button = Button::with_code(&format!("Mouse{button:?}"));
        Self { button, is_mouse: true, ..Self::default() }
    }

    pub(super) fn is_letter(&self) -> bool {
        self.letter().is_some()
    }

    pub(super) fn letter(&self) -> Option<char> {
        match self.strokes[..] {
            [Stroke::Character(typed), ..] if typed.is_alphabetic() => Some(typed),
            _ => None,
        }
    }

    /// No item's name holds a digit, or a letter such as the `é` on AZERTY's second slot key.
    pub(super) fn may_spell_an_item(&self) -> bool {
        matches!(self.strokes[..], [Stroke::Character('a'..='z' | 'A'..='Z' | ' ' | '_'), ..])
    }
}

/// winit names its keys by their W3C codes, as the settings do.
pub(super) fn button_at(place: PhysicalKey) -> Option<Button> {
    let PhysicalKey::Code(code) = place else { return None };
    Button::with_code(&format!("{code:?}"))
}

fn strokes(key: &Key, text: Option<&str>, modifiers: ModifiersState) -> Vec<Stroke> {
    // Ctrl with Alt is AltGr, which types.
    let is_shortcut = (modifiers.control_key() && !modifiers.alt_key()) || modifiers.super_key();
    let reach = if is_shortcut || modifiers.alt_key() { Reach::Word } else { Reach::Character };
    let stroke = match key.as_ref() {
        Key::Named(NamedKey::Enter) | Key::Character("\n") => Stroke::Enter,
        Key::Named(NamedKey::Tab) if modifiers.shift_key() => Stroke::PreviousOption,
        Key::Named(NamedKey::Tab) => Stroke::NextOption,
        Key::Named(NamedKey::ArrowUp) => Stroke::Older,
        Key::Named(NamedKey::ArrowDown) => Stroke::Newer,
        Key::Named(NamedKey::ArrowLeft) => Stroke::Left(reach),
        Key::Named(NamedKey::ArrowRight) => Stroke::Right(reach),
        Key::Named(NamedKey::Home) => Stroke::Left(Reach::Line),
        Key::Named(NamedKey::End) => Stroke::Right(Reach::Line),
        Key::Named(NamedKey::Backspace) => Stroke::EraseLeft(reach),
        Key::Named(NamedKey::Delete) => Stroke::EraseRight(reach),
        Key::Character("a" | "A") if is_shortcut => Stroke::SelectAll,
        Key::Character("u" | "U") if is_shortcut => Stroke::EraseLeft(Reach::Line),
        _ => {
            let typed = text.filter(|_| !is_shortcut).unwrap_or_default().chars();
            return typed.filter(|typed| !typed.is_control()).map(Stroke::Character).collect();
        }
    };
    vec![stroke]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_os = "linux")]
    fn every_button_of_the_settings_is_one_that_winit_reports() {
        use MouseButton::{Back, Forward, Left, Middle, Right};
        use winit::platform::scancode::PhysicalKeyExtScancode;

        let keys = (0..256).map(|scancode| button_at(PhysicalKey::from_scancode(scancode)));
        let clicks = [Left, Right, Middle, Back, Forward].map(|b| Press::of_mouse(b).button);
        let reported: Vec<_> = keys.chain(clicks).flatten().collect();
        let missing: Vec<_> = Button::all().filter(|button| !reported.contains(button)).collect();
        assert_eq!(missing, []);
    }

    #[test]
    fn altgr_types_but_a_shortcut_does_not() {
        let tilde = |modifiers| strokes(&Key::Character("~".into()), Some("~"), modifiers);
        assert_eq!(tilde(ModifiersState::CONTROL | ModifiersState::ALT), [Stroke::Character('~')]);
        assert_eq!(tilde(ModifiersState::CONTROL), []);
    }
}
