//! Requests to stop that come from outside the program: Ctrl+C, `kill`, a closed terminal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, io};

use signal_hook::consts::signal;

/// The longest that a loop may sleep before it looks for a signal.
pub(crate) const LONGEST_SLEEP: Duration = Duration::from_millis(100);

const STOPS: &[i32] = &[
    signal::SIGINT,
    signal::SIGTERM,
    #[cfg(unix)]
    signal::SIGHUP,
];

pub(crate) struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    /// From now on these signals no longer end the program by themselves.
    pub(crate) fn catch() -> io::Result<Self> {
        let has_come = Arc::default();
        for &signal in STOPS.iter().filter(|&&signal| !is_waived(signal)) {
            signal_hook::flag::register(signal, Arc::clone(&has_come))?;
        }
        Ok(Self(has_come))
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Whether `signal` is a hang-up, and `nohup` has asked for those to be ignored. Only Linux tells.
fn is_waived(signal: i32) -> bool {
    const HANG_UP: i32 = 1;
    let ignored = || {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
        u128::from_str_radix(mask.trim(), 16).ok()
    };
    signal == HANG_UP && ignored().is_some_and(|mask| mask & 1 << (HANG_UP - 1) != 0)
}
