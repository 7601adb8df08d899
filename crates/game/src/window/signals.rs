//! Requests to stop that come from outside the window: Ctrl+C, `kill`, a closed terminal.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use signal_hook::consts::signal;

/// The longest that the event loop may sleep before it looks for a signal.
pub(super) const LONGEST_SLEEP: Duration = Duration::from_millis(100);

const STOPS: &[i32] = &[
    signal::SIGINT,
    signal::SIGTERM,
    #[cfg(unix)]
    signal::SIGHUP,
];

pub(super) struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    /// From now on these signals no longer end the program by themselves.
    pub(super) fn catch() -> io::Result<Self> {
        let has_come = Arc::default();
        for &signal in STOPS {
            signal_hook::flag::register(signal, Arc::clone(&has_come))?;
        }
        Ok(Self(has_come))
    }

    pub(super) fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
