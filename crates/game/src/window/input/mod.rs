//! From keys and clicks to what they mean, by the player's bindings and by what is on the screen.

mod controls;
mod labels;
mod pick;
mod press;
mod router;

use std::time::Instant;

use scree_console::Stroke;
use scree_settings::{Action, Bindings, Button};
use winit::event::{MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::ModifiersState;
use winit::window::Window;

pub(crate) use self::controls::ControlState;
pub(crate) use self::labels::KeyLabels;
pub(crate) use self::pick::pick_block;
use self::press::Press;
use self::router::Router;

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;

/// What has the player's attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Listener {
    World,
    /// Any screen of slots but the picker.
    Backpack,
    /// The creative picker, where a letter starts a search.
    Picker,
    /// The same, with the pointer on a stack that may be thrown.
    PickerStack,
    /// The search field of the picker or the recipe book.
    Search,
    Console,
    /// Any other screen. Its keys go to egui, Esc among them.
    Menu,
    /// Like a menu, but the keys for walking fly the camera.
    Playback,
    /// The settings screen, as it waits for a button to bind.
    Rebinding,
}

impl Listener {
    fn has_slots(self) -> bool {
        matches!(self, Self::Backpack | Self::Picker | Self::PickerStack | Self::Search)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MouseSide {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Signal {
    Escape,
    Pressed(Action),
    /// Follows each `Pressed`, whatever has become of the screen, the bindings or the focus.
    Released(Action),
    /// In notches. Up is positive.
    Wheel(f32),
    /// Where the pointer is, in pixels. Slots hear the mouse here and not through egui, so that
    /// clicks and keys keep their order however slow a frame is.
    Pointed([f32; 2]),
    MouseDown {
        side: MouseSide,
        with_shift: bool,
    },
    MouseUp(MouseSide),
    Typed(Stroke),
    Search,
    /// The key that has just closed the picker typed this, and was meant to begin a search.
    ResumeSearch(char),
    Captured(Button),
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Heard {
    pub signals: Vec<Signal>,
    /// If not, egui must not see the event, or the key that opens a screen would be typed in it.
    pub is_for_egui: bool,
}

impl Heard {
    fn kept(signals: impl IntoIterator<Item = Signal>) -> Self {
        Self { signals: signals.into_iter().collect(), is_for_egui: false }
    }

    fn shared(signals: impl IntoIterator<Item = Signal>) -> Self {
        Self { is_for_egui: true, ..Self::kept(signals) }
    }
}

pub(crate) struct Input {
    pub labels: KeyLabels,
    router: Router,
    modifiers: ModifiersState,
}

impl Input {
    pub(crate) fn new(window: &Window) -> Self {
        let mut router = Router::default();
        router.focus(window.has_focus(), Instant::now());
        Self { labels: KeyLabels::of(window), router, modifiers: ModifiersState::empty() }
    }

    pub(crate) fn hear(
        &mut self,
        event: &WindowEvent,
        listener: Listener,
        bindings: &Bindings,
    ) -> Heard {
        let (press, state) = match *event {
            // A key that was already down when the window gained focus was not meant for us.
            WindowEvent::KeyboardInput { ref event, is_synthetic: true, .. }
                if event.state.is_pressed() =>
            {
                return Heard::default();
            }
            WindowEvent::KeyboardInput { ref event, .. } => {
                self.labels.learn(event);
                (Press::of_key(event, self.modifiers), event.state)
            }
            WindowEvent::MouseInput { button, state, .. } => (Press::of_mouse(button), state),
            WindowEvent::MouseWheel { delta, .. } if listener == Listener::World => {
                return Heard::kept([Signal::Wheel(match delta {
                    MouseScrollDelta::LineDelta(_, notches) => notches,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
                })]);
            }
            WindowEvent::CursorMoved { position, .. } => {
                return Heard::shared([Signal::Pointed(position.into())]);
            }
            WindowEvent::Focused(has_focus) => {
                if has_focus {
                    self.labels.refresh();
                }
                return Heard::shared(self.router.focus(has_focus, Instant::now()));
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                return Heard::shared([]);
            }
            _ => return Heard::shared([]),
        };
        let mut heard = if state.is_pressed() {
            self.router.press(&press, listener, bindings, Instant::now())
        } else {
            Heard::shared(self.router.release(press.button))
        };
        heard.signals.extend(self.click(event).filter(|_| listener.has_slots()));
        heard
    }

    fn click(&self, event: &WindowEvent) -> Option<Signal> {
        let WindowEvent::MouseInput { button, state, .. } = event else { return None };
        let side = match button {
            MouseButton::Left => MouseSide::Left,
            MouseButton::Right => MouseSide::Right,
            _ => return None,
        };
        let down = Signal::MouseDown { side, with_shift: self.modifiers.shift_key() };
        Some(if state.is_pressed() { down } else { Signal::MouseUp(side) })
    }
}
