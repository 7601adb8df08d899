//! What the real game sends to ALSA, which is told to write it to a file.

use std::fs;

use crate::desktop::{Desktop, wait};
use crate::{KEY_W, coordinate};

/// One second of two channels.
const SECOND: usize = 2 * 48_000;

/// The wind stays below this, and a step is above it.
const LOUD: u16 = 1500;

fn recording(desktop: &Desktop) -> Vec<u16> {
    let bytes = fs::read(desktop.path("sound.raw")).unwrap_or_default();
    bytes.as_chunks().0.iter().map(|&pair| i16::from_ne_bytes(pair).unsigned_abs()).collect()
}

#[test]
fn steps_are_heard_until_a_pause_and_the_loss_of_the_device_does_no_harm() {
    let mut desktop = Desktop::new();
    let file = desktop.path("sound.raw");
    let device = format!("type file; slave.pcm {{ type null }}; file {file:?}; format raw");
    fs::write(desktop.path("alsa.conf"), format!("pcm.!default {{ {device} }}")).unwrap();
    desktop.play(&[], &[]);
    let until_heard = |what: &str, test: &dyn Fn(&[u16]) -> bool| {
        assert!(wait(|| test(&recording(&desktop)).then_some(())).is_some(), "{what}");
    };

    until_heard("the wind", &|samples| samples.iter().any(|&sample| sample > 0));
    let start = recording(&desktop).len();
    desktop.xdotool(&format!("keydown {KEY_W}"));
    until_heard("a step", &|samples| samples[start..].iter().any(|&sample| sample > LOUD));
    desktop.xdotool(&format!("keyup {KEY_W} key Escape"));
    until_heard("silence", &|samples| samples.ends_with(&[0; SECOND]));

    // The recording is now the only file that is too long to be written to.
    desktop.limit_files(&recording(&desktop).len().to_string());
    desktop.xdotool("key Escape");
    let start = coordinate(&desktop.after_ticks(4)["player"], 2);
    desktop.xdotool(&format!("keydown {KEY_W}"));
    desktop.until("the player walks on", |tick| coordinate(&tick["player"], 2) > start + 4.0);
    desktop.limit_files("unlimited");
    desktop.signal("TERM");
    assert!(desktop.ends_cleanly());
}
