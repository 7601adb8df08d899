//! What a crash report says.

use std::backtrace::Backtrace;
use std::ffi::OsString;
use std::panic::PanicHookInfo;
use std::{env, fmt, fs, mem, thread};

use jiff::Timestamp;
use wgpu::AdapterInfo;

const PASSWORD_FLAG: &str = "--password";
const HIDDEN: &str = "(hidden)";

pub(super) struct Report {
    pub time: Timestamp,
    pub message: String,
    pub location: String,
    thread: String,
    adapter: String,
    backtrace: Backtrace,
}

impl Report {
    /// Call on the thread that panicked.
    pub(super) fn of(panic: &PanicHookInfo<'_>, adapter: Option<&AdapterInfo>) -> Self {
        Self {
            time: Timestamp::now(),
            message: panic.payload_as_str().unwrap_or("no message").to_owned(),
            location: panic.location().map_or("an unknown place".to_owned(), ToString::to_string),
            thread: thread::current().name().unwrap_or("unnamed").to_owned(),
            adapter: adapter.map_or("none opened".to_owned(), describe),
            backtrace: Backtrace::force_capture(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "Scree was stopped by a bug. This report has not been sent anywhere.\n")?;
        writeln!(out, "version:  {}", env!("CARGO_PKG_VERSION"))?;
        writeln!(out, "time:     {:.0}", self.time)?;
        writeln!(out, "platform: {}", platform())?;
        writeln!(out, "adapter:  {}", self.adapter)?;
        writeln!(out, "command:  {:?}", without_password(env::args_os()))?;
        writeln!(out, "thread:   {}", self.thread)?;
        writeln!(out, "location: {}", self.location)?;
        writeln!(out, "message:  {}\n", self.message)?;
        write!(out, "backtrace:\n{}", self.backtrace)
    }
}

fn describe(adapter: &AdapterInfo) -> String {
    let AdapterInfo { name, backend, driver, driver_info, .. } = adapter;
    format!("{name} on {backend}; {driver} {driver_info}")
}

fn platform() -> String {
    let release = fs::read_to_string("/etc/os-release").unwrap_or_default();
    let name = release.lines().find_map(|line| line.strip_prefix("PRETTY_NAME="));
    let parts = [env::consts::OS, env::consts::ARCH].into_iter();
    Vec::from_iter(parts.chain(name.map(|name| name.trim_matches('"')))).join(", ")
}

fn without_password(words: impl IntoIterator<Item = OsString>) -> Vec<String> {
    let mut follows_flag = false;
    let hide = |word: OsString| {
        let word = word.to_string_lossy();
        match word.split_once('=') {
            _ if mem::replace(&mut follows_flag, word == PASSWORD_FLAG) => HIDDEN.to_owned(),
            Some((PASSWORD_FLAG, _)) => format!("{PASSWORD_FLAG}={HIDDEN}"),
            _ => word.into_owned(),
        }
    };
    words.into_iter().map(hide).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_password_is_hidden_however_it_is_given() {
        for (line, shown) in [
            ("serve w --password a=b --seed 1", "serve w --password (hidden) --seed 1"),
            ("join --password=a=b host", "join --password=(hidden) host"),
            ("join --password --name host", "join --password (hidden) host"),
            ("join --password-file f host", "join --password-file f host"),
        ] {
            assert_eq!(super::without_password(line.split(' ').map(Into::into)).join(" "), shown);
        }
    }
}
