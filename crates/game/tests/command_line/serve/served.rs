//! A running `scree serve`, with its console and its log.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::PATIENCE;
use crate::program::Folder;

pub(super) struct Served {
    pub child: Child,
    pub address: SocketAddr,
    /// The line that it printed.
    pub announcement: String,
    /// As far as it has been read.
    pub log: Vec<String>,
    unread: Receiver<String>,
}

impl Folder {
    /// Serves `./w`, which is flat if it is new, on a free port.
    pub(super) fn serving(&self, flags: &str) -> Command {
        let preset = if self.path("w").exists() { "" } else { "--preset flat" };
        let mut command = self.scree(&format!("serve ./w --listen 0 {preset} {flags}"));
        command.stdin(Stdio::piped()).stderr(Stdio::piped());
        command
    }
}

impl Served {
    pub(super) fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let unread = child.stderr.take().map_or_else(|| mpsc::channel().1, lines_of);
        let Ok(announcement) = lines_of(child.stdout.take().unwrap()).recv_timeout(PATIENCE) else {
            child.kill().and_then(|()| child.wait()).unwrap();
            panic!("it did not start: {:?}", Vec::from_iter(unread));
        };
        let address = announcement.split(' ').nth(2).unwrap().parse().unwrap();
        Self { child, address, announcement, log: Vec::new(), unread }
    }

    pub(super) fn type_in(&self, bytes: impl AsRef<[u8]>) {
        self.child.stdin.as_ref().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    /// Types a line, and waits for `phrase` in the log.
    #[track_caller]
    pub(super) fn ask(&mut self, line: &str, phrase: &str) -> String {
        self.type_in(format!("{line}\n"));
        self.await_log(phrase)
    }

    /// The next line that holds `phrase`.
    #[track_caller]
    pub(super) fn await_log(&mut self, phrase: &str) -> String {
        while let Ok(line) = self.unread.recv_timeout(PATIENCE) {
            self.log.push(line.clone());
            if line.contains(phrase) {
                return line;
            }
        }
        panic!("no `{phrase}` in {:#?}", self.log);
    }

    pub(super) fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    #[track_caller]
    pub(super) fn check_exit(&mut self, code: i32) {
        let start = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < PATIENCE, "it did not stop");
            thread::sleep(Duration::from_millis(10));
        }
        self.log.extend(&self.unread);
        assert_eq!(self.child.wait().unwrap().code(), Some(code), "{:#?}", self.log);
    }

    #[track_caller]
    pub(super) fn stop(&mut self) {
        self.type_in("stop\n");
        self.check_exit(0);
    }
}

impl Drop for Served {
    /// With SIGKILL.
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Splits at line feeds alone, so that a stray carriage return would show.
fn lines_of(output: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    let text = |line: std::io::Result<_>| String::from_utf8(line.unwrap()).unwrap();
    let mut read = BufReader::new(output).split(b'\n').map(text);
    thread::spawn(move || read.try_for_each(|line| sender.send(line)));
    lines
}
