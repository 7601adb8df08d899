//! What a panic does: it writes a report, says where, and ends the program with status 1.
//!
//! Nothing unwinds, on any thread, except within [`tolerate`] and the storage crate's calls into its
//! database. So no destructor saves a tick that was left half done, and no thread waits for one that
//! has died. To a saved world this is a kill, which it is built to survive.

mod report;
mod shelf;

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::panic::{self, PanicHookInfo, UnwindSafe};
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use std::{env, thread};

use scree_render::Gpu;

use self::report::Report;
use self::shelf::Shelf;
use crate::failure::tell;

/// How long a reader of standard error has to take the last words.
const PATIENCE: Duration = Duration::from_secs(2);

/// Held for good by the first thread to panic.
static ENDING: Mutex<()> = Mutex::new(());
static ADAPTER: OnceLock<wgpu::AdapterInfo> = OnceLock::new();

thread_local! {
    static IS_TOLERATED: Cell<bool> = const { Cell::new(false) };
}

/// Runs the whole program. Storage later puts a hook in front of this one, for the panics that it
/// turns into faults, and after that the hook must not be changed.
pub(crate) fn guard<T>(program: impl FnOnce() -> T) -> T {
    panic::set_hook(Box::new(
        |panic| {
            if IS_TOLERATED.get() { log::error!("{panic}") } else { end(panic) }
        },
    ));
    let outcome = program();
    // Another thread may be half-way through its report.
    drop(ENDING.lock());
    outcome
}

/// For a library that panics where it should return an error. Gives `None` if it did.
pub(crate) fn tolerate<T>(work: impl FnOnce() -> T + UnwindSafe) -> Option<T> {
    let outer = IS_TOLERATED.replace(true);
    let outcome = panic::catch_unwind(work);
    IS_TOLERATED.set(outer);
    outcome.ok()
}

/// Any later report names this adapter.
pub(crate) fn note_adapter(gpu: &Gpu) {
    ADAPTER.get_or_init(|| gpu.adapter.get_info());
}

/// Gives, once, the last report that no terminal was there to tell of.
pub(crate) fn take_unseen() -> Option<PathBuf> {
    let unseen = Shelf::all().filter_map(|shelf| shelf.take_unseen());
    unseen.max_by(|one, other| one.file_name().cmp(&other.file_name()))
}

/// Lets a test bring on a real panic. In a debug build, `cue` causes one if it holds the words in
/// `SCREE_PANIC_ON`.
pub(crate) fn drill(cue: &str) {
    if cfg!(debug_assertions)
        && let Ok(words) = env::var("SCREE_PANIC_ON")
    {
        assert!(!cue.contains(&words), "a drill");
    }
}

fn end(panic: &PanicHookInfo<'_>) -> ! {
    let _ending = ENDING.lock();
    let report = Report::of(panic, ADAPTER.get());
    let (text, is_seen) = (report.to_string(), io::stderr().is_terminal());
    let whereabouts = match Shelf::all().find_map(|it| it.put(report.time, &text, is_seen).ok()) {
        Some(path) => format!("A report is in {}", path.display()),
        None => format!("No report could be written, so here it is.\n\n{text}"),
    };
    // Standard error may be a full pipe, or locked by a thread that waits on one.
    let _ = thread::Builder::new().spawn(|| {
        thread::sleep(PATIENCE);
        exit();
    });
    tell(format_args!(
        "stopped by a bug at {}: {}\nEvery world is as it was last saved. {whereabouts}",
        report.location, report.message
    ));
    exit()
}

/// Runs no exit handlers: a graphics driver's can hang or crash while other threads still draw.
fn exit() -> ! {
    signal_hook::low_level::exit(1)
}
