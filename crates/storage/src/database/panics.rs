//! redb trusts its file, and may panic on one that is damaged. That is a fault in the world, to be
//! reported like any other.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Once, mpsc};
use std::thread;

use crate::Fault;

thread_local! {
    /// How many panics there have been in the contained work that is under way, if any is.
    static PANICS: Cell<Option<u32>> = const { Cell::new(None) };
    /// On an isolated thread, how to tell the one that waits for it that it will never finish.
    static GIVE_UP: RefCell<Option<Box<dyn FnOnce()>>> = const { RefCell::new(None) };
}

/// Runs `work`, and turns a panic into a fault without printing it. Whatever `work` touched may be
/// half changed by then, so the caller must let go of it.
pub(super) fn contained<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    static HOOK: Once = Once::new();
    HOOK.call_once(install_hook);
    let outer = PANICS.replace(Some(0));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    PANICS.set(outer);
    result.unwrap_or_else(|_| Err(Fault::senseless()))
}

/// Like [`contained`], for commits. These can panic a second time as they unwind from the first,
/// which would abort the program. So each has a thread of its own, which then sleeps for good.
/// It sleeps in the panic hook, so from then on an attempt to change the hook never returns.
pub(super) fn isolated(
    work: impl FnOnce() -> Result<(), Fault> + Send + 'static,
) -> Result<(), Fault> {
    let (sender, outcome) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let last_word = sender.clone();
        GIVE_UP.set(Some(Box::new(move || drop(last_word.send(Err(Fault::senseless()))))));
        let _ = sender.send(contained(work));
    })?;
    outcome.recv().unwrap_or_else(|_| Err(Fault::senseless()))
}

fn install_hook() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match PANICS.get() {
        Some(0) => PANICS.set(Some(1)),
        Some(_) if let Some(give_up) = GIVE_UP.take() => {
            give_up();
            loop {
                thread::park();
            }
        }
        _ => report(panic),
    }));
}
