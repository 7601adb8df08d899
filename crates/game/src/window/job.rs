//! Slow work, kept off the thread that draws.

use std::panic;
use std::thread::{self, JoinHandle};

/// Dropping a job waits for it, so that quitting never leaves a file half written.
pub(super) struct Job<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }

    /// Gives the result once, when it is ready.
    pub(super) fn poll(&mut self) -> Option<T> {
        let thread = self.0.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        drop(self.0.take().map(JoinHandle::join));
    }
}
