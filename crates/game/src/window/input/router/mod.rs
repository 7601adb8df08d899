//! Decides whom each press is for, and remembers what it began until it is let go.

#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use scree_console::Stroke;
use scree_settings::{Action, Bindings, Button};

use super::press::Press;
use super::{Heard, Listener, Signal};

/// A click this soon after the window gains focus is the one that gave it.
const REFOCUSING: Duration = Duration::from_millis(200);
/// The longest pause between two letters of one word.
const SPELLING: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub(super) struct Router {
    /// The buttons that are down and that the game has taken, each with the actions that it began.
    held: Vec<(Button, Vec<Action>)>,
    focused_since: Option<Instant>,
    /// The last press and its time, if it was of a letter and closed the picker.
    closing_letter: Option<(char, Instant)>,
}

impl Router {
    /// A release that goes to another window never comes, so losing focus lets go of everything.
    pub(super) fn focus(&mut self, has_focus: bool, now: Instant) -> Vec<Signal> {
        self.focused_since = has_focus.then(|| self.focused_since.unwrap_or(now));
        self.let_go(|_| !has_focus)
    }

    pub(super) fn release(&mut self, button: Option<Button>) -> Vec<Signal> {
        self.let_go(|held| Some(held) == button)
    }

    pub(super) fn press(
        &mut self,
        press: &Press,
        listener: Listener,
        bindings: &Bindings,
        now: Instant,
    ) -> Heard {
        if press.is_repeat && !self.may_repeat(press, listener) {
            return Heard::default();
        }
        if press.is_escape {
            return match listener {
                Listener::Menu | Listener::Playback | Listener::Rebinding => Heard::shared([]),
                _ => Heard::kept([Signal::Escape]),
            };
        }
        // If its last release went astray, that comes first.
        let mut signals = self.release(press.button);
        let heard = self.route(press, listener, bindings, now);
        signals.extend(heard.signals);
        Heard { signals, ..heard }
    }

    fn route(&mut self, press: &Press, to: Listener, bindings: &Bindings, now: Instant) -> Heard {
        let is_held = |action| self.held.iter().any(|(_, begun)| begun.contains(&action));
        let mut actions = press.button.map_or(Vec::new(), |down| bindings.actions(down, is_held));
        actions.retain(|&action| applies(action, press, to));
        if let Some(first) = self.word_begun(press, to, &actions, now) {
            return Heard::shared([Signal::ResumeSearch(first)]);
        }
        let is_refocusing = self.focused_since.is_none_or(|since| now - since < REFOCUSING);
        match (to, press.button) {
            (Listener::World | Listener::Rebinding, _) if press.is_mouse && is_refocusing => {
                Heard::default()
            }
            (Listener::World | Listener::Rebinding, None) => Heard::default(),
            (Listener::Rebinding, Some(button)) => {
                self.held.push((button, Vec::new()));
                Heard::kept([Signal::Captured(button)])
            }
            (_, Some(button)) if to == Listener::World || !actions.is_empty() => {
                self.held.push((button, actions.clone()));
                Heard::kept(actions.into_iter().map(Signal::Pressed))
            }
            (Listener::Picker | Listener::PickerStack, _) if press.is_letter() => {
                Heard::shared([Signal::Search])
            }
            (Listener::Console, _) if !press.strokes.is_empty() => {
                Heard::kept(press.strokes.iter().copied().map(Signal::Typed))
            }
            _ => Heard::shared([]),
        }
    }

    /// E closes the picker, but also begins "emerald". A letter that follows at once, and has no
    /// use in the world, shows which was meant. Gives the word's first letter if so.
    fn word_begun(
        &mut self,
        press: &Press,
        to: Listener,
        actions: &[Action],
        now: Instant,
    ) -> Option<char> {
        let is_picker = matches!(to, Listener::Picker | Listener::PickerStack);
        let closing = press.letter().filter(|_| is_picker && actions.contains(&Action::Inventory));
        let (first, at) = std::mem::replace(&mut self.closing_letter, closing.zip(Some(now)))?;
        let is_idle =
            actions.iter().all(|it| matches!(it, Action::TurnPaste | Action::MirrorPaste));
        (to == Listener::World && press.is_letter() && is_idle && now - at < SPELLING)
            .then_some(first)
    }

    /// Throwing from a slot repeats. So does editing, but not with a key that has been down since
    /// before it began.
    fn may_repeat(&self, press: &Press, listener: Listener) -> bool {
        let held = self.held.iter().find(|&&(held, _)| Some(held) == press.button);
        match listener {
            Listener::Backpack | Listener::PickerStack => {
                held.is_some_and(|(_, begun)| begun == &[Action::Throw])
            }
            Listener::Console | Listener::Search | Listener::Menu | Listener::Playback => {
                held.is_none() && !press.is_escape && press.strokes != [Stroke::Enter]
            }
            _ => false,
        }
    }

    fn let_go(&mut self, is_up: impl Fn(Button) -> bool) -> Vec<Signal> {
        let released = self.held.extract_if(.., |(button, _)| is_up(*button));
        released.flat_map(|(_, begun)| begun).map(Signal::Released).collect()
    }
}

/// Whether `action`, to which `press` is bound, has a use just now.
fn applies(action: Action, press: &Press, listener: Listener) -> bool {
    use Action::*;
    let is_pointing = press.button.is_some_and(Button::works_screens);
    let is_browsing = listener.has_slots() && listener != Listener::Search;
    match (listener, action) {
        (Listener::World, _) => true,
        _ if is_pointing => false,
        (Listener::Playback, Forward | Back | Left | Right | Sprint | ToCheckpoint) => true,
        (Listener::Playback, HideInterface | Perspective | Readout | Debug | CollisionBoxes) => {
            true
        }
        (_, Inventory | Hotbar(_)) if is_browsing => true,
        (Listener::PickerStack, Throw) => true,
        (Listener::Picker | Listener::PickerStack, _) if press.is_letter() => false,
        (Listener::Search, Hotbar(_)) => !press.may_spell_an_item(),
        (Listener::Search, Pick) => press.is_mouse,
        (_, Throw | WholeStack | Pick | Console | Command) if is_browsing => true,
        // These wait for the screen to close, so that a player can set off without a pause.
        (_, Forward | Back | Left | Right | Sneak | Sprint) if is_browsing => true,
        (_, Screenshot | FullScreen | SaveReplay | WatchReplay) => {
            press.button.is_some_and(Button::is_function_key)
        }
        _ => false,
    }
}
