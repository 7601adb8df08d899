//! The way out: a thread that runs the mixer, and the backends that take its samples.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(target_os = "linux")]
mod feeder;
mod tape;

use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, TrySendError, bounded};

pub use self::tape::Tape;
use crate::{Mixer, Report};

#[cfg(target_os = "linux")]
type Device = feeder::Feeder;
/// That is cpal on macOS and Windows, and silence anywhere else.
#[cfg(not(target_os = "linux"))]
type Device = kira::DefaultBackend;

/// In frames a second, wherever we may choose.
pub const OUTPUT_RATE: u32 = 48_000;

/// If the mixer falls this many reports behind, new ones are dropped.
const MOST_WAITING: usize = 64;

/// How long quitting waits for the device to close.
const PATIENCE: Duration = Duration::from_millis(250);

/// The game's end of the line to the mixer. Nothing that it does in play can fail or wait.
pub struct Speakers {
    /// `None` once it is known that there is no device.
    reports: Option<Sender<Report>>,
    /// Nothing is sent on it: it closes as the mixer's thread ends.
    ended: Receiver<()>,
}

impl Speakers {
    /// Returns at once, and looks for the default device meanwhile.
    pub fn open() -> Self {
        let ((reports, inbox), (running, ended)) = (bounded(MOST_WAITING), bounded(0));
        let spawned = thread::Builder::new().name("sound".to_owned()).spawn(move || {
            match Mixer::<Device>::new(fastrand::u64(..)) {
                Ok(mut mixer) => inbox.iter().for_each(|report| mixer.follow(&report)),
                Err(cause) => log::info!("playing without sound: {cause:?}"),
            }
            drop(running);
        });
        Self { reports: spawned.is_ok().then_some(reports), ended }
    }

    /// Whether it is worth working out what is heard.
    pub fn are_on(&self) -> bool {
        self.reports.is_some()
    }

    pub fn send(&mut self, report: Report) {
        let sent = self.reports.as_ref().map(|reports| reports.try_send(report));
        if let Some(Err(TrySendError::Disconnected(_))) = sent {
            self.reports = None;
        }
    }
}

impl Drop for Speakers {
    fn drop(&mut self) {
        self.reports = None;
        let _ = self.ended.recv_timeout(PATIENCE);
    }
}
