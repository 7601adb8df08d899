//! The keys and mouse buttons that an action can be bound to.

use std::fmt;

/// A mouse button, or a key by its place on the keyboard. Esc is not one: it is always the way out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Button(&'static (Name, Code, Label));

/// In the file.
type Name = &'static str;
/// A key's `code` in the W3C's UI Events, which window libraries share.
type Code = &'static str;
/// On a US keyboard.
type Label = &'static str;

impl Button {
    pub fn all() -> impl Iterator<Item = Self> {
        [&PRINTING[..], &FUNCTION, &OTHER, &MOUSE].into_iter().flatten().map(Self)
    }

    /// Reads a name, a code or a label. Case, spaces and underscores do not matter.
    pub fn named(text: &str) -> Option<Self> {
        let plain = |text: &str| text.replace([' ', '_'], "").to_ascii_lowercase();
        let wanted = plain(text);
        Self::all().find(|Self((name, code, label))| {
            [name, code, label].into_iter().any(|spelling| plain(spelling) == wanted)
        })
    }

    pub fn with_code(code: &str) -> Option<Self> {
        Self::all().find(|button| button.0.1 == code)
    }

    pub fn name(self) -> &'static str {
        self.0.0
    }

    /// What is written on it, if the keyboard is a US one.
    pub fn label(self) -> &'static str {
        self.0.2
    }

    /// Whether another layout may give it another character.
    pub fn varies_with_layout(self) -> bool {
        // The top row is known by its digits even where, as in France, they need Shift.
        PRINTING.contains(self.0) && !self.0.1.starts_with("Digit")
    }

    /// Whether it is the left or the right mouse button, which every screen needs for itself.
    pub fn works_screens(self) -> bool {
        MOUSE[..2].contains(self.0)
    }

    /// Whether it is one of F1 to F24, which no text field has a use for.
    pub fn is_function_key(self) -> bool {
        FUNCTION.contains(self.0)
    }
}

