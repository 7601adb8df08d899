//! Holds the mouse while the player looks around, by whatever means the platform allows.

use glam::DVec2;
use winit::dpi::PhysicalPosition;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{CursorGrabMode, Window};

use super::display::Display;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Pointer {
    #[default]
    Free,
    /// `echoes` is how many times each motion is reported.
    Grabbed { echoes: f64 },
    /// The platform refused a grab, so the pointer is put back in the middle on every frame.
    Herded,
}

impl Pointer {
    /// Call once a frame, and whenever `wanted` changes.
    pub(super) fn hold(&mut self, display: &Display, wanted: bool) {
        let window = &display.window;
        match (*self, wanted) {
            (Self::Free, false) | (Self::Grabbed { .. }, true) => {}
            // A grab can also fail for a moment, while the window manager has the pointer.
            (Self::Free | Self::Herded, true) => {
                *self = Self::grab(window);
                window.set_cursor_visible(false);
                centre(display);
            }
            (_, false) => {
                let _ = window.set_cursor_grab(CursorGrabMode::None);
                centre(display);
                window.set_cursor_visible(true);
                *self = Self::Free;
            }
        }
    }

    /// How much of a reported motion should turn the view.
    pub(super) fn turn(self, motion: DVec2) -> DVec2 {
        match self {
            Self::Free => DVec2::ZERO,
            Self::Grabbed { echoes } => motion / echoes,
            Self::Herded => motion,
        }
    }

    fn grab(window: &Window) -> Self {
        // Minimising drops a grab behind winit's back, and it then takes a new one for granted.
        let _ = window.set_cursor_grab(CursorGrabMode::None);
        Self::best(|mode| window.set_cursor_grab(mode).is_ok(), is_on_x11(window))
    }

    fn best(try_grab: impl Fn(CursorGrabMode) -> bool, is_on_x11: bool) -> Self {
        if try_grab(CursorGrabMode::Locked) {
            Self::Grabbed { echoes: 1.0 }
        } else if try_grab(CursorGrabMode::Confined) {
            // X11 reports a confined pointer's motion twice.
            Self::Grabbed { echoes: if is_on_x11 { 2.0 } else { 1.0 } }
        } else {
            Self::Herded
        }
    }
}

pub(super) fn is_on_x11(window: &Window) -> bool {
    let handle = window.window_handle().map(|handle| handle.as_raw());
    matches!(handle, Ok(RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_)))
}

fn centre(display: &Display) {
    let [x, y] = display.window_size.map(|side| side / 2);
    // Some platforms do not let a program move the pointer, and nothing depends on it.
    let _ = display.window.set_cursor_position(PhysicalPosition::new(x, y));
}

#[cfg(test)]
mod tests {
    use CursorGrabMode::{Confined, Locked};

    use super::*;

    #[test]
    fn the_view_turns_as_far_whatever_grab_the_platform_allows() {
        for (allowed, is_on_x11, reports) in [
            (Some(Locked), false, 1.0),
            (Some(Confined), false, 1.0),
            (Some(Confined), true, 2.0),
            (None, true, 1.0),
        ] {
            let pointer = Pointer::best(|mode| Some(mode) == allowed, is_on_x11);
            assert_eq!(pointer.turn(DVec2::ONE) * reports, DVec2::ONE, "{allowed:?}");
        }
        assert_eq!(Pointer::Free.turn(DVec2::ONE), DVec2::ZERO);
    }
}
