//! How far some slow work has come.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use scree_builds::Progress;

use crate::failure::tell;

/// Shared between the thread that works and the one that shows it.
#[derive(Clone, Default)]
pub(crate) struct Headway(Arc<Dials>);

#[derive(Default)]
struct Dials {
    share_bits: AtomicU32,
    is_cancelled: AtomicBool,
}

impl Headway {
    /// From 0 to 1.
    pub(crate) fn share(&self) -> f32 {
        f32::from_bits(self.0.share_bits.load(Relaxed))
    }

    pub(crate) fn set(&self, share: f32) {
        self.0.share_bits.store(share.to_bits(), Relaxed);
    }

    pub(crate) fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Relaxed)
    }
}

/// Runs `work`. If it is slow, standard error shows its progress: as a bar on a terminal, and
/// otherwise as a line now and then.
pub(crate) fn with_bar<T>(doing: &'static str, work: impl FnOnce(Progress<'_>) -> T) -> T {
    const STEPS: f32 = 1000.0;
    const PATIENCE: Duration = Duration::from_millis(300);
    const LOG_PERIOD: Duration = Duration::from_secs(3);
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%");
    let bar = ProgressBar::new(STEPS as u64).with_style(style.expect("the template is sound"));
    let bar = bar.with_message(doing);
    let mut next_line = LOG_PERIOD;
    let result = work(&mut |share| {
        if bar.is_hidden() && bar.elapsed() > next_line {
            tell(format_args!("{doing}, {:.0}% done", share * 100.0));
            next_line = bar.elapsed() + LOG_PERIOD;
        }
        if bar.elapsed() > PATIENCE {
            bar.set_position((share * STEPS) as u64);
        }
    });
    bar.finish_and_clear();
    result
}
