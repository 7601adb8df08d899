//! A thread that runs the network's tasks.

use std::io;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::runtime::{Builder, EnterGuard, Handle};
use tokio::sync::watch;
use tokio::time::timeout;

/// For packing and lighting columns, unpacking pastes and asking DNS.
const HELPER_THREADS: usize = 2;
/// How long a drop waits for tasks to finish.
const LONGEST_WIND_DOWN: Duration = Duration::from_secs(2);

pub(crate) struct Worker {
    handle: Handle,
    stopping: watch::Sender<bool>,
    thread: Option<JoinHandle<()>>,
}

/// A task that holds one is given a moment to finish when the worker is dropped.
#[derive(Clone)]
pub(crate) struct Shift(watch::Receiver<bool>);

impl Shift {
    /// Returns once the worker is being dropped.
    pub(crate) async fn over(&self) {
        _ = self.0.clone().wait_for(|&is_stopping| is_stopping).await;
    }
}

impl Worker {
    pub(crate) fn start(name: &str) -> io::Result<Self> {
        let runtime = Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(HELPER_THREADS)
            .thread_name(format!("{name} helper"))
            .build()?;
        let (handle, (stopping, shift)) = (runtime.handle().clone(), watch::channel(false));
        let shifts = stopping.clone();
        let run = move || {
            runtime.block_on(async move {
                { Shift(shift) }.over().await;
                _ = timeout(LONGEST_WIND_DOWN, shifts.closed()).await;
            });
            runtime.shutdown_background();
        };
        let thread = thread::Builder::new().name(name.to_owned()).spawn(run)?;
        Ok(Self { handle, stopping, thread: Some(thread) })
    }

    pub(crate) fn shift(&self) -> Shift {
        Shift(self.stopping.subscribe())
    }

    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.handle.spawn(task);
    }

    /// Sockets that are made while this is held belong to the worker.
    pub(crate) fn enter(&self) -> EnterGuard<'_> {
        self.handle.enter()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stopping.send_replace(true);
        _ = self.thread.take().map(JoinHandle::join);
    }
}
