//! Lines from standard input, which may be a terminal, a pipe, a file or nothing at all.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read};
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, bounded};

/// In bytes. It leaves room for a long path.
const LONGEST_LINE: usize = 4096;
const RETRY_PERIOD: Duration = Duration::from_millis(250);

/// A line, or a sentence that says why it could not be read.
pub(super) type Typed = Result<String, String>;

pub(super) struct Input(Receiver<Typed>);

impl Input {
    pub(super) fn open() -> io::Result<Self> {
        let (sender, lines) = bounded(0);
        thread::Builder::new().name("console".to_owned()).spawn(move || {
            let mut input = io::BufReader::new(Patient(io::stdin()));
            std::iter::from_fn(|| read_line(&mut input)).try_for_each(|line| sender.send(line))
        })?;
        Ok(Self(lines))
    }

    /// With no line to give, it takes all of `patience`, even after the end of input.
    pub(super) fn next_line(&self, patience: Duration) -> Option<Typed> {
        let line = self.0.recv_timeout(patience);
        if line == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(patience);
        }
        line.ok()
    }
}

/// A terminal stops a background job that reads from it, unless the job blocks these signals. Then
/// the read only fails. Call it before any thread starts, so that all inherit it.
pub(super) fn run_on_in_the_background() {
    #[cfg(unix)]
    {
        use nix::sys::signal::Signal;
        let _ = (Signal::SIGTTIN | Signal::SIGTTOU).thread_block();
    }
}

/// Waits out what may pass: Ctrl+D, a spell in the background, a pipe that does not block.
struct Patient(io::Stdin);

impl Read for Patient {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Ok(0) | Err(_) if self.0.is_terminal() => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                outcome => return outcome,
            }
            thread::sleep(RETRY_PERIOD);
        }
    }
}

/// `None` at the end of input.
fn read_line(input: &mut impl BufRead) -> Option<Typed> {
    let mut bytes = Vec::new();
    input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes).ok()?;
    if *bytes.last()? != b'\n' && bytes.len() > LONGEST_LINE {
        input.skip_until(b'\n').ok()?;
        return Some(Err(format!("A line may have {LONGEST_LINE} bytes at most")));
    }
    Some(match str::from_utf8(&bytes) {
        Ok(line) => Ok(line.trim_start_matches('\u{feff}').trim().to_owned()),
        Err(_) => Err("That line is not UTF-8 text, so it was not run".to_owned()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_is_refused_whole_and_the_next_is_read() {
        let longest = "a".repeat(LONGEST_LINE);
        let text = format!("\u{feff} list \r\n{longest}\n{longest} stop\n\n");
        let mut input = text.as_bytes().chain(&b"op \xff\nsave"[..]);
        let lines = Vec::from_iter(std::iter::from_fn(|| read_line(&mut input)));
        let read = Vec::from_iter(lines.iter().map(|line| line.as_deref().ok()));
        assert_eq!(read, [Some("list"), Some(&longest), None, Some(""), None, Some("save")]);
    }
}
