//! redb trusts its file, and may panic on one that is damaged. That is a fault in the world, to be
//! reported like any other.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::Fault;

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, and turns a panic into a fault without printing it. Whatever `work` touched may be
/// half changed by then, so the caller must let go of it.
pub(super) fn contained<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CONTAINED.get() {
                report(panic);
            }
        }));
    });
    let was_contained = IS_CONTAINED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINED.set(was_contained);
    result.unwrap_or_else(|_| Err(Fault::damaged("the index of its file makes no sense")))
}
