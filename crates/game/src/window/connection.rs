//! Reaches the desktop, or says why it cannot.

use anyhow::{Result, anyhow};
use winit::event_loop::EventLoop;

use crate::crash;

pub(super) fn connect() -> Result<EventLoop<()>> {
    try_to_connect().map_err(|error| anyhow!(no_display_advice(&error)))
}

/// winit panics, and does not return an error, when the keyboard library is missing.
fn try_to_connect() -> Result<EventLoop<()>, String> {
    let attempt = crash::tolerate(|| EventLoop::new().map_err(|error| error.to_string()));
    attempt.unwrap_or_else(|| Err("a system library could not be loaded".to_owned()))
}

fn no_display_advice(error: &impl std::fmt::Display) -> String {
    log::error!("{error}");
    let named = ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().find_map(|name| {
        std::env::var(name).ok().filter(|value| !value.is_empty()).map(|value| (name, value))
    });
    let cause = match named {
        Some((name, value)) => format!(
            "the display at {name}={value} does not answer, or a library for it is missing (on \
             Debian: libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)"
        ),
        None => "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)".to_owned(),
    };
    format!(
        "cannot open a window: {cause}.\nStart the game from a desktop. Without one, `scree render \
         --seed 1 --out a.png` draws a picture, and `scree sim FILE` runs a scenario."
    )
}