impl fmt::Debug for Button {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

#[rustfmt::skip]
static PRINTING: [(Name, Code, Label); 50] = [
    ("a", "KeyA", "A"), ("b", "KeyB", "B"), ("c", "KeyC", "C"), ("d", "KeyD", "D"),
    ("e", "KeyE", "E"), ("f", "KeyF", "F"), ("g", "KeyG", "G"), ("h", "KeyH", "H"),
    ("i", "KeyI", "I"), ("j", "KeyJ", "J"), ("k", "KeyK", "K"), ("l", "KeyL", "L"),
    ("m", "KeyM", "M"), ("n", "KeyN", "N"), ("o", "KeyO", "O"), ("p", "KeyP", "P"),
    ("q", "KeyQ", "Q"), ("r", "KeyR", "R"), ("s", "KeyS", "S"), ("t", "KeyT", "T"),
    ("u", "KeyU", "U"), ("v", "KeyV", "V"), ("w", "KeyW", "W"), ("x", "KeyX", "X"),
    ("y", "KeyY", "Y"), ("z", "KeyZ", "Z"),
    ("1", "Digit1", "1"), ("2", "Digit2", "2"), ("3", "Digit3", "3"), ("4", "Digit4", "4"),
    ("5", "Digit5", "5"), ("6", "Digit6", "6"), ("7", "Digit7", "7"), ("8", "Digit8", "8"),
    ("9", "Digit9", "9"), ("0", "Digit0", "0"),
    ("backquote", "Backquote", "`"), ("minus", "Minus", "-"), ("equal", "Equal", "="),
    ("left_bracket", "BracketLeft", "["), ("right_bracket", "BracketRight", "]"),
    ("backslash", "Backslash", "\\"), ("semicolon", "Semicolon", ";"), ("quote", "Quote", "'"),
    ("comma", "Comma", ","), ("period", "Period", "."), ("slash", "Slash", "/"),
    ("intl_backslash", "IntlBackslash", "<"), ("intl_ro", "IntlRo", "Ro"),
    ("intl_yen", "IntlYen", "Yen"),
];

#[rustfmt::skip]
static FUNCTION: [(Name, Code, Label); 24] = [
    ("f1", "F1", "F1"), ("f2", "F2", "F2"), ("f3", "F3", "F3"), ("f4", "F4", "F4"),
    ("f5", "F5", "F5"), ("f6", "F6", "F6"), ("f7", "F7", "F7"), ("f8", "F8", "F8"),
    ("f9", "F9", "F9"), ("f10", "F10", "F10"), ("f11", "F11", "F11"), ("f12", "F12", "F12"),
    ("f13", "F13", "F13"), ("f14", "F14", "F14"), ("f15", "F15", "F15"), ("f16", "F16", "F16"),
    ("f17", "F17", "F17"), ("f18", "F18", "F18"), ("f19", "F19", "F19"), ("f20", "F20", "F20"),
    ("f21", "F21", "F21"), ("f22", "F22", "F22"), ("f23", "F23", "F23"), ("f24", "F24", "F24"),
];

#[rustfmt::skip]
static OTHER: [(Name, Code, Label); 44] = [
    ("space", "Space", "Space"), ("tab", "Tab", "Tab"), ("enter", "Enter", "Enter"),
    ("backspace", "Backspace", "Backspace"), ("caps_lock", "CapsLock", "Caps Lock"),
    ("left_shift", "ShiftLeft", "Shift"), ("right_shift", "ShiftRight", "Right Shift"),
    ("left_ctrl", "ControlLeft", "Ctrl"), ("right_ctrl", "ControlRight", "Right Ctrl"),
    ("left_alt", "AltLeft", "Alt"), ("right_alt", "AltRight", "Right Alt"),
    ("left_super", "SuperLeft", "Super"), ("right_super", "SuperRight", "Right Super"),
    ("menu", "ContextMenu", "Menu"),
    ("up", "ArrowUp", "↑"), ("down", "ArrowDown", "↓"),
    ("left", "ArrowLeft", "←"), ("right", "ArrowRight", "→"),
    ("insert", "Insert", "Insert"), ("delete", "Delete", "Delete"),
    ("home", "Home", "Home"), ("end", "End", "End"),
    ("page_up", "PageUp", "Page Up"), ("page_down", "PageDown", "Page Down"),
    ("print_screen", "PrintScreen", "Print Screen"), ("scroll_lock", "ScrollLock", "Scroll Lock"),
    ("pause", "Pause", "Pause"), ("num_lock", "NumLock", "Num Lock"),
    ("numpad_0", "Numpad0", "Num 0"), ("numpad_1", "Numpad1", "Num 1"),
    ("numpad_2", "Numpad2", "Num 2"), ("numpad_3", "Numpad3", "Num 3"),
    ("numpad_4", "Numpad4", "Num 4"), ("numpad_5", "Numpad5", "Num 5"),
    ("numpad_6", "Numpad6", "Num 6"), ("numpad_7", "Numpad7", "Num 7"),
    ("numpad_8", "Numpad8", "Num 8"), ("numpad_9", "Numpad9", "Num 9"),
    ("numpad_add", "NumpadAdd", "Num +"), ("numpad_subtract", "NumpadSubtract", "Num -"),
    ("numpad_multiply", "NumpadMultiply", "Num *"), ("numpad_divide", "NumpadDivide", "Num /"),
    ("numpad_decimal", "NumpadDecimal", "Num ."), ("numpad_enter", "NumpadEnter", "Num Enter"),
];

#[rustfmt::skip]
static MOUSE: [(Name, Code, Label); 5] = [
    ("mouse_left", "MouseLeft", "Left click"), ("mouse_right", "MouseRight", "Right click"),
    ("mouse_middle", "MouseMiddle", "Middle click"),
    ("mouse_back", "MouseBack", "Mouse 4"), ("mouse_forward", "MouseForward", "Mouse 5"),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_spelling_names_two_buttons() {
        for button @ Button((name, code, label)) in Button::all() {
            assert_eq!([name, code, label].map(|text| Button::named(text)), [Some(button); 3]);
        }
    }
}
