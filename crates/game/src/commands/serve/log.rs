//! The server's log. A thread of its own writes it, so that no reader can hold up the tick.

use std::io::{self, ErrorKind, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};
use jiff::Zoned;
use scree_protocol::plain_line;

use crate::crash;

/// Lines that come while this many wait are counted, and not kept.
const MOST_WAITING: usize = 1024;
/// How long a reader has to take the last lines.
const PATIENCE: Duration = Duration::from_secs(2);
const RETRY_PERIOD: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub(super) struct Log {
    /// `None` ends the log.
    lines: Sender<Option<String>>,
    lost: Arc<AtomicU64>,
}

/// The thread that writes.
pub(super) struct Scribe {
    lines: Sender<Option<String>>,
    /// Nothing is sent. It closes when the thread ends.
    ended: Receiver<()>,
}

impl Log {
    pub(super) fn open(mut out: impl Write + Send + 'static) -> io::Result<(Self, Scribe)> {
        let ((lines, queue), (is_writing, ended)) = (bounded(MOST_WAITING), bounded(0));
        let log = Self { lines: lines.clone(), lost: Arc::default() };
        let lost = Arc::clone(&log.lost);
        thread::Builder::new().name("log".to_owned()).spawn(move || {
            let _is_writing = is_writing;
            let own_up = |out: &mut _| match lost.swap(0, Relaxed) {
                0 => {}
                count => {
                    put(out, &stamped(&format!("The log fell behind, and lost {count} lines")));
                }
            };
            while let Ok(Some(line)) = queue.recv() {
                put(&mut out, &line);
                if queue.is_empty() {
                    own_up(&mut out);
                }
            }
            own_up(&mut out);
        })?;
        Ok((log, Scribe { lines, ended }))
    }

    /// Never waits. Whatever `text` holds, it comes out as one plain line.
    pub(super) fn write(&self, text: &str) {
        crash::drill(text);
        if self.lines.try_send(Some(stamped(text))).is_err() {
            self.lost.fetch_add(1, Relaxed);
        }
    }
}

impl Scribe {
    /// Waits a moment for what is left to be written. Returns whether it was.
    pub(super) fn finish(self) -> bool {
        self.lines.send_timeout(None, PATIENCE).is_ok()
            && self.ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Disconnected)
    }
}

fn stamped(text: &str) -> String {
    format!("{} {}\n", Zoned::now().strftime("%F %T"), plain_line(text))
}

/// A line that cannot be written is let go, as there is nowhere to say so.
fn put(out: &mut impl Write, line: &str) {
    let mut rest = line.as_bytes();
    while !rest.is_empty() {
        match out.write(rest).map_err(|error| error.kind()) {
            Ok(count @ 1..) => rest = &rest[count..],
            Err(ErrorKind::WouldBlock | ErrorKind::Interrupted) => thread::sleep(RETRY_PERIOD),
            Ok(0) | Err(_) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_reader_who_falls_behind_holds_nobody_up_and_is_told_what_was_lost() {
        let (mut reader, writer) = io::pipe().unwrap();
        let (log, scribe) = Log::open(writer).unwrap();
        (0..20_000).for_each(|_| log.write("a line\nthat nobody is reading yet"));
        thread::spawn(move || scribe.lines.send(None));

        let mut text = String::new();
        reader.read_to_string(&mut text).unwrap();
        let kept = text.matches(" a line that nobody is reading yet\n").count();
        let counts = text.split("lost ").skip(1).map(|rest| rest.split(' ').next().unwrap());
        let lost: usize = counts.map(|count| count.parse::<usize>().unwrap()).sum();
        assert!(lost > 0 && kept + lost == 20_000, "{kept} kept and {lost} lost");
    }
}
